"""From the word forms that a model proposes to a use's substitutes, which are lemmas other than the target's."""

from collections.abc import Iterable, Sequence
from functools import cache

import numpy as np

from paraset.encoding.readings import Readings, WindowReading
from paraset.instances import Instance
from paraset.language.base import Language
from paraset.settings import Reading

PARTS_OF_SPEECH = "nvar"
VOTING_FORMS = 30


class Lemmatiser:
    def __init__(self, language: Language, settings: Reading) -> None:
        self._settings = settings
        self._language = language
        self._candidate = cache(self._find_candidate)
        self._forms = cache(language.forms)
        self._parts_of_speech = cache(lambda form: [pos for pos in PARTS_OF_SPEECH if language.can_be(form, pos)])

    def pos_of(self, use: Instance, reading: WindowReading) -> str:
        """The use's own POS, or else the one that most of its best substitutes can have."""
        if use.pos or self._settings.method == 1:
            return use.pos
        votes = dict.fromkeys(self._parts_of_speech(use.target.lower()) or PARTS_OF_SPEECH, 0.0)
        for form in reading.forms[:VOTING_FORMS]:
            possible = self._parts_of_speech(form)
            for pos in votes.keys() & possible:
                votes[pos] += 1 / len(possible)
        best, *others = sorted(votes, key=lambda pos: -votes[pos])
        # A language with no lexicon lets every form be anything, and so all votes are equal.
        return "" if others and votes[best] == votes[others[0]] else best

    def _may_stand_for(self, lemma: str, pos: str) -> bool:
        """False for a word that the lexicon has only with other parts of speech, as "or even *less*" for a noun."""
        if not pos or self._settings.method == 1:
            return True
        possible = self._parts_of_speech(lemma)
        return pos in possible or not possible

    def _find_candidate(self, form: str, pos: str) -> tuple[str, tuple[str, ...]]:
        """The form's lemma, and both in lower case if the lemma may be a substitute."""
        lemma = self._language.lemma(form, pos)
        return lemma, (form.lower(), lemma.lower()) if self._may_stand_for(lemma, pos) else ()

    def _substitutes(self, use: Instance, pos: str, reading: WindowReading) -> tuple[list[str], np.ndarray]:
        own = {use.target.lower(), *self._forms(use.word, use.pos)}
        candidates = [self._candidate(form, pos) for form in reading.forms]
        ranks = [rank for rank, (_, spellings) in enumerate(candidates) if spellings and own.isdisjoint(spellings)]
        ranks = ranks[: self._settings.top] or [0]
        return [candidates[rank][0] for rank in ranks], reading.logits[ranks]

    def readings(self, uses: Sequence[Instance], read: Iterable[WindowReading]) -> Readings:
        """`read` has one reading for each use, in order."""
        numbers: dict[str, int] = {}
        substitutes = np.zeros((len(uses), self._settings.top), np.int32)
        logits = np.full(substitutes.shape, -np.inf, np.float16)
        states = []
        layers = []
        pieces = []
        tags = []
        vectors = []
        for row, (use, reading) in enumerate(zip(uses, read, strict=True)):
            pos = self.pos_of(use, reading)
            lemmas, scores = self._substitutes(use, pos, reading)
            found = [numbers.setdefault(lemma, len(numbers)) for lemma in lemmas]
            substitutes[row] = found + found[-1:] * (self._settings.top - len(found))
            logits[row, : len(found)] = scores - scores[0]
            states.append(reading.state)
            layers.append(reading.layers)
            pieces.append(reading.pieces)
            tags.append(pos)
            vectors.append(reading.vector)
        return Readings(
            lemmas=np.array(list(numbers), str),
            substitutes=substitutes,
            logits=logits,
            states=np.array(states, np.float16),
            layers=np.array(layers, np.float16),
            pieces=np.array(pieces, np.int32),
            pos=np.array(tags, str),
            vectors=np.array(vectors, np.float16),
            in_sentence=np.array([len(vector) > 0 for vector in vectors], bool),
        )
