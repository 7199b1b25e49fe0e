"""Vectors for any word or phrase, from a masked language model's input embeddings."""

from collections.abc import Sequence

import torch
from torch.nn.functional import embedding_bag, normalize

from paraset.encoding.model import MaskedModel
from paraset.language.base import Language
from paraset.language.recorded import RecordedLanguage

MOST_PIECES = 8


class WordVectors:
    """All vectors are centred on the vocabulary's mean, without a centred copy of the whole table being made."""

    def __init__(self, model: MaskedModel, language: Language) -> None:
        self._model = model
        self._has_spaces = not isinstance(language, RecordedLanguage) or language.record.has_spaces
        self._table = model.network.get_input_embeddings().weight.detach().float()
        self._centre = self._table.mean(0)
        squares = self._table.norm(dim=1).square() - 2 * self._table @ self._centre + self._centre @ self._centre
        self._centred_lengths = squares.clamp(min=1e-12).sqrt()
        self._known_pieces: dict[str, list[int]] = {}

    def pieces(self, words: Sequence[str]) -> list[list[int]]:
        """Each word's token ids: at least one, and at most MOST_PIECES."""
        new = [word for word in words if word not in self._known_pieces]
        for word, pieces in zip(new, self._model.pieces(new), strict=True):
            # The space before a word is a piece of its own in Chinese, say, whose text has none.
            if not self._has_spaces and not self._model.tokenizer.decode(pieces[:1]).strip():
                pieces = pieces[1:]
            self._known_pieces[word] = pieces[:MOST_PIECES] or [self._model.tokenizer.mask_token_id]
        return [self._known_pieces[word] for word in words]

    def of(self, forms: Sequence[str], lemmas: Sequence[str]) -> torch.Tensor:
        """A unit vector for each word: the mean over the pieces of its form and of its lemma."""
        bags = [form + lemma for form, lemma in zip(self.pieces(forms), self.pieces(lemmas), strict=True)]
        offsets = torch.tensor([0, *map(len, bags[:-1])], device=self._model.device).cumsum(0)
        ids = torch.tensor([id for bag in bags for id in bag], device=self._model.device)
        return normalize(embedding_bag(ids, self._table, offsets) - self._centre)

    def cosines(self, vectors: torch.Tensor, ids: torch.Tensor) -> torch.Tensor:
        """The cosines of unit vectors (rows) with the tokens `ids` (columns)."""
        products = (vectors @ self._table.T)[:, ids] - (vectors @ self._centre)[:, None]
        cosines: torch.Tensor = products / self._centred_lengths[ids]
        return cosines
