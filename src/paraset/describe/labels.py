"""Naming senses by their most distinctive substitutes."""

import re
from collections import defaultdict
from functools import cache

import numpy as np

from paraset.language.base import Language, is_caption_word
from paraset.locations import WORKFLOW
from paraset.senses.points import Points

SUBSTITUTES_KEPT = 12
CANDIDATES = 60
SMOOTHING = 0.002
NEGATIONS = ("un", "in", "im", "il", "ir", "non", "dis", "anti")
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


@cache
def _opposites() -> dict[str, set[str]]:
    opposites: dict[str, set[str]] = defaultdict(set)
    for line in (WORKFLOW / "resources/opposites.txt").read_text(encoding="utf-8").splitlines()[1:]:
        left, right = (side.split() for side in line.split("|"))
        for words, others in ((left, right), (right, left)):
            for word in words:
                opposites[word].update(others)
    return dict(opposites)


def _is_opposite(candidate: str, word: str) -> bool:
    negated = any(candidate == prefix + word or word == prefix + candidate for prefix in NEGATIONS)
    return negated or candidate in _opposites().get(word, ())


def _misleads(candidate: str, word: str, pos: str, language: Language) -> bool:
    """Whether a substitute would be a poor name for any sense of `word`."""
    if candidate.lower() == word.lower():
        return True
    if language.code != "en":
        return is_caption_word(candidate)
    is_comparative = pos != "n" and language.lemma(candidate, "a") != candidate
    return candidate in EMPTY_WORDS or is_comparative or _is_opposite(candidate, word.lower())


def substitute_shares(centroids: Points) -> tuple[list[str], np.ndarray]:
    """Every substitute, and a matrix of its share in each centroid."""
    count = len(centroids[0].states)
    weights: dict[str, np.ndarray] = defaultdict(lambda: np.zeros(count))
    for block in centroids:
        used = np.unique(block.roots.indices)
        for lemma, roots in zip(block.lemmas[used].tolist(), block.roots[:, used].toarray().T, strict=True):
            weights[lemma] += roots**2
    shares = np.array(list(weights.values())).reshape(-1, count)
    return list(weights), shares / np.maximum(shares.sum(0), 1e-12)


def distinctive_substitutes(centroids: Points, word: str, tags: list[str], language: Language) -> list[list[str]]:
    """For each centroid, whose POS is in `tags`, the words that most set it apart; for a lone one, the likeliest."""
    lemmas, shares = substitute_shares(centroids)
    others = (shares.sum(1, keepdims=True) - shares) / max(1, len(tags) - 1)
    scores = shares * np.log((shares + SMOOTHING) / (others + SMOOTHING))
    named = []
    for column, pos in zip(scores.T, tags, strict=True):
        ranked = [lemmas[row] for row in np.argsort(-column, kind="stable")[:CANDIDATES]]
        fitting = [lemma for lemma in ranked if not _misleads(lemma, word, pos, language)] or ranked
        named.append(sorted(fitting, key=lambda lemma: not language.can_be(lemma, pos))[:SUBSTITUTES_KEPT])
    return named
