"""The file that an `xi:include` names, if it lies in the corpus's own folder."""

import os
from dataclasses import replace
from pathlib import Path
from urllib.parse import unquote

from paraset.corpus.folders import encoding_of, matches
from paraset.corpus.source import Source
from paraset.errors import error_at
from paraset.formats.xml import Element

DEEPEST = 10


class Includes:
    """Those of one file and of its parts. Each part is given once, so that no circle or repetition can grow."""

    def __init__(self, root: Source) -> None:
        self._folder = Path(os.path.realpath(root.path.parent))
        self._depths = {os.path.realpath(root.path): 0}

    def _why_not(self, include: Element, path: Path, source: Source) -> str:
        href = include.get("href", "")
        if not href or include.get("xpointer") or include.get("parse", "xml") != "xml":
            return "they are not of a whole XML file"
        if ":" in href or unquote(href).startswith(("/", "\\")):
            return "they are of an address or an absolute path"
        real = Path(os.path.realpath(path))
        if not (self._folder in real.parents or path in source.together):
            return "they are of a file outside the corpus's folder"
        if any(matches(path, pattern, source.path.parent) for pattern in source.options.exclude):
            return "they are of an excluded file"
        if not path.is_file():
            return "they are of a missing file"
        return "they are of a file that was read already" if str(real) in self._depths else ""

    def follow(self, include: Element, source: Source) -> Source | None:
        """The included file, or else a note on why it is not read."""
        href = include.get("href", "")
        name = unquote(href).replace("\0", "")
        # The kind of path is kept, since it may be that of an archive's member.
        path = type(source.path)(os.path.normpath(source.path.parent / name))
        if cause := self._why_not(include, path, source):
            source.note(f"xi:includes were not followed: {cause}", include.sourceline, href)
            return None
        depth = self._depths[os.path.realpath(path)] = self._depths[os.path.realpath(source.path)] + 1
        if depth > DEEPEST:
            raise error_at(source.path, include.sourceline, f"xi:include may be nested at most {DEEPEST} deep")
        return replace(source, path=path, encoding=encoding_of(path, source.options))
