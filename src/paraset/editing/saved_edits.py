"""The edits that were made on a folder's page and not yet learned from, in a file of that folder."""

import json
import os
from pathlib import Path
from typing import Any

from pydantic import BaseModel, NonNegativeInt, ValidationError

from paraset.errors import error_at
from paraset.formats.files import atomic
from paraset.formats.vectors import check_version
from paraset.senses.entry_cell import FORMAT, VERSION

FILE_NAME = ".paraset-corrections.json"


class WordEdits(BaseModel):
    """Only the page knows what an edit means."""

    edits: list[dict[str, Any]]
    undone: list[dict[str, Any]]
    revision: NonNegativeInt
    """How often they were saved. A tab may replace only the revision that it has seen."""


class _File(BaseModel):
    format: str = FORMAT
    version: int = VERSION
    words: dict[str, WordEdits]


def read_edits(folder: Path) -> dict[str, WordEdits]:
    """By the fingerprints of the words."""
    path = folder / FILE_NAME
    if not path.exists():
        return {}
    try:
        stored = json.loads(path.read_bytes())
        check_version(path, stored, FORMAT, VERSION)
        return _File.model_validate(stored).words
    except (json.JSONDecodeError, UnicodeDecodeError, RecursionError, ValidationError):
        raise error_at(path, None, "these saved corrections are damaged; move the file away to start anew") from None


def write_durably(path: Path, content: bytes) -> None:
    with atomic(path) as scratch, open(scratch, "wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def write_edits(folder: Path, words: dict[str, WordEdits]) -> None:
    # An edit's summary may hold half of a surrogate pair, which only escaped JSON can carry.
    write_durably(folder / FILE_NAME, json.dumps(_File(words=words).model_dump()).encode())
