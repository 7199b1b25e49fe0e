"""Tables of vectors: Paraset's own folder, which opens without parsing, word2vec files and fastText's models."""

import json
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from paraset.errors import ParasetError, error_at
from paraset.formats.fasttext import is_fasttext_model, read_fasttext_model
from paraset.formats.files import PathLike, atomic
from paraset.formats.word2vec import read_vector_file, write_vector_file

FORMAT, VERSION = "paraset-vectors", 1
HEADER = "vectors.json"


@dataclass
class Vectors:
    tokens: list[str]
    matrix: np.ndarray

    @cached_property
    def rows(self) -> dict[str, int]:
        return {token: row for row, token in enumerate(self.tokens)}

    def find(self, token: str) -> int | None:
        """The row of a lower-case token, which a cased vocabulary may hold only as a name."""
        return self.rows.get(token, self.rows.get(token.capitalize()))


def unit(matrix: np.ndarray) -> np.ndarray:
    """Rows of length 1; rows of zeros stay so."""
    return matrix / np.maximum(np.linalg.norm(matrix, axis=-1, keepdims=True), 1e-12)


def check_version(path: PathLike, header: Any, name: str, version: int) -> None:
    if not isinstance(header, dict) or header.get("format") != name:
        raise error_at(path, None, f"not a {name} file")
    if header.get("version") not in range(1, version + 1):
        raise error_at(path, None, f"format version {header.get('version')} needs a newer Paraset")


def check_replaceable(folder: PathLike) -> None:
    if Path(folder).exists() and not Path(folder).is_dir():
        raise error_at(folder, None, "is a file, and a folder is needed")


def save_vectors(folder: PathLike, tables: dict[str, Vectors], settings: dict[str, Any]) -> None:
    """Save the tables in a folder, whose other files are kept.

    The header goes first and comes back last, so a folder that has it is whole.
    """
    folder = Path(folder)
    with atomic(folder / HEADER) as header:
        staged = header.with_suffix(".tables")
        with atomic(staged) as scratch:
            scratch.mkdir()
            for name, table in tables.items():
                _write_matrix(scratch / f"{name}.npy", table.matrix)
                (scratch / f"{name}.vocab").write_bytes("".join(f"{token}\n" for token in table.tokens).encode())
        header.write_text(json.dumps({"format": FORMAT, "version": VERSION, "settings": settings}, indent=1))
        (folder / HEADER).unlink(missing_ok=True)
        for file in staged.iterdir():
            file.replace(folder / file.name)
        staged.rmdir()


def _write_matrix(path: Path, matrix: np.ndarray) -> None:
    """Write an npy file in slices, since `np.save` writes a view with padded rows one number at a time."""
    with open(path, "wb") as file:
        np.lib.format.write_array_header_1_0(file, {"descr": "<f4", "fortran_order": False, "shape": matrix.shape})
        for first in range(0, len(matrix), 256):
            file.write(np.ascontiguousarray(matrix[first : first + 256], "<f4").data)


def load_vectors(path: PathLike, table: str = "words") -> Vectors:
    """A table of a Paraset folder, a fastText model's words, or a word2vec file (binary if it is named `.bin`)."""
    path = Path(path)
    if path.is_file() and is_fasttext_model(path):
        model = read_fasttext_model(path)
        return Vectors(model.index_to_key, model.vectors)
    if path.is_file():
        return Vectors(*read_vector_file(path))
    try:
        header = json.loads((path / HEADER).read_bytes())
        tokens = (path / f"{table}.vocab").read_bytes().decode().split("\n")[:-1]
        matrix = np.load(path / f"{table}.npy", mmap_mode="r", allow_pickle=False)
    except (ValueError, EOFError) as error:
        raise error_at(path, None, f"damaged vectors ({error})") from None
    check_version(path, header, FORMAT, VERSION)
    if len(tokens) != len(matrix):
        raise error_at(path, None, f"damaged vectors: {len(tokens)} {table} and {len(matrix)} rows")
    return Vectors(tokens, np.asarray(matrix))


def load_keyed_vectors(path: PathLike, table: str = "words") -> Any:
    """Opens vectors as gensim's `KeyedVectors`. No pickle is loaded, so gensim's own saved models are refused.

    Args:
        path: A folder of trained vectors or sense vectors, a word2vec file, or a fastText model, which also gives
            vectors for words that it never saw.
        table: Of a folder: `words` or `contexts`.
    """
    try:
        from gensim.models import KeyedVectors
    except ImportError:
        raise ParasetError("KeyedVectors need gensim, which Paraset installs only up to Python 3.13") from None
    if Path(path).is_file() and is_fasttext_model(Path(path)):
        return read_fasttext_model(Path(path))
    vectors = load_vectors(path, table)
    keyed = KeyedVectors(vectors.matrix.shape[1])
    keyed.add_vectors(vectors.tokens, vectors.matrix)
    return keyed


def write_word2vec(path: PathLike, table: Vectors) -> None:
    """Write word2vec's text format, or its binary one if the name ends in `.bin`."""
    write_vector_file(path, table.tokens, table.matrix)
