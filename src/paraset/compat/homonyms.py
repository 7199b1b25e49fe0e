"""A second look at each sense, by the substitutes alone.

The head learnt from frequent words. A rare word's hidden states stay alike whatever it means, so the head may lump the
two *cranes* or the two *moles*, whose substitutes differ plainly.
"""

from dataclasses import dataclass

import numpy as np

from paraset.compat.cuts import SMALLEST_SHARE, average_linkage, cut_for_size, merge_into
from paraset.senses.partition import renumbered

FEWEST_USES = 2
# A group that meets only groups which are apart from each other is a sense of its own from this size.
FEWEST_UNTESTED_USES = 5


@dataclass
class _Group:
    rows: list[int]
    cosine_sum: float = 0.0
    """Over its pairs."""

    @property
    def tightness(self) -> float:
        """The mean cosine of its pairs."""
        return 2 * self.cosine_sum / (len(self.rows) * (len(self.rows) - 1))

    def joined(self, other: "_Group", cosine: float) -> "_Group":
        between = cosine * len(self.rows) * len(other.rows)
        return _Group(self.rows + other.rows, self.cosine_sum + other.cosine_sum + between)


def _groups_apart(cosines: np.ndarray, cut: float, ratio: float, smallest: float) -> list[list[int]]:
    """Goes up the tree of average linkage, and gives the groups that are too unlike to be joined."""

    def are_apart(first: _Group, second: _Group, cosine: float) -> bool:
        size = min(len(first.rows), len(second.rows))
        if size < smallest:
            return False
        return cosine < cut_for_size(max(cut, ratio * min(first.tightness, second.tightness)), size)

    # None stands for a part of the tree that has been divided.
    nodes: list[_Group | None] = [_Group([row]) for row in range(len(cosines))]
    apart = []
    for left, right, distance, _ in average_linkage(cosines):
        first, second = nodes[int(left)], nodes[int(right)]
        if first and second and not are_apart(first, second, 1 - distance):
            nodes.append(first.joined(second, 1 - distance))
            continue
        fewest = smallest if first and second else max(smallest, FEWEST_UNTESTED_USES)
        apart += [group.rows for group in (first, second) if group and len(group.rows) >= fewest]
        nodes.append(None)
    return sorted(apart, key=len, reverse=True)


def with_homonyms_apart(senses: np.ndarray, cosines: np.ndarray, *, cut: float, ratio: float, most: int) -> np.ndarray:
    """Splits each sense that holds groups whose mean cosine is below `cut`, or below `ratio` times that within them."""
    smallest = max(FEWEST_USES, SMALLEST_SHARE * len(senses))
    split = senses.copy()
    for sense in np.flatnonzero(np.bincount(senses) >= 2 * smallest):
        rows = np.flatnonzero(senses == sense)
        among = cosines[np.ix_(rows, rows)]
        groups = _groups_apart(among, cut, ratio, smallest)[: most - split.max()]
        if len(groups) > 1:
            numbers = np.full(len(rows), -1)
            for number, members in enumerate(groups):
                numbers[members] = number
            parts = merge_into(among, numbers, list(range(len(groups))))
            split[rows] = np.where(parts == 0, sense, split.max() + parts)
    return renumbered(split)
