"""Attention on one core. torch calls BLAS for each head of each sentence, and that costs more than their arithmetic.

Scores are laid out as keys by queries, so that a softmax runs down columns and all its steps are vectorised.
"""

from typing import NamedTuple

import numpy as np

from paraset.simd import LANES, aligned_zeros, compiled, fma, inlined, load, maximum, splat, store

# As many sums as AVX2 has registers for.
TILE = 6
LOWEST_SCORE = -32.0


class Matrix(NamedTuple):
    """A part of a flat array."""

    numbers: np.ndarray
    start: int
    row_step: int
    column_step: int


@inlined
def _add_product(left: Matrix, row: int, inner: int, right: object, sums: object) -> object:
    return fma(splat(left.numbers[np.uintp(row + inner * left.column_step)]), right, sums)


@compiled
def _multiply(left: Matrix, right: Matrix, product: Matrix, rows: int, inners: int, columns: int) -> None:
    """`columns` is a multiple of LANES, and those of `right` and `product` lie side by side."""
    for first in range(0, rows, TILE):
        # The last tile is filled with repeats of the last row.
        last = min(TILE, rows - first) - 1
        top = left.start + first * left.row_step
        for column in range(0, columns, LANES):
            a = b = c = d = e = f = splat(0.0)
            for inner in range(inners):
                lanes = load(right.numbers, right.start + inner * right.row_step + column)
                a = _add_product(left, top, inner, lanes, a)
                b = _add_product(left, top + min(1, last) * left.row_step, inner, lanes, b)
                c = _add_product(left, top + min(2, last) * left.row_step, inner, lanes, c)
                d = _add_product(left, top + min(3, last) * left.row_step, inner, lanes, d)
                e = _add_product(left, top + min(4, last) * left.row_step, inner, lanes, e)
                f = _add_product(left, top + last * left.row_step, inner, lanes, f)
            for row, sums in enumerate((a, b, c, d, e, f)):
                store(product.numbers, product.start + (first + min(row, last)) * product.row_step + column, sums)


@inlined
def _exp(scores: object) -> object:
    """Of scores up to 0, as a power of the Taylor series at a 64th of them."""
    zero = splat(0.0)
    small = fma(maximum(scores, splat(LOWEST_SCORE)), splat(1 / 64), zero)
    power = splat(1 / 120)
    for coefficient in (1 / 24, 1 / 6, 1 / 2, 1.0, 1.0):
        power = fma(power, small, splat(coefficient))
    for _ in range(6):
        power = fma(power, power, zero)
    return power


@compiled
def _softmax_of_columns(scores: np.ndarray, hidden: np.ndarray, columns: int, totals: np.ndarray) -> None:
    """The matrices are flat. `hidden` is -1 for a score that does not count, and else 0. `totals` is room."""
    zero, one, huge = splat(0.0), splat(1.0), splat(1e30)
    for column in range(0, columns, LANES):
        peaks = splat(-1e30)
        for place in range(column, len(scores), columns):
            masked = fma(load(hidden, place), huge, load(scores, place))
            store(scores, place, masked)
            peaks = maximum(peaks, masked)
        sums = zero
        for place in range(column, len(scores), columns):
            weights = _exp(fma(peaks, splat(-1.0), load(scores, place)))
            weights = fma(load(hidden, place), weights, weights)
            store(scores, place, weights)
            sums = fma(weights, one, sums)
        store(totals, 0, sums)
        for lane in range(LANES):
            totals[lane] = np.float32(1) / totals[lane]
        for place in range(column, len(scores), columns):
            store(scores, place, fma(load(scores, place), load(totals, 0), zero))


@compiled
def attend(queries: np.ndarray, keys: np.ndarray, values: np.ndarray, seen: np.ndarray, heads: int) -> np.ndarray:
    """All are rows by tokens by dimensions, but `seen`, which is as for `run_layers`. LANES divides a head's size."""
    rows, tokens, width = queries.shape
    size = width // heads
    padded = -(-tokens // LANES) * LANES
    mixed = np.empty_like(queries)
    turned = aligned_zeros(size * padded)
    scores = aligned_zeros(tokens * padded)
    hidden = aligned_zeros(tokens * padded)
    totals = aligned_zeros(LANES)
    scale = np.float32(size**-0.5)
    of_scores = Matrix(scores, 0, padded, 1)
    of_weights = Matrix(scores, 0, 1, padded)
    for row in range(rows):
        hidden.reshape(tokens, padded)[:, :tokens] = seen[row].T - 1
        for first in range(0, width, size):
            for token in range(tokens):
                query = queries[row, token, first : first + size]
                for dimension in range(size):
                    turned[np.uintp(dimension * padded + token)] = scale * query[dimension]
            start = row * tokens * width + first
            of_keys, of_values = Matrix(keys.ravel(), start, width, 1), Matrix(values.ravel(), start, width, 1)
            _multiply(of_keys, Matrix(turned, 0, padded, 1), of_scores, tokens, size, padded)
            _softmax_of_columns(scores, hidden, padded, totals)
            _multiply(of_weights, of_values, Matrix(mixed.ravel(), start, width, 1), tokens, tokens, size)
    return mixed
