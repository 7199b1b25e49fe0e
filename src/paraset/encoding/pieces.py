"""A model's tokens in a language's script: those that begin a word, and those that go on with one."""

from functools import lru_cache
from typing import NamedTuple

from paraset.encoding.model import MaskedModel
from paraset.language.recorded import RecordedLanguage


class Pieces(NamedTuple):
    """The text of each token id."""

    first: dict[int, str]
    later: dict[int, str]


@lru_cache(1)
def pieces_in_script(model: MaskedModel, language: RecordedLanguage) -> Pieces:
    """In any kind of vocabulary, a token begins a word if decoding puts a space before it."""
    decoder = model.tokenizer.backend_tokenizer
    before = model.pieces(["the"])[0]
    ids = range(min(len(model.tokenizer), model.network.config.vocab_size))
    skipped = len(decoder.decode(before))
    pieces = Pieces({}, {})
    for id, decoded in enumerate(decoder.decode_batch([[*before, id] for id in ids])):
        text = decoded[skipped:]
        if language.in_script(text.removeprefix(" ")):
            kind = pieces.first if text.startswith(" ") else pieces.later
            kind[id] = text.removeprefix(" ")
    return pieces


def whole_words(pieces: Pieces, language: RecordedLanguage) -> dict[int, str]:
    """The tokens that are words of the language. Without spaces, a word can be a token of either kind."""
    if language.record.has_spaces:
        return {id: text for id, text in pieces.first.items() if len(text) > 1 and language.can_be(text, "")}
    return {id: text for id, text in (pieces.first | pieces.later).items() if language.can_be(text, "")}
