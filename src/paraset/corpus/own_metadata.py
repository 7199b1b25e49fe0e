"""Tables of metadata that belong to one file each, as ParlaMint's `NAME-meta.tsv` does to `NAME.txt`."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

# Where a file has several, the first of these is taken. The others are translated or have further columns.
ENDINGS = ("-meta.tsv", "-meta-en.tsv", "-ana-meta.tsv", "-ana-meta-en.tsv")
SUFFIXES = re.compile(r"(?:\.ana)?\.\w+(?:\.(?:gz|bz2|xz|zstd?))?$")


def _tables_of(text: Path) -> Iterator[Path]:
    stem = SUFFIXES.sub("", text.name)
    return (text.with_name(stem + ending) for ending in ENDINGS)


def separate_own_metadata(files: Sequence[Path], named: set[Path]) -> tuple[list[Path], dict[Path, Path]]:
    """The files that are texts, and the table of each that has one. That of a `named` file need not be named too."""
    listed = {path for path in files if path.name.endswith(ENDINGS)}
    tables = {}
    for path in files if listed else named.intersection(files):
        present = [table for table in _tables_of(path) if table in listed or (path in named and table.is_file())]
        if present:
            tables[path] = present
    used = {table for present in tables.values() for table in present}
    return [path for path in files if path not in used], {path: present[0] for path, present in tables.items()}
