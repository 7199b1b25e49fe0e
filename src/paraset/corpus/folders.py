"""Which files an input has, and the encoding of each."""

import codecs
import re
from collections.abc import Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path

from paraset.corpus.notes import Notes
from paraset.corpus.options import InputOptions
from paraset.errors import ParasetError
from paraset.formats.files import DEFAULT_ENCODING, PathLike, files_under, suffix_of
from paraset.formats.manifest import written_files

METADATA_NAMES = ("metadata.csv", "metadata.tsv", "metadata.xlsx")
XML_ENCODING = re.compile(rb"""<\?xml[^<>]*encoding=["']([\w.-]+)["']""")


@dataclass
class Listing:
    texts: list[Path]
    named: set[Path]
    """The files that the user named, and did not give as part of a folder."""
    metadata: list[Path]
    """The table of metadata that the user named, or else the folders' own."""


def matches(path: Path, pattern: str, root: Path | None = None) -> bool:
    """Whether the pattern matches the end of the path, or of one of its folders below `root`."""
    pattern = pattern.replace("\\", "/").removeprefix("./").rstrip("/")
    inside = [folder for folder in path.parents if root is None or root in folder.parents]
    names = (place.as_posix() for place in (path, *inside))
    return any(fnmatchcase(name, pattern) or _ends_with(name, pattern) for name in names)


def _ends_with(name: str, pattern: str) -> bool:
    depth = pattern.count("/") + 1
    return fnmatchcase("/".join(name.split("/")[-depth:]), pattern)


def list_files(inputs: Sequence[PathLike], options: InputOptions, notes: Notes) -> Listing:
    """The files to read, without those that are excluded and without Paraset's own results inside a folder."""
    listing = Listing([], {Path(path) for path in inputs if not Path(path).is_dir()}, [])
    results_in = cache(written_files)
    seen = {Path(options.metadata).resolve()} if options.metadata else set()
    unused_patterns = set(options.exclude)
    for root in map(Path, inputs):
        for path in files_under([root]):
            if path.resolve() in seen:
                continue
            seen.add(path.resolve())
            folders = [folder for folder in path.parents if folder == root or root in folder.parents]
            if excluding := {pattern for pattern in options.exclude if matches(path, pattern, root)}:
                unused_patterns -= excluding
            elif path.name.lower() in METADATA_NAMES and (path not in listing.named or len(inputs) > 1):
                listing.metadata.append(path)
            elif path in listing.named:
                listing.texts.append(path)
            elif any(path.relative_to(folder).as_posix() in results_in(folder) for folder in folders):
                notes.add("files were left out: they are results of Paraset", str(path))
            else:
                listing.texts.append(path)
    for pattern in sorted(unused_patterns):
        notes.add("patterns of --exclude matched no file", repr(pattern))
    if options.metadata:
        listing.metadata = [Path(options.metadata)]
    return listing


def encoding_of(path: Path, options: InputOptions) -> str:
    """The encoding that is stated for the file: by a pattern, by its XML declaration, or for all files."""
    stated = next((name for pattern, name in options.encodings.items() if matches(path, pattern)), None)
    if not stated and suffix_of(path) == ".xml" and options.encoding == DEFAULT_ENCODING:
        with open(path, "rb") as file:
            declaration = XML_ENCODING.match(file.read(200))
        stated = declaration[1].decode() if declaration else None
    name = stated or options.encoding
    try:
        # A byte order mark is never part of the text.
        return DEFAULT_ENCODING if codecs.lookup(name).name == "utf-8" else name
    except LookupError:
        raise ParasetError(f"{path}: unknown encoding {name!r}") from None
