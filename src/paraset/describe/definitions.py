"""Choosing each sense's definition from a wordnet, where one fits."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy.optimize import linear_sum_assignment
from scipy.special import softmax

from paraset.encoding.encoder import Logistic
from paraset.encoding.passages import definition_passage
from paraset.encoding.window import Window
from paraset.errors import ParasetError
from paraset.language.wordnet import FILE_SUFFIXES, Synset, WordNet
from paraset.language.wordnets import PRINCETON, PROJECTS, NamedWordNet, obtain_wordnet
from paraset.senses.entry import Entry, Sense

# These two are in logits. WordNet lists a word's frequent senses first, so a large sense leans to those.
RANK_WEIGHT = 1.3
FIT_OF_NONE = -1.2
SHARPNESS = 1.5
LEAST_PROBABILITY = 0.26

Fit = Callable[[Sequence[Sense], Sequence[Window]], np.ndarray]
"""Gives senses by definitions: the logit that each fits."""


def fit_by(encode: Callable[[Sequence[Window]], np.ndarray], fits_definition: Logistic) -> Fit:
    return lambda senses, passages: fits_definition.logits(
        np.array([one.vector for one in senses]) @ encode(passages).T
    )


def synsets_of(wordnet: WordNet, word: str, pos: str, expression: str = "") -> dict[Synset, int]:
    """What a sense may be, each with its rank in its POS. A wordnet files `in charge` under the whole phrase's POS."""
    headword = expression or word
    ranks: dict[Synset, int] = {}
    for one in FILE_SUFFIXES:
        if expression or pos in ("", one):
            synsets = wordnet.senses(headword, one)
            # Stephen Crane is WordNet's first crane.
            alike = [synset for synset in synsets if headword in synset.words or not headword.islower()]
            ranks |= {synset: rank for rank, synset in enumerate(alike or synsets, 1)}
    return ranks


@dataclass
class DefinitionChooser:
    source: NamedWordNet
    fit: Fit

    def _choose(self, entry: Entry, senses: list[Sense], ranks: dict[Synset, int]) -> None:
        """Each definition competes with the others and with having none. No two senses get the same."""
        synsets = list(ranks)
        passages = [definition_passage(entry.word, one.definition, one.words, senses[0].expression) for one in synsets]
        alike = (one for one in entry.senses if (one.pos, one.expression) == (senses[0].pos, senses[0].expression))
        shares = np.array([sense.size for sense in senses]) / max(1, sum(sense.size for sense in alike))
        scores = self.fit(senses, passages)
        if self.source.name == PRINCETON:
            scores = scores - RANK_WEIGHT * np.outer(shares, np.log(list(ranks.values())))
        probabilities = softmax(SHARPNESS * np.column_stack([scores, np.full(len(senses), FIT_OF_NONE)]), axis=1)
        gains = np.maximum(probabilities[:, :-1] - LEAST_PROBABILITY, 0) * np.sqrt(shares)[:, None]
        for row, column in zip(*linear_sum_assignment(gains, maximize=True), strict=True):
            if gains[row, column] > 0:
                senses[row].definition = senses[row].gloss = synsets[column].definition
                senses[row].definition_source = self.source.name

    def define(self, entry: Entry, senses: Sequence[Sense]) -> None:
        """Gives those of the entry's `senses` a definition for which one of their own POS fits."""
        for pos, expression in dict.fromkeys((sense.pos, sense.expression) for sense in senses):
            alike = [sense for sense in senses if (sense.pos, sense.expression) == (pos, expression)]
            family = [one for sense in entry.senses for one in sense.with_descendants()]
            taken = {"", *(one.definition for one in family), *(one.gloss for one in family)}
            ranks = synsets_of(self.source.wordnet, entry.word, pos, expression)
            if free := {synset: rank for synset, rank in ranks.items() if synset.definition not in taken}:
                self._choose(entry, alike, free)


def choose_wordnet(wanted: bool | None, code: str, cache: Path) -> tuple[NamedWordNet | None, list[str]]:
    """Give the wordnet that definitions come from, if there is to be one, and any notes."""
    if wanted is False or (wanted is None and code not in PROJECTS):
        return None, []
    try:
        return obtain_wordnet(code, cache, insist=bool(wanted)), []
    except ParasetError as error:
        remedy = "" if wanted else "; --glosses tries again"
        return None, [f"no definitions were chosen, since {error}{remedy}"]
