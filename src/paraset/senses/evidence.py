"""How well each use fits each sense of a dictionary, in logits."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import regex
from scipy.special import logsumexp

from paraset.senses.entry import Entry
from paraset.senses.placement import KIND_PENALTY, parents_of
from paraset.senses.word_uses import Kind, WordUses, mismatches

# A definition weighs as much as this many examples.
DEFINITION_WEIGHT = 1.0
# Added to the logit that a use and an example share a sense, to make it that of a definition that fits.
EXAMPLE_OFFSET = -1.0
# Of a sense's examples the nearest count most; this is how strongly.
EXAMPLE_SHARPNESS = 0.5
# A sense that says nothing of which a vector can be made.
NO_FIT = -20.0
# A neighbour whose logit of sharing the use's sense is this high weighs as much as the use itself.
NEIGHBOUR_LOGIT = 3.0
NEIGHBOUR_SHARPNESS = 2.0
MOST_FROM_NEIGHBOURS = 0.7
BLOCK_USES = 2000
PHRASE_REACH_WORDS = 5
PHRASE_BONUS = 0.5
WORD = regex.compile(r"[\p{L}\p{M}]+")
PLACEHOLDERS = frozenset(
    [
        "a",
        "an",
        "the",
        "be",
        "sb",
        "sth",
        "someone",
        "somebody",
        "something",
        "one",
        "oneself",
        "your",
        "s",
        "or",
        "etc",
        "jdm",
        "jdn",
        "etw",
        "qn",
        "qch",
    ]
)


class Meaning(NamedTuple):
    """The vectors of what a dictionary says of a subsense, or of a sense that is nested in one."""

    subsense: int
    definitions: np.ndarray
    examples: np.ndarray


def _fit(word: WordUses, meaning: Meaning) -> np.ndarray:
    total = np.zeros(len(word))
    weight = 0.0
    if len(meaning.definitions):
        weight = DEFINITION_WEIGHT
        total += weight * word.calibration.fits_definition.logits(word.vectors @ meaning.definitions.mean(0))
    if count := len(meaning.examples):
        logits = word.calibration.same_sense.logits(word.vectors @ meaning.examples.T) + EXAMPLE_OFFSET
        total += count**0.5 * logsumexp(EXAMPLE_SHARPNESS * logits, axis=1, b=1 / count) / EXAMPLE_SHARPNESS
        weight += count**0.5
    return total / weight


def _has_phrase(word: WordUses, expression: str) -> np.ndarray:
    """Whether each use has the phrase's other words near it. A dictionary has more phrases than a parser finds."""
    headword = WORD.findall(word.uses[0].word.lower())
    wanted = [one for one in WORD.findall(expression.lower()) if one not in PLACEHOLDERS and one not in headword]
    reach = PHRASE_REACH_WORDS + len(wanted)
    found = []
    for use, kind in zip(word.uses, word.kinds, strict=True):
        left = WORD.findall(use.text[max(0, use.start - 200) : use.start].lower())[-reach:]
        near = left + WORD.findall(use.text[use.end : use.end + 200].lower())[:reach]
        # Longer words may be inflected.
        has_all = all(any(other == one or other[:4] == one[:4] != one[:3] for other in near) for one in wanted)
        found.append(has_all or kind.expression == expression)
    return np.array(found)


def _grammar_logits(word: WordUses, entry: Entry) -> np.ndarray:
    """Uses by subsenses. A plain sense is open to any use of its POS, since many dictionaries file phrases so."""
    subsenses = entry.subsenses
    classes = [Kind("" if sense.expression else sense.pos) for sense in subsenses]
    logits = -KIND_PENALTY * mismatches([Kind(kind.pos) for kind in word.kinds], classes)
    for expression in {sense.expression for sense in subsenses} - {""}:
        own = [sense.expression == expression for sense in subsenses]
        logits[:, own] += np.where(_has_phrase(word, expression), PHRASE_BONUS, -2 * KIND_PENALTY)[:, None]
    return np.asarray(logits)


def own_fits(word: WordUses, entry: Entry, meanings: Sequence[Meaning]) -> np.ndarray:
    """Uses by subsenses, from each use's vector alone."""
    fits = np.full((len(word), len(entry.subsenses)), NO_FIT)
    for meaning in meanings:
        fits[:, meaning.subsense] = np.maximum(fits[:, meaning.subsense], _fit(word, meaning))
    return fits


def with_neighbours(word: WordUses, fits: np.ndarray, sample: np.ndarray) -> np.ndarray:
    """Like uses mean the same, so each takes much of its fit from its neighbours among the rows of `sample`."""
    smoothed = fits.copy()
    for first in range(0, len(word), BLOCK_USES):
        block = slice(first, first + BLOCK_USES)
        cosines = word.vectors[block] @ word.vectors[sample].T
        weights = np.exp(NEIGHBOUR_SHARPNESS * (word.calibration.same_sense.logits(cosines) - NEIGHBOUR_LOGIT))
        weights[np.arange(len(word))[block, None] == sample] = 0
        totals = weights.sum(1, keepdims=True)
        share = MOST_FROM_NEIGHBOURS * totals / (totals + 1)
        smoothed[block] = (1 - share) * fits[block] + share * (weights @ fits[sample]) / np.maximum(totals, 1e-9)
    return smoothed


def subsense_fits(word: WordUses, entry: Entry, meanings: Sequence[Meaning], sample: np.ndarray) -> np.ndarray:
    return with_neighbours(word, own_fits(word, entry, meanings), sample) + _grammar_logits(word, entry)


def by_sense(fits: np.ndarray, entry: Entry) -> np.ndarray:
    """From uses by subsenses to uses by senses: a sense fits as well as its best subsense."""
    parents = parents_of(entry)
    return np.stack([fits[:, parents == number].max(1) for number in range(len(entry.senses))], axis=1)
