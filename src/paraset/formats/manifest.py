"""The hidden list of the files that Paraset wrote into a folder, by which it tells them from the user's."""

import hashlib
import json
from collections.abc import Iterable
from pathlib import Path

from paraset.errors import error_at
from paraset.formats.files import write_lines

FORMAT, VERSION = "paraset-output", 1
FILE_NAME = ".paraset.json"
# For a folder without the list: release 0.1.0 wrote none, and a copy may lose hidden files.
OPENINGS = {
    "inventory.json": (b'{"format": "paraset-inventory"',),
    "assignments.tsv": (b"id\tword\tsense\tconfidence\t", b"id\tword\tsense\tsubsense\tconfidence\t"),
    "senses.tsv": (b"word\tsense\tsize\tshare\tlabel\t",),
    "subsenses.tsv": (b"word\tsense\tsubsense\tsize\tshare\tlabel\t",),
    "collocates.tsv": (b"word\tsense\tsubsense\trelation\tcollocate\t",),
    "shares.tsv": (b"word\tgroup\tsense\tcount\tshare",),
    "change.tsv": (b"word\tchange\tappear\tvanish",),
    "report.html": (b'<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n<meta name="viewport"',),
}
Entry = tuple[str, str]
"""A file's path inside the folder, and its SHA-256."""


def entry_of(folder: Path, name: str) -> Entry:
    with (folder / name).open("rb") as file:
        return name, hashlib.file_digest(file, "sha256").hexdigest()


def write_manifest(folder: Path, entries: Iterable[Entry]) -> None:
    write_lines(folder / FILE_NAME, [json.dumps({"format": FORMAT, "version": VERSION, "files": sorted(entries)})])


def _is_plain_file_inside(folder: Path, name: str) -> bool:
    path = folder / name
    return path.is_file() and not path.is_symlink() and path.resolve().is_relative_to(folder.resolve())


def _opens_as_ours(folder: Path, name: str) -> bool:
    if not _is_plain_file_inside(folder, name):
        return False
    with (folder / name).open("rb") as file:
        return file.read(200).startswith(OPENINGS[name])


def _entries_by_opening(folder: Path) -> set[Entry]:
    if not _opens_as_ours(folder, "inventory.json"):
        return set()
    return {entry_of(folder, name) for name in OPENINGS if _opens_as_ours(folder, name)}


def _entries(folder: Path) -> set[Entry]:
    try:
        stored = json.loads((folder / FILE_NAME).read_bytes())
        if stored["version"] <= VERSION:
            return {(str(name), str(digest)) for name, digest in stored["files"]}
    except (FileNotFoundError, NotADirectoryError, ValueError, KeyError, TypeError):
        return _entries_by_opening(folder)
    cause = f"format version {stored['version']} needs a newer Paraset; upgrade it, or use another folder"
    raise error_at(folder / FILE_NAME, None, cause)


def written_files(folder: Path) -> set[str]:
    """List the files that Paraset wrote into this folder, whether or not they were edited since."""
    return {name for name, _ in _entries(folder)}


def unchanged_files(folder: Path) -> set[Entry]:
    """List the files that are still as Paraset wrote them."""
    entries = _entries(folder)
    return entries & {entry_of(folder, name) for name, _ in entries if _is_plain_file_inside(folder, name)}
