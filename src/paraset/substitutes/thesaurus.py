"""The words that WordNet relates to a target, weighted by how well each of its senses suits the context."""

import re
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from paraset.instances import Instance
from paraset.language.base import Language
from paraset.language.wordnet import Synset, WordNet
from paraset.substitutes.grammar import words_in_phrase

# What a relation at full strength adds to a word's score from the first pass, for the shortlist.
RELATION_BONUSES = {"synonym": 11, "broader": 9, "narrower": 9, "sister": 3, "in_definition": 4, "antonym": -9}
IN_WORDNET_BONUS = 6
FROM_WORDNET = (*RELATION_BONUSES, "in_wordnet", "polysemy", "phrase")
POOR_SCORE = -12.0
LONG_WORDS_SHARE = 0.25
MOST_PHRASE_WORDS = 3
SUPPORTING_WORDS = 3
SUPPORT_WEIGHT = 0.3
PLAIN_WORDS = re.compile(r"[a-z]+(?:[ -][a-z]+)*")

Score = Callable[[str], float | None]
"""A lemma's score in the first pass, or None if no form of it is a single token."""
Neighbours = dict[str, dict[str, float]]
"""Of one sense: each relation, then its words, each with a weight that is 1 if this is the word's commonest sense."""


@dataclass
class Relatives:
    """The words related to the target of one use."""

    strengths: dict[str, np.ndarray]
    """Each word's strength in each relation, from 0 to 1."""
    score: Score
    sense_count: Callable[[str], int]

    def _strengths(self, word: str) -> np.ndarray:
        return self.strengths.get(word, np.zeros(len(RELATION_BONUSES)))

    def features(self, word: str) -> list[float]:
        """The word's values for FROM_WORDNET."""
        senses = self.sense_count(word)
        return [*self._strengths(word), senses > 0, np.log1p(senses), " " in word]

    def shortlist(self, proposals: list[str], count: int) -> list[str]:
        """The best `count` of the model's proposals and the relatives, and then the best that the model can't score."""
        bonuses = np.array(list(RELATION_BONUSES.values()))
        scored = {}
        unscored = {}
        for word in dict.fromkeys([*proposals, *self.strengths]):
            bonus = self._strengths(word) @ bonuses + IN_WORDNET_BONUS * (self.sense_count(word) > 0)
            if (score := self.score(word)) is None:
                unscored[word] = bonus
            else:
                scored[word] = score + bonus
        return _highest(scored, count) + _highest(unscored, round(LONG_WORDS_SHARE * count))


def _highest(scores: dict[str, float], count: int) -> list[str]:
    return sorted(scores, key=lambda word: -scores[word])[:count]


def _support(sense: Neighbours, lemma: str, score: Score) -> float:
    """How well a sense suits the context: the mean score of the best of its nearest words."""
    nearest = {*sense["synonym"], *sense["broader"], *sense["in_definition"]} - {lemma}
    scores = [known for known in map(score, nearest) if known is not None] + [POOR_SCORE] * SUPPORTING_WORDS
    return float(np.mean(sorted(scores)[-SUPPORTING_WORDS:]))


class Thesaurus:
    def __init__(self, wordnet: WordNet, language: Language) -> None:
        self._wordnet = wordnet
        self._language = language
        self._synsets = lru_cache(2**16)(lambda lemma, pos: wordnet.senses(lemma, pos) if pos else [])
        self._neighbours = lru_cache(2**12)(self._find_neighbours)

    def _members(self, synsets: list[Synset], pos: str) -> dict[str, float]:
        """The synsets' words with their weights, without names and long phrases."""
        members: dict[str, float] = {}
        for synset in synsets:
            for word in synset.words:
                if PLAIN_WORDS.fullmatch(word) and len(word.split()) <= MOST_PHRASE_WORDS:
                    rank = self._synsets(word, pos).index(synset) + 1
                    members[word] = max(members.get(word, 0), rank**-0.5)
        return members

    def _find_neighbours(self, sense: Synset, pos: str) -> Neighbours:
        linked = self._wordnet.linked
        language = self._language
        # Adjectives have similar senses (&, ^) in place of hypernyms (@) and hyponyms (~). Verbs also have groups ($).
        broader = linked(sense, "@&^$")
        sisters = [sister for parent in broader for sister in linked(parent, "~&") if sister != sense]
        defining = [word for word in re.findall("[a-z]+", sense.definition) if word not in language.stop_words]
        return {
            "synonym": self._members([sense], pos),
            "broader": self._members(broader, pos),
            "narrower": self._members(linked(sense, "~"), pos),
            "sister": self._members(sisters, pos),
            "in_definition": {language.lemma(word, pos): 1.0 for word in defining if language.can_be(word, pos)},
            "antonym": self._members(linked(sense, "!"), pos),
        }

    def relatives(self, use: Instance, score: Score) -> Relatives:
        """Gathers the relatives of all the target's senses. A sense counts more if it is common and suits the use."""
        lemma = use.word.lower()
        senses = [self._neighbours(sense, use.pos) for sense in self._synsets(lemma, use.pos)]
        weights = [np.exp(SUPPORT_WEIGHT * _support(one, lemma, score)) / rank for rank, one in enumerate(senses, 1)]
        total = sum(weights)
        sums: dict[str, np.ndarray] = defaultdict(lambda: np.zeros(len(RELATION_BONUSES)))
        for sense, sense_weight in zip(senses, weights, strict=True):
            for column, relation in enumerate(RELATION_BONUSES):
                for word, word_weight in sense[relation].items():
                    sums[word][column] += sense_weight / total * word_weight
        own = {use.target.lower(), *self._language.forms(lemma, use.pos), *words_in_phrase(use)}
        strengths = {word: np.sqrt(row) for word, row in sums.items() if word not in own}
        return Relatives(strengths, score, lambda word: len(self._synsets(word, use.pos)))
