"""The model's vocabulary, seen as lemmas."""

from typing import NamedTuple

import numpy as np
import torch

from paraset.encoding.model import MaskedModel
from paraset.encoding.pieces import pieces_in_script, whole_words
from paraset.errors import ParasetError
from paraset.instances import Instance
from paraset.language.base import Language
from paraset.language.recorded import RecordedLanguage

# Of a vocabulary's words, those outside ASCII: XLM-R has over half, and RoBERTa next to none.
MULTILINGUAL_SHARE = 0.25


class _Lemmas(NamedTuple):
    names: list[str]
    """The lemma of each form."""
    tokens: dict[str, list[int]]
    """The places of the forms of each lemma."""


def is_multilingual(model: MaskedModel) -> bool:
    words = model.whole_words.values()
    return sum(not word.isascii() for word in words) > MULTILINGUAL_SHARE * len(words)


def _words_of_language(model: MaskedModel, language: Language, method: int) -> dict[int, str]:
    """Left to itself, a multilingual model proposes the target's translations."""
    if isinstance(language, RecordedLanguage):
        return whole_words(pieces_in_script(model, language), language)
    if method > 1 and is_multilingual(model):
        return {id: word for id, word in model.whole_words.items() if language.can_be(word, "")}
    return model.whole_words


class Lexicon:
    """The whole words that may be substitutes; a score for each is a vector in the order of `ids`."""

    def __init__(self, model: MaskedModel, language: Language, *, stop_words: frozenset[str], method: int = 2) -> None:
        known = _words_of_language(model, language, method)
        words = {id: word for id, word in known.items() if word.lower() not in stop_words}
        if not words:
            raise ParasetError(f"the model {model.name!r} has no whole words of the language {language.code!r}")
        self.ids = torch.tensor(list(words), device=model.device)
        self.forms = list(words.values())
        self._language = language
        self._by_pos: dict[str, _Lemmas] = {}

    def lemmas(self, pos: str) -> _Lemmas:
        if pos not in self._by_pos:
            lemmas = _Lemmas([self._language.lemma(form, pos) for form in self.forms], {})
            for place, (lemma, form) in enumerate(zip(lemmas.names, self.forms, strict=True)):
                for name in {lemma, lemma.lower(), form.lower()}:
                    lemmas.tokens.setdefault(name, []).append(place)
            self._by_pos[pos] = lemmas
        return self._by_pos[pos]

    def best(self, scores: torch.Tensor, instance: Instance, count: int) -> tuple[list[int], np.ndarray]:
        """The places and scores of the best words that are no form of the target."""
        tokens = self.lemmas(instance.pos).tokens
        own = {instance.target.lower(), *self._language.forms(instance.word, instance.pos)}
        excluded = sorted({place for form in own for place in tokens.get(form, [])})
        scores[excluded] = -torch.inf
        values, places = scores.topk(min(count, len(scores) - len(excluded)))
        return places.tolist(), values.cpu().numpy()
