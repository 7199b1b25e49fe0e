"""Naming senses by their most distinctive substitutes."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence

import numpy as np

from paraset.describe.definitions import synsets_of
from paraset.encoding.readings import Readings
from paraset.language.base import Language, is_caption_word
from paraset.language.opposites import is_opposite
from paraset.language.wordnet import WordNet

SUBSTITUTES_KEPT = 12
CANDIDATES = 60
COUNTED = 300
SHARPNESS = 0.6
SMOOTHING = 0.002
# A synonym's score is multiplied by the first, a hypernym's by the second, and so on upwards.
WEIGHTS_BY_HEIGHT = (6.0, 4.0, 3.0, 2.0, 2.0, 2.0, 2.0, 2.0)
# English words that fit many a slot and say nothing of its meaning.
EMPTY_WORDS = frozenset(
    re.findall(
        r"\w+",
        """be have do one two three four five six seven eight nine ten eleven twelve twenty thirty forty fifty hundred
        thousand million billion dozen many much few several less least lot something anything nothing everything
        someone anyone everyone somebody anybody nobody everybody none whatever whoever maybe perhaps even ever never
        always sometimes often almost again still yet now once twice else etc yes really quite rather within beyond
        around across along upon toward towards since better best worse worst further farther thing human get""",
    )
)


def _misleads(candidate: str, word: str, pos: str, language: Language) -> bool:
    """Whether a substitute would be a poor name for any sense of `word`."""
    if candidate.lower() == word.lower():
        return True
    if language.code != "en":
        return is_caption_word(candidate)
    is_comparative = pos != "n" and language.lemma(candidate, "a") != candidate
    return candidate in EMPTY_WORDS or is_comparative or is_opposite(candidate, word.lower())


def naming_weights(wordnet: WordNet, word: str, pos: str, expression: str) -> dict[str, float]:
    """Weights for the word's synonyms and broader words, in any of its senses.

    A masked model likes co-hyponyms as well (seal: dolphin, whale), but they name a sense badly.
    """
    weights: dict[str, float] = {}
    level = list(synsets_of(wordnet, word, pos, expression))
    # Adjectives have similar senses in place of hypernyms.
    similar = [other for synset in level for other in wordnet.linked(synset, "&")]
    for weight in WEIGHTS_BY_HEIGHT:
        weights = {lemma: weight for synset in level for lemma in synset.words} | weights
        level = [*similar, *dict.fromkeys(parent for synset in level for parent in wordnet.hypernyms(synset))]
        similar = []
    return weights


def substitute_shares(senses: Sequence[Sequence[Readings]]) -> tuple[list[str], np.ndarray]:
    """Every substitute, and a matrix of its share in each sense. One that many uses have counts for more."""
    weights: dict[str, np.ndarray] = defaultdict(lambda: np.zeros(len(senses)))
    for number, of_models in enumerate(senses):
        for readings in of_models:
            roots = readings.probabilities(SHARPNESS).sqrt().mean(0)
            for column in np.argsort(-roots, kind="stable")[: min(COUNTED, np.count_nonzero(roots))]:
                weights[str(readings.lemmas[column])][number] += roots[column] ** 2
    shares = np.array(list(weights.values()))
    return list(weights), shares / np.maximum(shares.sum(0), 1e-12)


def distinctive_substitutes(
    senses: Sequence[Sequence[Readings]],
    word: str,
    tags: list[str],
    language: Language,
    weights: Sequence[Mapping[str, float]] = (),
) -> list[list[str]]:
    """For each sense's readings, whose POS is in `tags`, the words that most set it apart; if alone, the likeliest."""
    lemmas, shares = substitute_shares(senses)
    others = (shares.sum(1, keepdims=True) - shares) / max(1, len(tags) - 1)
    scores = shares * np.log((shares + SMOOTHING) / (others + SMOOTHING))
    for column, own in enumerate(weights):
        scores[:, column] *= [own.get(lemma, 1.0) for lemma in lemmas]
    named = []
    for column, pos in zip(scores.T, tags, strict=True):
        ranked = [lemmas[row] for row in np.argsort(-column, kind="stable")[:CANDIDATES]]
        fitting = [lemma for lemma in ranked if not _misleads(lemma, word, pos, language)] or ranked
        named.append(sorted(fitting, key=lambda lemma: not language.can_be(lemma, pos))[:SUBSTITUTES_KEPT])
    return named
