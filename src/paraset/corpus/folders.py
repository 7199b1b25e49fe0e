"""Which files an input has, and the encoding of each."""

import codecs
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path

from paraset.corpus.file_set import FileSet
from paraset.corpus.notes import Notes
from paraset.corpus.options import InputOptions
from paraset.corpus.own_metadata import separate_own_metadata
from paraset.corpus.source import HTML_SUFFIXES
from paraset.errors import ParasetError
from paraset.formats.archive_members import ARCHIVE_SUFFIXES, Archive
from paraset.formats.compressed import is_compressed, open_bytes, uncompressed_name
from paraset.formats.files import DEFAULT_ENCODING, PathLike, files_under, suffix_of
from paraset.formats.manifest import written_files

METADATA_NAMES = ("metadata.csv", "metadata.tsv", "metadata.xlsx")
DECLARED_ENCODING = re.compile(rb"""<(?:\?xml[^<>]*encoding|meta[^<>]*charset)\s*=\s*["']?([\w.-]+)""", re.I)
DECLARATION_BYTES = 4096
DOCUMENT_SUFFIXES = (".docx", ".epub", *HTML_SUFFIXES, ".cha", ".srt", ".vtt", ".ass", ".ssa", ".pdf")


@dataclass
class Listing:
    texts: list[Path]
    named: set[Path]
    """The files that the user named, and did not give as part of a folder."""
    metadata: list[Path]
    """The table of metadata that the user named, or else the folders' own."""
    unused_patterns: set[str] = field(default_factory=set)
    """Those of `exclude` that have matched no file."""
    unopened: set[Path] = field(default_factory=set)
    """The archives whose members have not been listed."""
    own_metadata: dict[Path, Path] = field(default_factory=dict)
    """The table beside a file that describes its utterances."""
    together: FileSet = field(default_factory=FileSet)


def matches(path: Path, pattern: str, root: Path | None = None) -> bool:
    """Whether the pattern matches the end of the path, or of one of its folders below `root`."""
    pattern = pattern.replace("\\", "/").removeprefix("./").rstrip("/")
    inside = [folder for folder in path.parents if root is None or root in folder.parents]
    names = (place.as_posix() for place in (path, *inside))
    return any(fnmatchcase(name, pattern) or _ends_with(name, pattern) for name in names)


def _ends_with(name: str, pattern: str) -> bool:
    depth = pattern.count("/") + 1
    return fnmatchcase("/".join(name.split("/")[-depth:]), pattern)


def _add_files(listing: Listing, files: Iterable[Path], root: Path, options: InputOptions, notes: Notes) -> None:
    results_in = cache(written_files)
    for path in files:
        folders = [folder for folder in path.parents if folder == root or root in folder.parents]
        if excluding := {pattern for pattern in options.exclude if matches(path, pattern, root)}:
            listing.unused_patterns -= excluding
        elif path.name.lower() in METADATA_NAMES and path not in listing.named:
            listing.metadata.append(path)
        elif path in listing.named:
            listing.texts.append(path)
        elif path.name.startswith("~$"):
            notes.add("files were left out: they are Office's lock on an open file", str(path))
        elif any(path.relative_to(folder).as_posix() in results_in(folder) for folder in folders):
            notes.add("files were left out: they are results of Paraset", str(path))
        else:
            listing.texts.append(path)


def _twins(path: Path, by_name: dict[str, Path]) -> list[Path]:
    """The files that `path` may be a compressed or converted copy of, to judge by their names. Plain text is first."""
    name, suffix = uncompressed_name(path), suffix_of(path)
    names = [name]
    if suffix in DOCUMENT_SUFFIXES:
        others = (".txt", ".md", *DOCUMENT_SUFFIXES[: DOCUMENT_SUFFIXES.index(suffix)])
        names += [f"{name}.txt", *(name[: -len(suffix)] + other for other in others)]
    return [by_name[name] for name in names if by_name.get(name, path) != path]


def _without_copies(listing: Listing, notes: Notes) -> Iterator[Path]:
    """People keep `a.pdf` beside the `a.txt` that they made of it, and both would count each use twice."""
    by_name = {uncompressed_name(path): path for path in sorted(listing.texts, key=is_compressed, reverse=True)}
    for path in listing.texts:
        twins = [] if path in listing.named else _twins(path, by_name)
        if twins and suffix_of(twins[0]) in (".txt", ".md"):
            notes.add("files were left out: they are there as plain text too", str(path), detail=twins[0].name)
            continue
        if twins:
            notes.add("files have the name of another, and may repeat its uses", str(path), detail=twins[0].name)
        yield path


def _finish(listing: Listing, options: InputOptions, notes: Notes) -> Listing:
    listing.texts, listing.own_metadata = separate_own_metadata(list(_without_copies(listing, notes)), listing.named)
    listing.together = FileSet(listing.texts)
    listing.unopened.update(path for path in listing.texts if suffix_of(path) in ARCHIVE_SUFFIXES)
    if options.metadata:
        listing.metadata = [Path(options.metadata)]
    return listing


def list_files(inputs: Sequence[PathLike], options: InputOptions, notes: Notes) -> Listing:
    """The files to read, without those that are excluded and without Paraset's own results inside a folder."""
    listing = Listing([], {Path(path) for path in inputs if not Path(path).is_dir()}, [], set(options.exclude))
    seen = {Path(options.metadata).resolve()} if options.metadata else set()
    for root in map(Path, inputs):
        new = []
        for path in files_under([root]):
            if (resolved := path.resolve()) not in seen:
                seen.add(resolved)
                new.append(path)
        _add_files(listing, new, root, options, notes)
    if len(inputs) > 1:
        listing.metadata += (path for path in listing.texts if path.name.lower() in METADATA_NAMES)
        listing.texts = [path for path in listing.texts if path.name.lower() not in METADATA_NAMES]
    return _finish(listing, options, notes)


def _is_unpacked(name: Path, archive: Path, files: FileSet) -> bool:
    """Whether a member lies beside its archive too, or in a folder that is named after the archive."""
    own_folder = Path(uncompressed_name(archive)).with_suffix("")
    return archive.parent / name in files or own_folder / name in files


def list_members(archive: Archive, outer: Listing, options: InputOptions, notes: Notes) -> Listing:
    """The files to read of an archive that is one of `outer`, as if it were a folder."""
    outer.unopened.discard(archive.path)
    listing = replace(outer, texts=[], metadata=list(outer.metadata))
    members = []
    for member in archive.members:
        name = member.relative_to(archive.root)
        if archive.path not in outer.named and _is_unpacked(name, archive.path, outer.together):
            notes.add("archives were read without the files that lie unpacked in the folder too", str(archive.path))
        elif not any(part[0] == "." or part == "__MACOSX" for part in name.parts):
            members.append(member)
    for link in archive.links:
        notes.add("files were left out: they are stored as a link", str(link))
    if archive.path in outer.named and len(archive.members) == 1:
        listing.named.update(members)
    _add_files(listing, members, archive.root, options, notes)
    return _finish(listing, options, notes)


def _declared_encoding(path: Path) -> str | None:
    with open_bytes(path) as file:
        opening = file.read(DECLARATION_BYTES)
    is_html = suffix_of(path) in HTML_SUFFIXES
    declaration = DECLARED_ENCODING.search(opening) if is_html else DECLARED_ENCODING.match(opening)
    if not declaration or opening.startswith(codecs.BOM_UTF8):
        return None
    name = declaration[1].decode().lower()
    # In HTML these names mean the Windows code page.
    return "cp1252" if is_html and name in ("iso-8859-1", "latin1", "us-ascii") else name


def encoding_of(path: Path, options: InputOptions) -> str:
    """The encoding that is stated for the file: by a pattern, by its own XML or HTML, or for all files."""
    stated = next((name for pattern, name in options.encodings.items() if matches(path, pattern)), None)
    if not stated and suffix_of(path) in (".xml", *HTML_SUFFIXES) and options.encoding == DEFAULT_ENCODING:
        stated = _declared_encoding(path)
    name = stated or options.encoding
    try:
        # A byte order mark is never part of the text.
        return DEFAULT_ENCODING if codecs.lookup(name).name == "utf-8" else name
    except LookupError:
        raise ParasetError(f"{path}: unknown encoding {name!r}") from None
