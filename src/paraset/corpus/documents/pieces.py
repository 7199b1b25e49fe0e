"""Joining the pieces of a document's text into passages that remember where each piece stood."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from paraset.corpus.contents import Passage, Place

USUAL_CHARACTERS = 50_000
MOST_CHARACTERS = 1_000_000


class Piece(NamedTuple):
    text: str
    line: int
    columns: Mapping[str, Any] = {}


PARAGRAPH_END = Piece("\n\n", 0)


def passages_of(pieces: Iterable[Piece], source: str) -> Iterator[Passage]:
    """Passages of many paragraphs, so that a search need not look at each. The pieces bring their own spaces."""
    texts: list[str] = []
    places: list[Place] = []
    size = 0
    in_paragraph = False

    def passage() -> Passage:
        return Passage("".join(texts), source, places[0].line, has_paragraphs=True, places=places)

    for piece in pieces:
        if piece.text.strip():
            if not places or (places[-1].line, places[-1].columns) != (piece.line, piece.columns):
                places.append(Place(size, piece.line, piece.columns))
        elif not in_paragraph:
            continue
        texts.append(piece.text)
        size += len(piece.text)
        in_paragraph = piece is not PARAGRAPH_END
        if size > (MOST_CHARACTERS if in_paragraph else USUAL_CHARACTERS):
            yield passage()
            texts, places, size, in_paragraph = [], [], 0, False
    if places:
        yield passage()
