"""A network's linear layers in 8-bit integers, on x86 processors.

Each token and each output has its own scale. A few input dimensions are huge and would leave the others no precision,
so half of each dimension's range is moved into the weights (Xiao and others 2023).
"""

import math
from collections.abc import Callable
from functools import partial

import numpy as np
import torch
from numba import njit
from transformers.activations import GELUActivation

from paraset.encoding.device import has_int8_dot_product
from paraset.encoding.onednn import ZERO_POINT, Int8Matrix

TINY = 1e-6
# Within this distance of 0, the normal distribution function is 1/2 plus x times a polynomial in x squared.
GELU_REACH = 4.0


def _gelu_coefficients() -> tuple[np.float32, ...]:
    """Highest power first. GELU is then right to .001, which is far below what rounding to 8 bits takes."""
    inputs = GELU_REACH * np.sin(np.linspace(0.01, np.pi / 2, 200))
    wanted = np.array([math.erf(x / 2**0.5) / 2 / x for x in inputs])
    return tuple(np.polyfit(inputs**2, wanted, 6, w=inputs**2).astype(np.float32))


GELU_COEFFICIENTS = _gelu_coefficients()


@njit(cache=True, fastmath=True, nogil=True)
def _gelu_in_place(values: np.ndarray) -> None:
    reach = np.float32(GELU_REACH)
    for place in range(len(values)):
        near = min(max(values[place], -reach), reach)
        polynomial = np.float32(0)
        for coefficient in GELU_COEFFICIENTS:
            polynomial = polynomial * (near * near) + coefficient
        values[place] = max(values[place], -reach) * (np.float32(0.5) + near * polynomial)


class QuickGelu(torch.nn.Module):
    """torch's takes a tenth of a pass on plain AVX2, and more where products are faster. This overwrites its input."""

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        values = inputs.contiguous()
        _gelu_in_place(values.view(-1).numpy())
        return values


@njit(cache=True, fastmath=True, nogil=True)
def _rounded(tokens: np.ndarray, smoothing: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Rounds smoothed tokens to unsigned 8-bit integers, and gives each token's scale.

    It is compiled, since five tensor operations take as long as the product itself.
    """
    integers = np.empty(tokens.shape, np.uint8)
    scales = np.empty((len(tokens), 1), np.float32)
    offset = np.float32(ZERO_POINT + 0.5)
    sizes = np.empty_like(smoothing)
    # Floats without a sign order as their bits do, and the maximum of integers is vectorised.
    bits = sizes.view(np.int32)
    peak = np.empty(1, np.int32)
    for row in range(len(tokens)):
        for column in range(len(sizes)):
            sizes[column] = abs(tokens[row, column] * smoothing[column])
        largest = np.int32(0)
        for column in range(len(sizes)):
            largest = max(largest, bits[column])
        peak[0] = largest
        scales[row, 0] = max(peak.view(np.float32)[0], TINY) / 127
        factor = np.float32(1 / scales[row, 0])
        for column in range(len(sizes)):
            integers[row, column] = np.int32(tokens[row, column] * smoothing[column] * factor + offset)
    return integers, scales


def _output_ranges(weights: torch.Tensor) -> torch.Tensor:
    """For each output, the size that must fit in 8 bits."""
    largest = weights.abs().amax(1)
    if has_int8_dot_product():
        return largest
    # Plain AVX2 adds the products of two neighbours in 16 bits, so the sum of their weights must fit too.
    neighbours = weights[:, :-1:2] + weights[:, 1::2]
    return torch.maximum(largest, neighbours.abs().amax(1))


class Int8Linear(torch.nn.Module):
    """Stands in for a linear layer. `sample` is some of its inputs, which show each dimension's range and mean."""

    def __init__(self, weights: torch.Tensor, bias: torch.Tensor | None, sample: torch.Tensor) -> None:
        super().__init__()
        input_peaks = sample.abs().amax(0)
        # A dimension that the sample left near zero may be large in other text.
        peaks = input_peaks.clamp(min=max(TINY, 0.5 * float(input_peaks.median())))
        smoothing = (weights.abs().amax(0).clamp(min=TINY) / peaks).sqrt()
        self._smoothing = smoothing.numpy()
        weights = weights / smoothing
        scales = _output_ranges(weights).clamp(min=TINY) / 127
        integers = (weights / scales[:, None]).round()
        self._matrix = Int8Matrix(integers, scales)
        # What rounding takes from the product with the mean input is the same for all tokens.
        self._bias = (weights - integers * scales[:, None]) @ (sample.mean(0) * smoothing)
        if bias is not None:
            self._bias += bias

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        integers, scales = map(torch.from_numpy, _rounded(inputs.flatten(0, -2).contiguous().numpy(), self._smoothing))
        products = self._matrix.apply(integers)
        return torch.addcmul(self._bias, products, scales, out=products).unflatten(0, inputs.shape[:-1])


def quantise(network: torch.nn.Module, run_sample: Callable[[], object]) -> None:
    """Replaces the linear layers that `run_sample` uses, whose inputs there give the dimensions' ranges and means."""
    layers = {name: layer for name, layer in network.named_modules() if type(layer) is torch.nn.Linear}
    seen: dict[str, list[torch.Tensor]] = {}

    def note(name: str, _layer: torch.nn.Module, inputs: tuple[torch.Tensor, ...]) -> None:
        seen.setdefault(name, []).append(inputs[0].flatten(0, -2).clone())

    hooks = [layer.register_forward_pre_hook(partial(note, name)) for name, layer in layers.items()]
    run_sample()
    for hook in hooks:
        hook.remove()
    for name, inputs in seen.items():
        layer = layers.pop(name)
        bias = None if layer.bias is None else layer.bias.detach()
        network.set_submodule(name, Int8Linear(layer.weight.detach(), bias, torch.cat(inputs)))
    for name, module in list(network.named_modules()):
        if type(module) is GELUActivation:
            network.set_submodule(name, QuickGelu())
