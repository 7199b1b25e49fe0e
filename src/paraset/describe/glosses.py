"""Suggesting a WordNet definition for an induced sense, by the words that the two have in common."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path

import numpy as np
from scipy.optimize import linear_sum_assignment

from paraset.describe.labels import substitute_shares
from paraset.instances import Instance
from paraset.language.base import Language
from paraset.language.wordnet import FILE_SUFFIXES, FOLDER_IN_NLTK_DATA, Synset, WordNet
from paraset.retrieval.cache import folder_of, retrieve_checked
from paraset.retrieval.sources import load_sources
from paraset.senses.points import Points

HYPERNYM, HYPONYM, SIMILAR = "@", "~", "&"
# Also "see also" and groups of verbs.
NEIGHBOURS = HYPERNYM + HYPONYM + SIMILAR + "^$"
SYNONYM_WEIGHT = 1.0
NEIGHBOUR_WEIGHT = 0.7
SISTER_WEIGHT = 0.4
DEFINITION_WEIGHT = 0.4
# Substitutes are often distant kin, as `whale` is of `seal`, and share only a field such as the animals.
FIELD_WEIGHT = 0.15
FIELD_VOTERS = 40
# WordNet lists a word's frequent senses first, so a large sense leans to those.
FIRST_SENSE_BONUS = 0.3
# What a synset shares with a word's other senses too says little.
CONTRAST = 0.3
LEAST_OVERLAP = 0.04


def _are_names(uses: Sequence[Instance]) -> bool:
    """Whether most have a capital after another word, as in "Alice Springs", which the headword has not."""
    after_word = [use for use in uses if use.text[: use.start].rstrip()[-1:].isalpha()]
    return 2 * sum(use.target[:1].isupper() and use.word.islower() for use in after_word) > len(after_word) > 0


def _words_of(synsets: Iterable[Synset], weight: float) -> dict[str, float]:
    return {word.lower(): weight for synset in synsets for word in synset.words}


class Glossary:
    def __init__(self, wordnet: WordNet) -> None:
        self.wordnet = wordnet

    def _related_words(self, synset: Synset) -> dict[str, float]:
        linked = self.wordnet.linked
        parents = linked(synset, HYPERNYM + SIMILAR)
        sisters = [sister for parent in parents for sister in linked(parent, HYPONYM + SIMILAR)]
        return {
            **_words_of(sisters, SISTER_WEIGHT),
            **dict.fromkeys(re.findall(r"\w+", synset.definition), DEFINITION_WEIGHT),
            **_words_of(linked(synset, NEIGHBOURS), NEIGHBOUR_WEIGHT),
            **_words_of([synset], SYNONYM_WEIGHT),
        }

    def _field_shares(self, substitutes: Mapping[str, float], pos: str) -> dict[int, float]:
        """How much of the substitutes lies in each of WordNet's fields, by their commonest senses."""
        shares: dict[int, float] = defaultdict(float)
        for word, share in Counter(substitutes).most_common(FIELD_VOTERS):
            if synsets := self.wordnet.senses(word, pos):
                shares[synsets[0].field] += share
        return shares

    def _overlaps(self, synsets: list[Synset], pos: str, substitutes: Sequence[Mapping[str, float]]) -> np.ndarray:
        """Senses by synsets: how much of a sense's substitutes is related to a synset, or lies in its field."""
        related = [self._related_words(synset) for synset in synsets]
        overlaps = np.zeros((len(substitutes), len(synsets)))
        for row, shares in enumerate(substitutes):
            fields = self._field_shares(shares, pos)
            for column, synset in enumerate(synsets):
                in_relations = sum(weight * shares.get(word, 0) for word, weight in related[column].items())
                overlaps[row, column] = in_relations + FIELD_WEIGHT * fields[synset.field]
        return overlaps

    def match(
        self, word: str, pos: str, substitutes: Sequence[Mapping[str, float]], sizes: np.ndarray
    ) -> list[Synset | None]:
        """A different synset for each of a word's senses, from its substitutes' shares and its number of uses.

        A sense gets None if no synset is left for it or, unless it is the largest, if nothing speaks for its own.
        """
        synsets = self.wordnet.senses(word, pos) if pos in FILE_SUFFIXES else []
        if word.islower():
            # Stephen Crane is WordNet's first crane.
            synsets = [synset for synset in synsets if word.title() not in synset.words]
        matched: list[Synset | None] = [None] * len(sizes)
        if not synsets:
            return matched
        overlaps = self._overlaps(synsets, pos, substitutes)
        scores = np.sqrt(overlaps)
        of_others = (scores.sum(0) - scores) / max(1, len(scores) - 1)
        prior = np.outer(np.sqrt(sizes / sizes.sum()), 1 / np.arange(1, len(synsets) + 1))
        scores += FIRST_SENSE_BONUS * prior - CONTRAST * of_others
        for sense, column in zip(*linear_sum_assignment(scores, maximize=True), strict=True):
            if sense == sizes.argmax() or overlaps[sense, column] >= LEAST_OVERLAP:
                matched[sense] = synsets[column]
        return matched

    def for_senses(
        self, word: str, centroids: Points, members: Sequence[Sequence[Instance]], tags: Sequence[str]
    ) -> list[Synset | None]:
        """Matches the senses of each POS. `members` are their uses, and a sense of names gets None."""
        lemmas, shares = substitute_shares(centroids)
        found: dict[int, Synset | None] = {}
        for pos in dict.fromkeys(tags):
            numbers = [number for number, uses in enumerate(members) if tags[number] == pos and not _are_names(uses)]
            if numbers:
                substitutes = [dict(zip(lemmas, shares[:, number].tolist(), strict=True)) for number in numbers]
                sizes = np.array([len(members[number]) for number in numbers])
                found.update(zip(numbers, self.match(word, pos, substitutes, sizes), strict=True))
        return [found.get(number) for number in range(len(members))]


@cache
def _cached_glossary(cache_folder: Path) -> Glossary:
    return Glossary(WordNet(retrieve_checked("nltk_data", cache_folder, FOLDER_IN_NLTK_DATA)))


def choose_glossary(wanted: bool | None, language: Language, cache_folder: Path) -> tuple[Glossary | None, list[str]]:
    """Give the glossary, if there is to be one, and any notes. It is never downloaded unasked."""
    if wanted is False:
        return None, []
    if language.code != "en":
        return None, ["glosses are for English only"] if wanted else []
    if wanted is None and not (folder_of(load_sources()["nltk_data"], cache_folder) / FOLDER_IN_NLTK_DATA).is_dir():
        return None, ["--glosses suggests a WordNet definition for each sense, after a download of 496 MB"]
    return _cached_glossary(cache_folder), []
