"""From a score for every word form in a vocabulary to lemmas: a lemma scores as its best form."""

import re
from functools import cache

import numpy as np

from paraset.formats.vectors import Vectors
from paraset.instances import Instance
from paraset.language.base import Language
from paraset.substitutes.generator import Substitutes

WORD = re.compile(r"[^\W\d_]+(?:[-'][^\W\d_]+)*")
FORMS_PER_LEMMA = 8


class Vocabulary:
    def __init__(self, words: Vectors, language: Language) -> None:
        self._words = words
        self._language = language
        self._not_words = np.flatnonzero([not WORD.fullmatch(token) for token in words.tokens])
        self._rows_of = cache(self._find_forms)

    def _find_forms(self, lemma: str, pos: str) -> list[int]:
        rows = (self._words.rows.get(form) for form in self._language.forms(lemma, pos))
        return sorted(row for row in rows if row is not None)

    def target_row(self, instance: Instance) -> int | None:
        """The target's own row, or else that of its commonest known form."""
        known = self._rows_of(instance.word, instance.pos)
        return self._words.rows.get(instance.target.lower(), known[0] if known else None)

    def substitutes(self, instance: Instance, scores: np.ndarray | None, top: int) -> Substitutes:
        """Proposes the best lemmas and ranks the candidates, unknown ones last.

        `scores` has one for each word form, and is None where nothing is known of the instance.
        """
        if scores is None:
            return Substitutes(instance.id, {}, list(instance.candidates))
        best = {word: scores[self._rows_of(word, instance.pos)].max(initial=-np.inf) for word in instance.candidates}
        scores[self._not_words] = -np.inf
        scores[self._rows_of(instance.word, instance.pos)] = -np.inf
        count = min(len(scores), top * FORMS_PER_LEMMA)
        rows = np.argpartition(scores, -count)[-count:]
        proposed: dict[str, float] = {}
        for row in rows[np.lexsort((rows, -scores[rows]))]:
            form = self._words.tokens[row]
            lemma = self._language.lemma(form, instance.pos)
            if len(proposed) == top or scores[row] == -np.inf:
                break
            if lemma != instance.word.lower() and form != instance.target.lower():
                proposed.setdefault(lemma, round(float(scores[row]), 5))
        return Substitutes(instance.id, proposed, sorted(best, key=lambda word: -best[word]))
