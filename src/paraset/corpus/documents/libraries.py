"""Calling the libraries that read documents, so that whatever goes wrong is a message."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Any

from paraset.corpus.source import Source
from paraset.errors import ParasetError, error_at
from paraset.formats.files import read_chunks

LARGEST_DOCUMENT = 50_000_000


def extra_library(module: str, source: Source) -> Any:
    """A library that only the extra `documents` installs."""
    try:
        return import_module(module)
    except ImportError:
        cause = f"reading it needs {module.partition('.')[0]}; install the extra with: pip install 'paraset[documents]'"
        raise error_at(source.path, None, cause) from None


@contextmanager
def reporting_faults(source: Source, kind: str) -> Iterator[None]:
    """Given a damaged file, these libraries raise errors of every type."""
    try:
        yield
    except (ParasetError, PermissionError):
        raise
    except Exception as error:
        detail = str(error).partition("\n")[0][:200] or type(error).__name__
        raise error_at(source.path, None, f"not {kind}, or a damaged one ({detail})") from None


def whole_text(source: Source) -> str:
    """For a library that can't stream."""
    chunks = []
    size = 0
    for chunk in read_chunks(source.path, source.encoding):
        chunks.append(chunk)
        size += len(chunk)
        if size > LARGEST_DOCUMENT:
            raise error_at(source.path, None, f"a document may have {LARGEST_DOCUMENT:,} characters; split it")
    return "".join(chunks)
