"""Skip-gram with negative sampling, on blocks of pairs that share their negatives.

Sharing turns the work on a block into three small matrix products (scores, word gradients, negative gradients),
which run in tiles of four rows held in registers. Matrices are flat, and a row is named by its offset.
BLAS is not called, since gathering rows into contiguous blocks costs as much as multiplying them.
"""

import numpy as np
from numba.core.codegen import get_host_cpu_features

from paraset.simd import LANES, aligned_zeros, compiled, fma, inlined, load, prefetch, splat, store, total

BLOCK = 32
TILE = 4
# Only AVX-512 has the registers for a whole tile of sums. Elsewhere they would spill, so a tile goes row by row.
HOLDS_A_TILE = "+avx512f" in get_host_cpu_features()


@inlined
def _sigmoid(score: np.float32) -> np.float32:
    # exp(-x) as a power of its Taylor series at x / 64: unlike a call of exp, this vectorises.
    small = np.float32(-1 / 64) * min(max(score, np.float32(-12)), np.float32(12))
    power = np.float32(1) + small * (np.float32(1) + small * (np.float32(1 / 2) + small * np.float32(1 / 6)))
    for _ in range(6):
        power *= power
    return np.float32(1) / (np.float32(1) + power)


@inlined
def _fma4(left: tuple, right: object, sums: tuple) -> tuple:
    return (
        fma(left[0], right, sums[0]),
        fma(left[1], right, sums[1]),
        fma(left[2], right, sums[2]),
        fma(left[3], right, sums[3]),
    )


@inlined
def _fma_pairwise4(left: tuple, right: tuple, sums: tuple) -> tuple:
    return (
        fma(left[0], right[0], sums[0]),
        fma(left[1], right[1], sums[1]),
        fma(left[2], right[2], sums[2]),
        fma(left[3], right[3], sums[3]),
    )


@inlined
def _dot4(left: tuple, right: tuple, start: object) -> object:
    return fma(left[3], right[3], fma(left[2], right[2], fma(left[1], right[1], fma(left[0], right[0], start))))


@inlined
def _rows4(rows: np.ndarray, first: int) -> tuple:
    return rows[first], rows[first + 1], rows[first + 2], rows[first + 3]


@inlined
def _load4(matrix: np.ndarray, rows: tuple, column: int) -> tuple:
    return (
        load(matrix, rows[0] + column),
        load(matrix, rows[1] + column),
        load(matrix, rows[2] + column),
        load(matrix, rows[3] + column),
    )


@inlined
def _splat4(numbers: np.ndarray, first: int) -> tuple:
    at = np.uintp(first)
    return (
        splat(numbers[at]),
        splat(numbers[at + np.uintp(1)]),
        splat(numbers[at + np.uintp(2)]),
        splat(numbers[at + np.uintp(3)]),
    )


@inlined
def _totals4(scores: np.ndarray, first: int, sums: tuple) -> None:
    scores[first], scores[first + 1] = total(sums[0]), total(sums[1])
    scores[first + 2], scores[first + 3] = total(sums[2]), total(sums[3])


@inlined
def _add(matrix: np.ndarray, offset: int, scale: object, value: object) -> None:
    store(matrix, offset, fma(scale, value, load(matrix, offset)))


@compiled
def _score(
    words: np.ndarray, contexts: np.ndarray, width: int, rows: np.ndarray, shared: np.ndarray, scores: np.ndarray
) -> None:
    """Writes the block's dot products. Row 0 of `scores` is for each pair's own context, row 1 + k for negative k."""
    zero = splat(0.0)
    zeros = (zero, zero, zero, zero)
    for pair in range(0, BLOCK, TILE):
        word_rows = _rows4(rows[0], pair)
        context_rows = _rows4(rows[1], pair)
        sums = zeros
        for column in range(0, width, LANES):
            sums = _fma_pairwise4(_load4(words, word_rows, column), _load4(contexts, context_rows, column), sums)
        _totals4(scores, pair, sums)
        if not HOLDS_A_TILE:
            for negative in range(len(shared) // width):
                sums = zeros
                for column in range(0, width, LANES):
                    sums = _fma4(_load4(words, word_rows, column), load(shared, negative * width + column), sums)
                _totals4(scores, (1 + negative) * BLOCK + pair, sums)
            continue
        for negative in range(0, len(shared) // width, TILE):
            first = negative * width
            negative_rows = (first, first + width, first + 2 * width, first + 3 * width)
            sums0 = sums1 = sums2 = sums3 = zeros
            for column in range(0, width, LANES):
                of_words = _load4(words, word_rows, column)
                of_negatives = _load4(shared, negative_rows, column)
                sums0 = _fma4(of_words, of_negatives[0], sums0)
                sums1 = _fma4(of_words, of_negatives[1], sums1)
                sums2 = _fma4(of_words, of_negatives[2], sums2)
                sums3 = _fma4(of_words, of_negatives[3], sums3)
            at = (1 + negative) * BLOCK + pair
            _totals4(scores, at, sums0)
            _totals4(scores, at + BLOCK, sums1)
            _totals4(scores, at + 2 * BLOCK, sums2)
            _totals4(scores, at + 3 * BLOCK, sums3)


@compiled
def _apply(
    words: np.ndarray,
    contexts: np.ndarray,
    width: int,
    rows: np.ndarray,
    negatives: np.ndarray,
    shared: np.ndarray,
    steps: np.ndarray,
    old: np.ndarray,
) -> None:
    """Updates the matrices, with every gradient taken at the values that the block started with.

    `rows[2:]` are the next block's, which are fetched ahead. `old` is room for one column of the block's words, of its
    contexts, and of the negatives' changes.
    """
    one = splat(1.0)
    zero = splat(0.0)
    changes = 2 * BLOCK * LANES
    for column in range(0, width, LANES):
        for pair in range(BLOCK):
            store(old, pair * LANES, load(words, rows[0, pair] + column))
            store(old, (BLOCK + pair) * LANES, load(contexts, rows[1, pair] + column))
        for pair in range(0, BLOCK, 2 * TILE):
            for ahead in range(pair, pair + 2 * TILE):
                prefetch(words, rows[2, ahead] + column)
                prefetch(contexts, rows[3, ahead] + column)
            tile = (0, LANES, 2 * LANES, 3 * LANES)
            upper, lower = _load4(old, tile, pair * LANES), _load4(old, tile, (pair + TILE) * LANES)
            upper_sums = lower_sums = (zero, zero, zero, zero)
            # Each step is loaded once for both products, or loads and not arithmetic would set the pace.
            for negative in range(len(negatives)):
                value = load(shared, negative * width + column)
                at = (1 + negative) * BLOCK + pair
                first, second = _splat4(steps, at), _splat4(steps, at + TILE)
                upper_sums = _fma4(first, value, upper_sums)
                lower_sums = _fma4(second, value, lower_sums)
                change = changes + negative * LANES
                store(old, change, _dot4(second, lower, _dot4(first, upper, load(old, change))))
            for place, pushed in enumerate(upper_sums + lower_sums):
                at = pair + place
                step = splat(steps[at])
                _add(words, rows[0, at] + column, one, fma(step, load(old, (BLOCK + at) * LANES), pushed))
                _add(contexts, rows[1, at] + column, step, load(old, at * LANES))
        for negative in range(len(negatives)):
            _add(contexts, negatives[negative] * width + column, one, load(old, changes + negative * LANES))
            store(old, changes + negative * LANES, zero)


@compiled
def train_blocks(
    words: np.ndarray, contexts: np.ndarray, width: int, pairs: np.ndarray, negatives: np.ndarray, rate: float
) -> None:
    """One step for each BLOCK of `pairs`, against its row of `negatives`. `width` is a multiple of LANES."""
    count = negatives.shape[1]
    padded = -(-count // TILE) * TILE
    shared = aligned_zeros(padded * width)
    old = aligned_zeros((2 * BLOCK + count) * LANES)
    steps = aligned_zeros((1 + padded) * BLOCK)
    rows = np.zeros((4, BLOCK), np.int64)
    own = np.zeros(BLOCK, np.int32)
    rates = np.zeros(BLOCK, np.float32)
    last = len(pairs) - 1
    for first in range(0, len(pairs), BLOCK):
        drawn = negatives[first // BLOCK]
        for pair in range(BLOCK):
            # The last block is filled with repeats, which get a rate of 0.
            now, ahead = min(first + pair, last), min(first + BLOCK + pair, last)
            rates[pair] = rate if first + pair <= last else 0
            own[pair] = pairs[now, 1]
            rows[0, pair], rows[1, pair] = pairs[now, 0] * width, pairs[now, 1] * width
            rows[2, pair], rows[3, pair] = pairs[ahead, 0] * width, pairs[ahead, 1] * width
        for column in range(0, width, LANES):
            for negative in range(count):
                store(shared, negative * width + column, load(contexts, drawn[negative] * width + column))
        _score(words, contexts, width, rows, shared, steps)
        for pair in range(BLOCK):
            steps[pair] = rates[pair] * (np.float32(1) - _sigmoid(steps[pair]))
        for negative in range(count):
            row = steps[(1 + negative) * BLOCK :]
            context = drawn[negative]
            for pair in range(BLOCK):
                row[pair] = -rates[pair] * _sigmoid(row[pair]) * np.float32(own[pair] != context)
        _apply(words, contexts, width, rows, drawn, shared, steps, old)
