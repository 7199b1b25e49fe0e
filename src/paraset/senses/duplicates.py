"""Lines that repeat each other count once in clustering, or one line of boilerplate would outweigh the senses."""

from collections.abc import Iterator, Sequence

import numpy as np
import regex
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from paraset.instances import Instance, by_lexelt
from paraset.sampling import hash_of

# Two lines are near-duplicates if they share a run of this many words through the target, or are shorter and equal.
RUN_WORDS = 10
REACH_CHARACTERS = 300
# Figures and punctuation are left out, since templates differ in those. In Chinese and the like, a sign is a word.
WORD = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}]|[\p{L}\p{M}]+")


def _runs(use: Instance) -> Iterator[tuple[str, ...]]:
    left = WORD.findall(use.text[max(0, use.start - REACH_CHARACTERS) : use.start].lower())[1 - RUN_WORDS :]
    right = WORD.findall(use.text[use.end : use.end + REACH_CHARACTERS].lower())[: RUN_WORDS - 1]
    words = [*left, f"*{use.target.lower()}", *right]
    for first in range(max(1, len(words) - RUN_WORDS + 1)):
        yield tuple(words[first : first + RUN_WORDS])


def duplicate_groups(uses: Sequence[Instance]) -> np.ndarray:
    """A number for each use, which its duplicates and near-duplicates share."""
    first_row: dict[int, int] = {}
    links = [(row, first_row.setdefault(hash(run), row)) for row, use in enumerate(uses) for run in _runs(use)]
    graph = sparse.coo_array((np.ones(len(links), bool), tuple(np.array(links).T)), (len(uses), len(uses)))
    return np.asarray(connected_components(graph, directed=False)[1])


def one_of_each(uses: Sequence[Instance], groups: np.ndarray, seed: int) -> np.ndarray:
    """A row for each group, in an order that only the texts and the seed decide. Any prefix is a fair sample."""
    priorities = np.array([hash_of(seed, use.text, use.start) for use in uses], np.uint64)
    order = np.argsort(priorities, kind="stable")
    chosen = order[np.unique(groups[order], return_index=True)[1]]
    # Drawn anew, since the lowest of many copies' priorities would put their group first.
    return np.asarray(chosen[np.argsort(np.array([hash_of(int(one)) for one in priorities[chosen]], np.uint64))])


def duplicates_notes(uses: Sequence[Instance]) -> list[str]:
    repeated = 0
    most: list[Instance] = []
    for own in by_lexelt(uses).values():
        groups = duplicate_groups(own)
        sizes = np.bincount(groups)
        repeated += len(own) - len(sizes)
        if sizes.max() > len(most):
            most = [own[row] for row in np.flatnonzero(groups == sizes.argmax())]
    if not repeated:
        return []
    place = f", the first in {most[0].source}, line {most[0].line}" if most[0].source else ""
    some = (
        "1 use is a duplicate or near-duplicate"
        if repeated == 1
        else f"{repeated:,} uses are duplicates or near-duplicates"
    )
    counted = "such lines count once in clustering, and in full in the sizes"
    return [f"{some}; {counted} (one line with {most[0].word!r} comes {len(most):,} times{place})"]
