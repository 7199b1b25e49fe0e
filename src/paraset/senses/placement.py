"""The one rule that gives a use its sense and subsense, and says how sure that is."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np
from scipy.special import expit, softmax

from paraset.formats.vectors import unit
from paraset.senses.entry import Entry, Sense
from paraset.senses.word_uses import Kind, WordUses, mismatches

# Inventories tag by these values: a change needs a new `Inventory.tagging`. All are in logits of sharing a sense.
SIZE_WEIGHT = 0.15
# A tagger errs too, so a use may join a sense of another kind that is much nearer than any of its own.
KIND_PENALTY = 2.5
TEMPERATURE = 0.6
FIT_TEMPERATURE = 0.45


@dataclass
class Placement:
    """A row for each use. Senses are numbered as in `Entry.senses`, and subsenses as in `Entry.subsenses`."""

    to_senses: np.ndarray
    """The mean cosine to each sense's uses."""
    to_subsenses: np.ndarray
    """The cosine to each subsense's mean."""
    senses: np.ndarray
    subsenses: np.ndarray
    confidences: np.ndarray
    fits: np.ndarray

    @property
    def similarities(self) -> np.ndarray:
        """Of each use to its own sense."""
        return np.asarray(self.to_senses[np.arange(len(self.senses)), self.senses])


@dataclass
class WordSenses:
    """What inducing, learning, checking or tagging finds for one word."""

    entry: Entry
    placement: Placement
    given: dict[int, str] = field(default_factory=dict)
    """The label of each use that a person gave one, by row. It may be `none`."""
    guesses: set[int] = field(default_factory=set)
    """The rows in `given` whose label is Paraset's own, kept from a round before."""


def parents_of(entry: Entry) -> np.ndarray:
    """The number of each subsense's sense."""
    return np.repeat(np.arange(len(entry.senses)), [len(sense.subsenses) for sense in entry.senses])


def nearest_subsenses(to_subsenses: np.ndarray, entry: Entry, senses: np.ndarray) -> np.ndarray:
    return np.asarray(np.where(parents_of(entry) == senses[:, None], to_subsenses, -np.inf).argmax(1))


def vectors_of(senses: Sequence[Sense]) -> np.ndarray:
    return np.array([sense.vector for sense in senses], np.float32)


def _penalties(word: WordUses, senses: Sequence[Sense]) -> np.ndarray:
    """An expression that has no sense of its own counts as a plain use."""
    expressions = {sense.expression for sense in senses}
    kinds = [kind if kind.expression in expressions else Kind(kind.pos) for kind in word.kinds]
    return KIND_PENALTY * mismatches(kinds, [Kind(sense.pos, sense.expression) for sense in senses])


def sense_scores(word: WordUses, senses: Sequence[Sense]) -> np.ndarray:
    """Uses by senses. Of two senses that are about as near, the frequent one is the likelier."""
    logits = word.calibration.same_sense.logits(word.vectors @ unit(vectors_of(senses)).T)
    return np.asarray(logits - _penalties(word, senses) + SIZE_WEIGHT * np.log([1 + one.support for one in senses]))


def place(
    word: WordUses, entry: Entry, senses: Mapping[int, int] | None = None, subsenses: Mapping[int, int] | None = None
) -> Placement:
    """`senses` and `subsenses` have, by row, the places that are fixed."""
    rows = np.arange(len(word))
    scores = sense_scores(word, entry.senses)
    chosen = scores.argmax(1)
    for row, sense in (senses or {}).items():
        chosen[row] = sense
    to_subsenses = word.vectors @ unit(vectors_of(entry.subsenses)).T
    below = nearest_subsenses(to_subsenses, entry, chosen)
    for row, subsense in (subsenses or {}).items():
        below[row] = subsense
    chosen = parents_of(entry)[below]
    to_senses = word.vectors @ vectors_of(entry.senses).T
    above_threshold = to_senses - np.array([sense.threshold for sense in entry.senses])
    margins = (word.calibration.same_sense.slope * above_threshold - _penalties(word, entry.senses))[rows, chosen]
    confidences = softmax(scores / TEMPERATURE, axis=1)[rows, chosen] * expit(margins / FIT_TEMPERATURE)
    return Placement(to_senses, to_subsenses, chosen, below, confidences, fits=margins >= 0)
