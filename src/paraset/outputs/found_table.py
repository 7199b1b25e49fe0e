"""The table that `paraset find` writes."""

from pathlib import Path

from paraset.corpus.finding import Finding
from paraset.errors import error_at
from paraset.outputs.use_table import use_row, write_use_table

OPENING = b"id\tword\tsource\tline\ttarget\ttarget_start\ttarget_end\ttext"


def _check_replaceable(path: Path, finding: Finding) -> None:
    if not path.is_file():
        return
    if any(path.samefile(file) for file in finding.files):
        raise error_at(path, None, "this is an input; choose another --out")
    with open(path, "rb") as file:
        opening = file.read(len(OPENING))
    if opening not in (OPENING, b""):
        raise error_at(path, None, "this file is not from `paraset find`, so it is not replaced; choose another --out")


def write_found(path: Path, finding: Finding) -> None:
    """Write a row for each use. Only an earlier table of this kind is replaced."""
    _check_replaceable(path, finding)
    write_use_table(path, map(use_row, finding.uses))
