"""The trainer's random choices: subsampling, order, the threads' shares and negatives."""

import numpy as np

from paraset.simd import compiled, inlined

NEGATIVE_POWER = 0.75


@inlined
def _uniform(state: np.ndarray) -> float:
    """A 64-bit linear congruential generator (Knuth's MMIX constants), of which the high bits are used."""
    state[0] = state[0] * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)
    return np.int64(state[0] >> np.uint64(11)) * 2.0**-53


def keep_probabilities(counts: np.ndarray, subsample: float) -> np.ndarray:
    """The chance that subsampling keeps each token, by word2vec's formula."""
    if not subsample:
        return np.ones(len(counts), np.float32)
    ratio = subsample * counts.sum() / counts
    return np.minimum(1, np.sqrt(ratio) + ratio).astype(np.float32)


def thread_groups(size: int, threads: int, generator: np.random.Generator) -> np.ndarray:
    """A random group for each row. Rows are sorted by count, so dealing them in rounds balances the groups."""
    starts = generator.integers(threads, size=-(-size // threads), dtype=np.int32)
    return ((starts[:, None] + np.arange(threads, dtype=np.int32)) % threads).ravel()[:size]


@compiled
def deal(
    pairs: np.ndarray, rows: tuple, keep: tuple, groups: tuple, threads: int, seed: int
) -> tuple[np.ndarray, np.ndarray]:
    """Turn token numbers into rows, subsample, and sort into cells by (word group, context group).

    Each tuple holds an array for words and one for contexts. Returns the pairs and the cells' bounds.
    """
    state = np.full(1, seed, np.uint64)
    cells = np.empty(len(pairs), np.int32)
    bounds = np.zeros(threads * threads + 1, np.int64)
    kept = 0
    for index in range(len(pairs)):
        word, context = rows[0][pairs[index, 0]], rows[1][pairs[index, 1]]
        if word >= 0 and context >= 0 and _uniform(state) < keep[0][word] * keep[1][context]:
            pairs[kept, 0], pairs[kept, 1] = word, context
            cells[kept] = groups[0][word] * threads + groups[1][context]
            bounds[cells[kept] + 1] += 1
            kept += 1
    bounds = np.cumsum(bounds)
    free = bounds.copy()
    dealt = np.empty((kept, 2), np.int32)
    for index in range(kept):
        place = free[cells[index]]
        dealt[place, 0], dealt[place, 1] = pairs[index, 0], pairs[index, 1]
        free[cells[index]] += 1
    return dealt, bounds


@compiled
def shuffle(pairs: np.ndarray, seed: int) -> None:
    state = np.full(1, seed, np.uint64)
    for index in range(len(pairs) - 1, 0, -1):
        other = int(_uniform(state) * (index + 1))
        for side in range(2):
            pairs[index, side], pairs[other, side] = pairs[other, side], pairs[index, side]


@compiled
def alias_table(counts: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Walker's table for drawing in proportion to counts ** NEGATIVE_POWER."""
    shares = counts**NEGATIVE_POWER
    shares *= len(counts) / shares.sum()
    aliases = np.arange(len(counts))
    small = [row for row in range(len(counts)) if shares[row] < 1]
    large = [row for row in range(len(counts)) if shares[row] >= 1]
    while small and large:
        row = small.pop()
        aliases[row] = large[-1]
        shares[large[-1]] -= 1 - shares[row]
        if shares[large[-1]] < 1:
            small.append(large.pop())
    return shares, aliases


@compiled
def draw_negatives(table: tuple, groups: np.ndarray, group: int, blocks: int, count: int, seed: int) -> np.ndarray:
    """Draws among the contexts of `group`, which must have one."""
    shares, aliases = table
    state = np.full(1, seed, np.uint64)
    drawn = np.empty(blocks * count, np.int32)
    filled = 0
    while filled < len(drawn):
        position = _uniform(state) * len(shares)
        row = int(position)
        drawn[filled] = row if position - row < shares[row] else aliases[row]
        filled += groups[drawn[filled]] == group
    return drawn.reshape(blocks, count)
