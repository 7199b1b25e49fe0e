"""Bounded reading of text files, and atomic writing."""

import gzip
import io
import os
import re
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from paraset.errors import ParasetError, error_at
from paraset.formats.compressed import PathLike, open_bytes, uncompressed_name
from paraset.formats.scratch import scratch_folder

MAX_LINE_CHARACTERS = 1_000_000
CHUNK_CHARACTERS = 2**18
DEFAULT_ENCODING = "utf-8-sig"
# COHA writes a null character as the whole of an unknown lemma or tag.
STRAY_NULL = re.compile(r"(?<!\t)\0|\0(?![\t\r\n]|$)")


def suffix_of(path: PathLike) -> str:
    """The lower-case suffix, looking past that of a compression."""
    return Path(uncompressed_name(path)).suffix.lower()


@contextmanager
def _opened(path: PathLike, encoding: str, errors: str, newline: str | None) -> Iterator[TextIO]:
    """Open a plain or compressed file as text, and turn the faults of reading it into messages."""
    try:
        with open_bytes(path) as raw, io.TextIOWrapper(raw, encoding, errors, newline) as file:
            yield file
    except UnicodeError:
        raise _wrong_encoding(path, None, encoding) from None
    except LookupError:
        raise error_at(path, None, f"unknown --encoding {encoding!r}") from None


def _wrong_encoding(path: PathLike, line: int | None, encoding: str) -> ParasetError:
    cause = f"not {encoding.removesuffix('-sig')} text; name its encoding with --encoding (cp1252, utf-16...)"
    return error_at(path, line, cause)


def _check_text(path: PathLike, first_line: int, text: str, encoding: str) -> None:
    if "\0" in text and (stray := STRAY_NULL.search(text)):
        line = first_line + text.count("\n", 0, stray.start())
        cause = "this is a binary file, or UTF-16 text that needs --encoding utf-16, or text with a stray NUL character"
        raise error_at(path, line, cause)
    try:
        # Undecodable bytes arrive as surrogates, so that the error can name their line.
        if not text.isascii():
            text.encode()
    except UnicodeEncodeError as error:
        raise _wrong_encoding(path, first_line + text.count("\n", 0, error.start), encoding) from None


def read_lines(
    path: PathLike,
    encoding: str = DEFAULT_ENCODING,
    *,
    errors: str = "surrogateescape",
    longest: int = MAX_LINE_CHARACTERS,
) -> Iterator[tuple[int, str]]:
    """Stream a plain or compressed file as (line number, line with its ending)."""
    number = 0
    with _opened(path, encoding, errors, newline="") as file:
        while line := file.readline(longest + 1):
            number += 1
            if len(line) > longest:
                raise error_at(path, number, f"a line may have at most {longest:,} characters")
            if "\0" in line or not line.isascii():
                _check_text(path, number, line, encoding)
            yield number, line


def read_chunks(path: PathLike, encoding: str = DEFAULT_ENCODING) -> Iterator[str]:
    """Stream a plain or compressed file in pieces of a fixed size. Every line ends in `\\n`, and has any length."""
    line = 1
    with _opened(path, encoding, "surrogateescape", newline=None) as file:
        while chunk := file.read(CHUNK_CHARACTERS):
            _check_text(path, line, chunk, encoding)
            line += chunk.count("\n")
            yield chunk


def files_under(paths: Iterable[PathLike]) -> list[Path]:
    """The named files, and the visible files below the named folders in sorted order."""
    found: list[Path] = []
    for path in map(Path, paths):
        if path.is_dir():
            below = (file for file in sorted(path.rglob("*")) if file.is_file())
            found += (file for file in below if not any(part[0] == "." for part in file.relative_to(path).parts))
        elif path.exists():
            found.append(path)
        else:
            raise error_at(path, None, "no such file or folder")
    return list(dict.fromkeys(found))


@contextmanager
def atomic(path: PathLike) -> Iterator[Path]:
    """Yield a scratch path, for a file or a folder, that becomes `path` only on success."""
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    folder = None
    try:
        with scratch_folder(path.parent) as folder:
            scratch = folder / path.name
            yield scratch
            if scratch.is_dir() and path.is_dir():
                shutil.rmtree(path)
            os.replace(scratch, path)
    except OSError as error:
        # The message names the user's path, and never the scratch path.
        if folder is None or error.filename is None or str(folder) in str(error.filename):
            raise OSError(error.errno, error.strerror or f"can't be written ({error})", str(path)) from error
        raise


def write_lines(path: PathLike, lines: Iterable[str]) -> None:
    """Write UTF-8 lines atomically, gzipped if the name ends in `.gz`."""
    with atomic(path) as scratch, open(scratch, "wb") as raw:
        packed = str(path).endswith(".gz")
        with gzip.GzipFile("", "wb", 1, raw, mtime=0) if packed else raw as file:
            for line in lines:
                file.write(f"{line}\n".encode())
