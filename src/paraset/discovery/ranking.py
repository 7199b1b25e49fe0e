"""Each word's ambiguity and change from its sampled uses, and the order of the list."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from paraset.change.comparison import SIGNIFICANCE, compare
from paraset.change.many_words import q_values, shuffle_on
from paraset.change.statistics import Documents
from paraset.corpus.grouping import NO_GROUP
from paraset.corpus.groups import document_unit
from paraset.discovery.ambiguity import MOST_USES, ambiguity
from paraset.discovery.census import Census
from paraset.discovery.sampled_uses import Place, group_hash, places_of, word_hash
from paraset.instances import Instance
from paraset.sampling import sample_rows

FIELD_OF_UNIT = {"documents": "document", "files": "file", "lines": "passage"}
EXAMPLES_A_SIDE = 2
SampleOf = Callable[[list[str]], tuple[np.ndarray, np.ndarray]]
"""Gives a sample that has these words' uses and is sorted by word, and its vectors."""


@dataclass
class RankedWord:
    lexelt: str
    uses: int
    ambiguity: float
    contrast: list[list[Place]] = field(repr=False)
    """Two sets of uses that are least alike: if there are groups, from the two that differ most, in their order."""
    change: float | None = None
    """None without groups, or if the word is in too few of them."""
    change_low: float | None = None
    change_high: float | None = None
    p_value: float | None = None
    smallest_p_value: float | None = None
    q_value: float | None = None

    @property
    def has_changed(self) -> bool:
        return self.q_value is not None and self.q_value < SIGNIFICANCE


def _contrast(vectors: np.ndarray, groups: np.ndarray, *, by_groups: bool) -> list[np.ndarray]:
    """The rows at each end of the axis along which the groups, or else the uses, differ most."""
    centred = vectors - vectors.mean(0)
    members = groups == np.unique(groups)[:, None]
    spread = members @ centred / np.sqrt(members.sum(1, keepdims=True)) if by_groups else centred
    axis = np.linalg.svd(spread, full_matrices=False).Vh[0]
    by_place = np.argsort(spread @ axis, kind="stable")
    ends = []
    # The earlier of the two groups, or of the two uses, comes first.
    for extreme, side in sorted([(by_place[0], -1), (by_place[-1], 1)]):
        rows = np.argsort(-side * centred @ axis, kind="stable")
        if by_groups:
            rows = rows[members[extreme, rows]]
        ends.append(rows[: min(EXAMPLES_A_SIDE, max(1, len(vectors) // 2))])
    return ends


def _by_word(
    words: Sequence[str], sample: np.ndarray, vectors: np.ndarray
) -> Iterator[tuple[str, np.ndarray, np.ndarray]]:
    hashes = np.ascontiguousarray(sample["word"])
    for word in words:
        key = np.uint64(word_hash(word))
        rows = slice(hashes.searchsorted(key), hashes.searchsorted(key, "right"))
        yield word, sample[rows], vectors[rows].astype(np.float32)


def _in_order_of_appearance(keys: np.ndarray) -> np.ndarray:
    """Numbers hashes of paths, so that the shuffles don't depend on where the corpus lies."""
    _, first_rows, numbers = np.unique(keys, return_index=True, return_inverse=True)
    ranks: np.ndarray = first_rows[numbers]
    return ranks


class Ranker:
    """Scores words with what the census knows of the corpus's groups and documents."""

    def __init__(self, census: Census) -> None:
        self.census = census
        self.groups: list[str] = []
        self.are_times = False
        self.notes: list[str] = []
        if census.grouping:
            names = [name for name in census.tokens if name != NO_GROUP]
            self.groups, self.are_times, self.notes = census.grouping.arrange(names)

    @cached_property
    def unit(self) -> str:
        """What the test shuffles."""
        return document_unit(self.census.places, self.census.grouping) if self.census.grouping else "uses"

    @cached_property
    def _group_numbers(self) -> dict[int, int]:
        names = [*self.groups, NO_GROUP]
        return {group_hash(name, self.census.grouping): number for number, name in enumerate(names)}

    def group_numbers(self, uses: np.ndarray) -> np.ndarray:
        """Each sampled use's place in `groups`. NO_GROUP comes after them."""
        return np.array([self._group_numbers[group] for group in uses["group"].tolist()], int)

    def document_numbers(self, uses: np.ndarray) -> np.ndarray:
        if self.unit == "uses":
            return np.arange(len(uses))
        return _in_order_of_appearance(uses[FIELD_OF_UNIT[self.unit]] ^ uses["group"])

    def weights(self, lexelt: str, uses: np.ndarray) -> np.ndarray:
        """How many of the corpus's uses of the word each of its sampled ones stands for."""
        groups = self.group_numbers(uses)
        totals = np.array([self.census.uses[lexelt][name] for name in [*self.groups, NO_GROUP]])
        weights: np.ndarray = totals[groups] / np.bincount(groups)[groups]
        if len(set(groups)) < np.count_nonzero(totals):
            # Only the groups with the lowest priorities gave a use, which favours large groups.
            weights /= 1 - (1 - uses["priority"].max() / 2**64) ** totals[groups]
            weights *= totals.sum() / weights.sum()
        return weights

    def _documents(self, uses: np.ndarray, vectors: np.ndarray) -> Documents:
        groups = self.group_numbers(uses)
        grouped = np.flatnonzero(groups < len(self.groups))
        return Documents.of(vectors[grouped], groups[grouped], self.document_numbers(uses[grouped]))

    def _word(self, lexelt: str, uses: np.ndarray, vectors: np.ndarray) -> RankedWord:
        counts = self.census.uses[lexelt]
        groups = self.group_numbers(uses)
        weights = self.weights(lexelt, uses)
        compared = sample_rows(uses[["priority", "slot"]].tolist(), MOST_USES)
        word = RankedWord(lexelt, counts.total(), ambiguity(vectors[compared], weights[compared]), [])
        grouped = np.flatnonzero(groups < len(self.groups))
        if self.census.grouping and len(grouped):
            comparison = compare(self._documents(uses, vectors), self.census.grouping.permutations)
            if comparison:
                word.change = comparison.estimate.value
                word.change_low, word.change_high = comparison.interval
                word.p_value = comparison.p_value
                word.smallest_p_value = comparison.smallest_p_value
        rows = np.arange(len(uses)) if word.change is None else grouped
        # No two examples come from one sentence.
        rows = rows[np.unique(uses["priority"][rows], return_index=True)[1]]
        ends = _contrast(vectors[rows], groups[rows], by_groups=word.change is not None and len(set(groups[rows])) > 1)
        word.contrast = [places_of(uses[rows[end]]) for end in ends]
        return word

    def measure(self, words: Sequence[str], sample: np.ndarray, vectors: np.ndarray) -> Iterator[RankedWord]:
        """Scores the words from a sample that is sorted by word, and its vectors."""
        for word, uses, of_uses in _by_word(words, sample, vectors):
            yield self._word(word, uses, of_uses)

    def shuffle_on(self, words: Sequence[RankedWord], sample_of: SampleOf) -> None:
        """Gives smaller p values to the words that need them to stand out among all the scored ones."""
        if not self.census.grouping:
            return

        def documents_of(names: list[str]) -> dict[str, Documents]:
            return {word: self._documents(uses, vectors) for word, uses, vectors in _by_word(names, *sample_of(names))}

        first = {word.lexelt: word.p_value for word in words if word.p_value is not None}
        p_values = shuffle_on(first, documents_of, self.census.grouping.permutations)
        for word in words:
            word.p_value = p_values.get(word.lexelt)


def rank(words: Sequence[RankedWord]) -> list[RankedWord]:
    """Adds q values. Changed words come first; then all go by change or ambiguity."""
    tested = [word for word in words if word.p_value is not None]
    for word, q_value in zip(tested, q_values([word.p_value or 0 for word in tested]), strict=True):
        word.q_value = float(q_value)
    return sorted(words, key=lambda word: (not word.has_changed, -(word.change or 0), -word.ambiguity, word.lexelt))


@dataclass(repr=False)
class Ranking:
    """The words of a corpus in order, with their examples."""

    ranked: list[RankedWord]
    ranker: Ranker
    examples: dict[str, list[list[Instance]]]
    """For each word, the uses of its `contrast`."""

    @property
    def by(self) -> str:
        """The column that the text is grouped by, or else empty."""
        grouping = self.ranker.census.grouping
        return grouping.by if grouping else ""

    @property
    def change_name(self) -> str:
        return "change" if self.ranker.are_times else "difference"

    def headline(self) -> str:
        ranked = f"{len(self.ranked):,} words were ranked in {self.ranker.census.tokens.total():,} words of text"
        if not self.by:
            return f"{ranked}."
        changed = sum(word.has_changed for word in self.ranked)
        verb = "changed" if self.ranker.are_times else "differ"
        test = f"q < {SIGNIFICANCE}, shuffling {self.ranker.unit}"
        return f"{ranked}; {changed:,} {verb} by {self.by} beyond chance ({test})."
