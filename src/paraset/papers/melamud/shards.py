"""Dealing a corpus into shards of equal size. A shard's line is a JSON text, or a parsed sentence."""

import gzip
import json
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path

from paraset.corpus.conll import CONLL_SUFFIXES, read_conll
from paraset.corpus.plain_text import MOST_CHARACTERS, read_passages
from paraset.errors import ParasetError
from paraset.formats.files import PathLike, files_under, suffix_of
from paraset.formats.scratch import scratch_folder
from paraset.papers.melamud.open_english import CORPORA, read_open_corpus


def read_corpus(sources: Iterable[str], nltk_data: Path | None, encoding: str) -> Iterator[str | list]:
    for source in sources:
        if source in CORPORA and nltk_data:
            yield from read_open_corpus(source, nltk_data)
            continue
        for path in files_under([source]):
            if suffix_of(path) in CONLL_SUFFIXES:
                yield from ([token[:5] for token in sentence.tokens] for sentence in read_conll(path, encoding))
            else:
                for _, text in read_passages(path, encoding):
                    yield from textwrap.wrap(text, MOST_CHARACTERS) if len(text) > MOST_CHARACTERS else [text]


def _deal(passages: Iterable[str | list], paths: Sequence[Path]) -> None:
    with ExitStack() as stack:
        raw = [stack.enter_context(open(path, "wb")) for path in paths]
        shards = [stack.enter_context(gzip.GzipFile("", "wb", 1, file, mtime=0)) for file in raw]
        count = 0
        for count, passage in enumerate(passages, 1):
            shards[count % len(shards)].write(f"{json.dumps(passage)}\n".encode())
        if not count:
            raise ParasetError("the training corpus has no text")


def write_shards(passages: Iterable[str | list], paths: Sequence[PathLike]) -> None:
    # One scratch folder for all, since a lock for each of hundreds of shards could pass the limit on open files.
    with scratch_folder(Path(paths[0]).parent) as folder:
        staged = [folder / str(number) for number in range(len(paths))]
        _deal(passages, staged)
        for file, path in zip(staged, paths, strict=True):
            Path(path).parent.mkdir(parents=True, exist_ok=True)
            file.replace(path)
