"""Choosing each sense's definition from a wordnet, where one fits."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy.optimize import linear_sum_assignment

from paraset.encoding.encoder import Logistic
from paraset.encoding.passages import definition_passage
from paraset.encoding.window import Window
from paraset.language.base import Language
from paraset.language.wordnet import FILE_SUFFIXES, FOLDER_IN_NLTK_DATA, Synset, WordNet
from paraset.retrieval.cache import folder_of, retrieve_checked
from paraset.retrieval.sources import load_sources
from paraset.senses.entry import Entry, Sense

SOURCE = "WordNet 3.0"
# These are in logits. WordNet lists a word's frequent senses first, so a large sense leans to those.
RANK_WEIGHT = 0.6
LEAST_FIT = -1.5


@dataclass
class DefinitionChooser:
    wordnet: WordNet
    encode: Callable[[Sequence[Window]], np.ndarray]
    fits_definition: Logistic

    def _synsets(self, headword: str, pos: str) -> list[Synset]:
        classes = [one for one in FILE_SUFFIXES if pos in ("", one)]
        synsets = [synset for one in classes for synset in self.wordnet.senses(headword, one)]
        # Stephen Crane is WordNet's first crane.
        return [synset for synset in synsets if not (headword.islower() and headword.title() in synset.words)]

    def _choose(self, word: str, senses: list[Sense], synsets: list[Synset], uses: int) -> None:
        """No two senses get one definition."""
        expression = senses[0].expression
        passages = [definition_passage(word, one.definition, one.words, expression) for one in synsets]
        fits = self.fits_definition.logits(np.array([sense.vector for sense in senses]) @ self.encode(passages).T)
        shares = np.array([sense.size for sense in senses]) / uses
        scores = fits - RANK_WEIGHT * np.outer(np.sqrt(shares), np.log(np.arange(1, len(synsets) + 1)))
        gains = np.maximum(scores - LEAST_FIT, 0) * np.sqrt(shares)[:, None]
        for row, column in zip(*linear_sum_assignment(gains, maximize=True), strict=True):
            if gains[row, column] > 0:
                senses[row].definition = senses[row].gloss = synsets[column].definition
                senses[row].definition_source = SOURCE

    def define(self, entry: Entry, senses: Sequence[Sense]) -> None:
        """Gives those of the entry's `senses` a definition for which one of their own POS fits."""
        uses = max(1, sum(sense.size for sense in entry.senses))
        for pos, expression in dict.fromkeys((sense.pos, sense.expression) for sense in senses):
            alike = [sense for sense in senses if (sense.pos, sense.expression) == (pos, expression)]
            # A wordnet files `in charge` under the POS of the whole phrase.
            synsets = self._synsets(expression, "") if expression else self._synsets(entry.word, pos)
            if synsets:
                self._choose(entry.word, alike, synsets, uses)


def choose_wordnet(wanted: bool | None, language: Language, cache: Path) -> tuple[WordNet | None, list[str]]:
    """Give the wordnet that definitions come from, if there is to be one, and any notes."""
    if wanted is False:
        return None, []
    if language.code != "en":
        return None, ["glosses are for English only"] if wanted else []
    if wanted is None and not (folder_of(load_sources()["nltk_data"], cache) / FOLDER_IN_NLTK_DATA).is_dir():
        return None, ["--glosses suggests a WordNet definition for each sense, after a download of 496 MB"]
    return WordNet(retrieve_checked("nltk_data", cache, FOLDER_IN_NLTK_DATA)), []
