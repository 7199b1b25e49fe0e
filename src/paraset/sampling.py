"""The one sampler. Each item gets a priority from its content and a seed, and a sample takes the lowest.

So a sample does not depend on the order of the rows, and a larger one holds a smaller one.
"""

import hashlib
import json
from collections import Counter
from collections.abc import Iterable, Sequence

import numpy as np

from paraset.instances import Instance


def hash_of(*parts: object) -> int:
    """A hash of 64 bits, the same in every process."""
    return int.from_bytes(hashlib.blake2b(json.dumps(parts).encode(), digest_size=8).digest(), "little")


class Priorities:
    """Each copy of a content gets a priority of its own, or all copies would enter a sample together."""

    def __init__(self, seed: object) -> None:
        self._seed = seed
        self._copies: Counter[int] = Counter()

    def draw(self, content: object) -> int:
        key = hash_of(self._seed, content)
        self._copies[key] += 1
        return hash_of(key, self._copies[key])


def ranks_in_pools(pools: Sequence[np.ndarray], priorities: Sequence[np.ndarray]) -> tuple[np.ndarray, np.ndarray]:
    """Give the rows sorted by `pools` and then by `priorities`, and the place of each of those in its pool."""
    order = np.lexsort([*pools, *priorities][::-1])
    is_first = np.zeros(len(order), bool)
    for column in pools:
        is_first[1:] |= column[order[1:]] != column[order[:-1]]
    places = np.arange(len(order))
    return order, places - np.maximum.accumulate(np.where(is_first, places, 0))


def sample_rows(contents: Iterable[object], size: int, seed: int = 0, pools: Sequence[str] = ()) -> np.ndarray:
    """Give the rows of at most `size` items, or of as many in each pool. `contents` are values that JSON can hold."""
    contents = list(contents)
    if len(contents) <= size:
        return np.arange(len(contents))
    priorities = np.fromiter(map(Priorities(seed).draw, contents), np.uint64)
    order, ranks = ranks_in_pools([np.unique(pools, return_inverse=True)[1]] if pools else [], [priorities])
    return np.sort(order[ranks < size])


def sample_uses(uses: Sequence[Instance], size: int, seed: int = 0, groups: Sequence[str] = ()) -> np.ndarray:
    """Give the rows of at most `size` uses of each word in each group. Ids and files play no part."""
    pools = [f"{use.lexelt}\n{group}" for use, group in zip(uses, groups or [""] * len(uses), strict=True)]
    return sample_rows(((pool, use.text, use.start) for pool, use in zip(pools, uses, strict=True)), size, seed, pools)
