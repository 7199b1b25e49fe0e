"""Substitutes of two pieces: a short second pass goes on from the best first pieces, and a dictionary checks the words.

Two masks filled at once, each without regard to the other, give mostly odd words that happen to exist.
"""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

import torch

from paraset.encoding.model import MaskedModel, ModelInput
from paraset.encoding.output_layer import NarrowedModel
from paraset.encoding.pieces import Pieces, pieces_in_script
from paraset.language.recorded import RecordedLanguage

FIRST_PIECES = 10
SECOND_PIECES = 15
# On each side. The first piece has seen the whole window, and what follows it depends mostly on the target.
CONTEXT_TOKENS = 6


class Beginnings(NamedTuple):
    """The best first pieces for one use, and the input that has a branch for each."""

    texts: list[str]
    log_probabilities: list[float]
    input: ModelInput


class Completer:
    def __init__(self, model: MaskedModel, language: RecordedLanguage, pieces: Pieces) -> None:
        self._model = model
        self._language = language
        self._pieces = pieces
        self.first_ids = torch.tensor(list(pieces.first), device=model.device)
        self._later_texts = list(pieces.later.values())
        self._narrowed = NarrowedModel(model, torch.tensor(list(pieces.later), device=model.device))

    @classmethod
    def for_language(cls, model: MaskedModel, language: RecordedLanguage) -> "Completer | None":
        """None if there is no dictionary to tell words from junk, or the model has no pieces to join."""
        dictionary = language.dictionary
        if not dictionary:
            return None
        pieces = pieces_in_script(model, language)
        first = {
            id: text for id, text in pieces.first.items() if dictionary.begins_lemma(text) or language.can_be(text, "")
        }
        later = {id: text for id, text in pieces.later.items() if text == text.lower()}
        return cls(model, language, Pieces(first, later)) if first and later else None

    def begin(self, mirrored: ModelInput, log_probabilities: torch.Tensor) -> Beginnings:
        """`mirrored`'s last branch starts with two masks; `log_probabilities` are of `first_ids` at the first."""
        scores, places = log_probabilities.topk(min(FIRST_PIECES, len(self.first_ids)))
        first_pieces = self.first_ids[places].tolist()
        ids = mirrored.ids
        pattern = mirrored.branches[-1]
        left = [ids[0], *ids[1 : mirrored.target.start][-CONTEXT_TOKENS:]]
        right = [*ids[mirrored.target.stop : -1][:CONTEXT_TOKENS], ids[-1]]
        masks = range(len(left), len(left) + 2)
        short = self._model.fitted(ModelInput(left + pattern + right, masks, [masks.start]))
        branches = [[piece, self._model.tokenizer.mask_token_id] for piece in first_pieces]
        read = [len(short.ids) + 2 * number + 1 for number in range(len(branches))]
        texts = [self._pieces.first[piece] for piece in first_pieces]
        return Beginnings(texts, scores.tolist(), ModelInput(short.ids, short.target, read, branches))

    def _is_substitute(self, word: str) -> bool:
        return word.lower() not in self._language.stop_words and self._language.can_be(word, "")

    def complete(self, beginnings: Mapping[int, Beginnings]) -> Iterator[tuple[int, list[tuple[str, float]]]]:
        """Each key with its words and their log probabilities."""
        keys = list(beginnings)
        for index, output in self._narrowed.run([beginnings[key].input for key in keys]):
            begun = beginnings[keys[index]]
            seconds = output.logits.float().log_softmax(1)
            scores, places = seconds.topk(min(SECOND_PIECES, len(self._later_texts)))
            words = []
            for row, first in enumerate(begun.texts):
                for score, place in zip(scores[row].tolist(), places[row].tolist(), strict=True):
                    words.append((first + self._later_texts[place], begun.log_probabilities[row] + score))
            yield keys[index], [(word, score) for word, score in words if self._is_substitute(word)]
