"""The steps between two products of 8-bit integers. Each goes token by token, so that its numbers stay in the cache.

As tensor operations, they would take as long as the products themselves.
"""

import math
from typing import NamedTuple

import numpy as np

from paraset.encoding.onednn import ZERO_POINT
from paraset.simd import compiled

TINY = 1e-6
# Within this distance of 0, the normal distribution function is 1/2 plus x times a polynomial in x squared.
GELU_REACH = 4.0


class Rounded(NamedTuple):
    integers: np.ndarray
    """Tokens by dimensions, unsigned."""
    scales: np.ndarray
    """One for each token."""


class Products(NamedTuple):
    """A linear layer's outputs are each token's sums times its scale, plus the bias."""

    sums: np.ndarray
    scales: np.ndarray
    bias: np.ndarray


class Norm(NamedTuple):
    """A layer normalisation's parameters."""

    weight: np.ndarray
    bias: np.ndarray
    epsilon: float


def _gelu_coefficients() -> tuple[np.float32, ...]:
    """Highest power first. GELU is then right to .001, which is far below what rounding to 8 bits takes."""
    inputs = GELU_REACH * np.sin(np.linspace(0.01, np.pi / 2, 200))
    wanted = np.array([math.erf(x / 2**0.5) / 2 / x for x in inputs])
    return tuple(np.polyfit(inputs**2, wanted, 6, w=inputs**2).astype(np.float32))


GELU_COEFFICIENTS = _gelu_coefficients()


@compiled
def gelu_in_place(values: np.ndarray) -> None:
    reach = np.float32(GELU_REACH)
    for place in range(len(values)):
        near = min(max(values[place], -reach), reach)
        polynomial = np.float32(0)
        for coefficient in GELU_COEFFICIENTS:
            polynomial = polynomial * (near * near) + coefficient
        values[place] = max(values[place], -reach) * (np.float32(0.5) + near * polynomial)


@compiled
def _round_token(token: np.ndarray, smoothing: np.ndarray, integers: np.ndarray) -> np.float32:
    """Fills `integers`, and gives their scale."""
    # Floats without a sign order as their bits do, and the maximum of integers is vectorised.
    largest = np.int32(0)
    for column in range(len(token)):
        largest = max(largest, np.float32(abs(token[column] * smoothing[column])).view(np.int32))
    scale = np.float32(max(float(np.int32(largest).view(np.float32)), TINY) / 127)
    factor = np.float32(1 / scale)
    for column in range(len(token)):
        integers[column] = np.int32(token[column] * smoothing[column] * factor + np.float32(ZERO_POINT + 0.5))
    return scale


@compiled
def _scale_token(sums: np.ndarray, scale: np.float32, bias: np.ndarray) -> None:
    for column in range(len(sums)):
        sums[column] = sums[column] * scale + bias[column]


@compiled
def _add_and_normalise(token: np.ndarray, earlier: np.ndarray, norm: Norm) -> None:
    mean = np.float32(0)
    for column in range(len(token)):
        token[column] += earlier[column]
        mean += token[column]
    mean /= np.float32(len(token))
    squares = np.float32(0)
    for column in range(len(token)):
        squares += (token[column] - mean) * (token[column] - mean)
    factor = np.float32(1 / math.sqrt(squares / len(token) + norm.epsilon))
    for column in range(len(token)):
        token[column] = (token[column] - mean) * factor * norm.weight[column] + norm.bias[column]


@compiled
def rounded(tokens: np.ndarray, smoothing: np.ndarray) -> Rounded:
    found = Rounded(np.empty(tokens.shape, np.uint8), np.empty(len(tokens), np.float32))
    for row in range(len(tokens)):
        found.scales[row] = _round_token(tokens[row], smoothing, found.integers[row])
    return found


@compiled
def scaled(products: Products) -> np.ndarray:
    """The outputs, which overwrite the sums, as in the functions below."""
    for row in range(len(products.sums)):
        _scale_token(products.sums[row], products.scales[row], products.bias)
    return products.sums


@compiled
def rounded_gelu(products: Products, smoothing: np.ndarray) -> Rounded:
    tokens = products.sums
    found = Rounded(np.empty(tokens.shape, np.uint8), np.empty(len(tokens), np.float32))
    for row in range(len(tokens)):
        _scale_token(tokens[row], products.scales[row], products.bias)
        gelu_in_place(tokens[row])
        found.scales[row] = _round_token(tokens[row], smoothing, found.integers[row])
    return found


@compiled
def normalised_sum(products: Products, earlier: np.ndarray, norm: Norm) -> np.ndarray:
    for row in range(len(earlier)):
        _scale_token(products.sums[row], products.scales[row], products.bias)
        _add_and_normalise(products.sums[row], earlier[row], norm)
    return products.sums
