"""Dependency parsing with spaCy."""

import json
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby
from pathlib import Path
from typing import Any

from paraset.corpus.conll import Token
from paraset.formats.files import PathLike, read_lines
from paraset.instances import Instance
from paraset.language.spacy_models import LEMMA_PARTS, load_spacy_model

BATCH_TEXTS = 64
REACH_CHARACTERS = 500


@lru_cache(1)
def _load_parser(model: Path) -> Any:
    return load_spacy_model(model, ["tagger", *LEMMA_PARTS])


class Parser:
    """Parses English. The model is loaded on first use, so that a corpus that is already parsed never needs it."""

    def __init__(self, model: Path) -> None:
        self._model = model

    def _documents(self, texts: Iterable[str]) -> Iterator[Any]:
        return _load_parser(self._model).pipe(texts, batch_size=BATCH_TEXTS)

    def sentences(self, texts: Iterable[str]) -> Iterator[list[Token]]:
        for document in self._documents(" ".join(text.split()) for text in texts):
            yield from map(_tokens, document.sents)

    def targets(self, instances: list[Instance]) -> Iterator[tuple[list[Token], int]]:
        """Each instance's parsed sentence, and the index of the target in it."""
        spaced = [
            Instance.between(
                use.id,
                use.word,
                use.pos,
                use.text[max(0, use.start - REACH_CHARACTERS) : use.start],
                use.target,
                use.text[use.end : use.end + REACH_CHARACTERS],
            )
            for use in instances
        ]
        for use, document in zip(spaced, self._documents(use.text for use in spaced), strict=True):
            target = document.char_span(use.start, use.end, alignment_mode="expand").root
            yield _tokens(target.sent), target.i - target.sent.start


def _tokens(sentence: Any) -> list[Token]:
    first = sentence.start
    return [Token(word.text, 0 if word.head.i == word.i else word.head.i - first + 1, word.dep_) for word in sentence]


def _as_parsed(sentences: Iterable[list]) -> Iterator[list[Token]]:
    return ([Token(*token) for token in tokens] for tokens in sentences)


def parse_shard(shard: PathLike, parser: Parser) -> Iterator[list[Token]]:
    passages = (json.loads(line) for _, line in read_lines(shard))
    for is_text, run in groupby(passages, lambda passage: isinstance(passage, str)):
        to_sentences = parser.sentences if is_text else _as_parsed
        yield from to_sentences(run)
