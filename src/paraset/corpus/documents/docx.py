"""A Word file, as mammoth turns it into HTML. A use's line is the number of its paragraph."""

import io
import re
import zipfile
from collections.abc import Iterator

from paraset.corpus.contents import Passage
from paraset.corpus.documents.html import html_pieces
from paraset.corpus.documents.libraries import reporting_faults
from paraset.corpus.documents.pieces import PARAGRAPH_END, Piece, passages_of
from paraset.corpus.source import Layout, Source
from paraset.errors import error_at
from paraset.formats.compressed import check_expansion, open_seekable

LARGEST_XML_BYTES = 50_000_000
LINK_BACK_FROM_NOTE = re.compile(r' <a href="#(?:foot|end)note-ref-[^"]*">↑</a>')
OLD_OFFICE_FILE = b"\xd0\xcf\x11\xe0"


def _as_html(source: Source) -> str:
    import mammoth

    with open_seekable(source.path) as file, reporting_faults(source, "a docx file"):
        if file.read(len(OLD_OFFICE_FILE)) == OLD_OFFICE_FILE:
            raise error_at(source.path, None, "it has a password or Word's old format; save it as a plain docx file")
        with zipfile.ZipFile(file) as archive:
            parts = archive.infolist()
        check_expansion(source.path, sum(part.file_size for part in parts))
        if sum(part.file_size for part in parts if part.filename.endswith(".xml")) > LARGEST_XML_BYTES:
            raise error_at(source.path, None, f"a docx file may have {LARGEST_XML_BYTES:,} bytes of XML; split it")
        file.seek(0)
        # mammoth takes a file's name for a path, and a temporary file's is a number.
        converted = mammoth.convert_to_html(
            io.BytesIO(file.read()),
            convert_image=lambda image: [],
            include_embedded_style_map=False,
            external_file_access=False,
        )
    return LINK_BACK_FROM_NOTE.sub("", converted.value)


def _numbered(pieces: Iterator[Piece]) -> Iterator[Piece]:
    paragraph = 1
    has_text = False
    for piece in pieces:
        if piece is PARAGRAPH_END:
            paragraph += has_text
            has_text = False
            yield piece
        else:
            has_text |= bool(piece.text.strip())
            yield Piece(piece.text, paragraph)


def _read(source: Source) -> Iterator[Passage]:
    return passages_of(_numbered(html_pieces(_as_html(source), source)), source.name)


LAYOUT = Layout("docx", "a Word file", lambda source: source.suffix == ".docx", _read, marks_targets=False)
