"""word2vec's text and binary files, which GloVe and fastText write too. They may be packed with gzip, bzip2 or xz.

gensim is not used here: it has no wheel for Python 3.14, and its reader fails on tabs, empty lines and byte order
marks without naming the line.
"""

import bz2
import gzip
import lzma
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np

from paraset.errors import error_at
from paraset.formats.files import MAX_LINE_CHARACTERS, PathLike, atomic

BYTE_ORDER_MARK = b"\xef\xbb\xbf"
LONGEST_TOKEN_BYTES = 10_000
MOST_DIMENSIONS = 100_000
Entry = tuple[bytes, np.ndarray]


def _is_binary(path: Path) -> bool:
    return ".bin" in [suffix.lower() for suffix in path.suffixes[-2:]] and path.suffix.lower() not in (".txt", ".vec")


@contextmanager
def open_packed(path: Path) -> Iterator[Any]:
    opener: Any = {".gz": gzip.open, ".bz2": bz2.open, ".xz": lzma.open}.get(path.suffix.lower(), open)
    try:
        with opener(path, "rb") as file:
            yield file
    except (EOFError, zlib.error, lzma.LZMAError, gzip.BadGzipFile) as error:
        raise error_at(path, None, f"damaged archive ({error})") from None


def _sizes(line: bytes) -> tuple[int, int] | None:
    """The numbers of tokens and of dimensions. GloVe, and Levy and Goldberg, published vectors without this line."""
    cells = line.split()
    if len(cells) == 2 and all(cell.isdigit() and len(cell) < 12 for cell in cells):
        return int(cells[0]), int(cells[1])
    return None


def _text_vector(path: Path, number: int, cells: list[bytes], dim: int) -> np.ndarray:
    try:
        with np.errstate(over="ignore"):
            vector = np.array(cells[-dim:], dtype=np.float64).astype(np.float32)
    except ValueError:
        vector = None
    if vector is None or len(cells) <= dim:
        cause = f"expected a token and {dim} numbers; if this is a binary file, its name must end in .bin"
        raise error_at(path, number, cause)
    if len(cells) > dim + 1:
        token = b" ".join(cells[:-dim]).decode(errors="replace")[:60]
        raise error_at(path, number, f"the token {token!r} has a space, or there are more than {dim} numbers")
    if not np.isfinite(vector).all():
        raise error_at(path, number, f"the vector of {cells[0].decode(errors='replace')!r} has NaN or infinity")
    return vector


def _text_entries(path: Path, lines: Iterator[tuple[int, bytes]], dim: int | None) -> Iterator[Entry]:
    for number, line in lines:
        if cells := line.split():
            dim = dim or max(1, len(cells) - 1)
            yield cells[0], _text_vector(path, number, cells, dim)


def _binary_entries(path: Path, file: Any, count: int, dim: int) -> Iterator[Entry]:
    pending = b""
    for number in range(1, count + 1):
        pending += file.read(max(0, 4 * dim + 64 - len(pending)))
        if b" " not in pending:
            pending += file.read(LONGEST_TOKEN_BYTES)
        token, _, pending = pending.partition(b" ")
        pending += file.read(max(0, 4 * dim - len(pending)))
        if len(pending) < 4 * dim:
            raise error_at(path, None, f"ends at vector {number} of {count}; is it cut short, or a text file?")
        vector = np.frombuffer(pending[: 4 * dim], "<f4")
        pending = pending[4 * dim :]
        if not np.isfinite(vector).all():
            raise error_at(
                path, None, f"vector {number}, of {token.strip().decode(errors='replace')!r}, has NaN or infinity"
            )
        yield token.lstrip(b"\n"), vector


def _entries(path: Path, file: Any) -> Iterator[Entry]:
    lines = enumerate(iter(lambda: file.readline(4 * MAX_LINE_CHARACTERS), b""), 1)
    number, first = next(((number, line) for number, line in lines if line.strip()), (1, b""))
    first = first.removeprefix(BYTE_ORDER_MARK)
    sizes = _sizes(first)
    if sizes and not 0 < sizes[1] <= MOST_DIMENSIONS:
        raise error_at(path, number, f"vectors may have from 1 to {MOST_DIMENSIONS:,} dimensions")
    if _is_binary(path):
        if not sizes:
            raise error_at(path, number, "a binary word2vec file begins with its numbers of tokens and dimensions")
        yield from _binary_entries(path, file, *sizes)
    elif sizes:
        count = 0
        for entry in _text_entries(path, lines, sizes[1]):
            count += 1
            yield entry
        if count < sizes[0]:
            raise error_at(path, number, f"announces {sizes[0]} vectors, but the file has {count}; is it cut short?")
    else:
        yield from _text_entries(path, chain([(number, first)], lines), None)


def read_vector_file(path: Path) -> tuple[list[str], np.ndarray]:
    """The tokens and their vectors. Of a token that is repeated, the first vector counts."""
    tokens: dict[str, None] = {}
    numbers = bytearray()
    with open_packed(path) as file:
        for written, vector in _entries(path, file):
            # word2vec cuts long tokens in the middle of a character.
            if (token := written.decode(errors="replace")) not in tokens:
                tokens[token] = None
                numbers += vector.tobytes()
    if not tokens:
        raise error_at(path, None, "the file has no vectors")
    return list(tokens), np.frombuffer(numbers, np.float32).reshape(len(tokens), -1)


def write_vector_file(path: PathLike, tokens: Sequence[str], matrix: np.ndarray) -> None:
    is_binary = _is_binary(Path(path))
    with atomic(path) as scratch, open(scratch, "wb") as raw:
        is_packed = str(path).endswith(".gz")
        with gzip.GzipFile("", "wb", 1, raw, mtime=0) if is_packed else raw as file:
            file.write(f"{len(tokens)} {matrix.shape[1]}\n".encode())
            for token, row in zip(tokens, matrix, strict=True):
                vector = row.astype("<f4")
                numbers = vector.tobytes() if is_binary else " ".join(map(str, vector)).encode()
                file.write(token.encode() + b" " + numbers + b"\n")
