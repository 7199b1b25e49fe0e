"""Plain text, as passages of a bounded size."""

from collections.abc import Iterator

from paraset.formats.files import DEFAULT_ENCODING, PathLike, read_lines

USUAL_CHARACTERS = 2_000
MOST_CHARACTERS = 20_000
SENTENCE_ENDS = (".", "!", "?", '"', "”", "。")


def read_passages(
    path: PathLike, encoding: str = DEFAULT_ENCODING, *, errors: str = "surrogateescape"
) -> Iterator[tuple[int, str]]:
    """Paragraphs, cut at a line's end when long, as (first line number, text with its line breaks)."""
    lines: list[str] = []
    first = size = 0
    for number, line in read_lines(path, encoding, errors=errors):
        if line := line.strip():
            if not lines:
                first = number
            lines.append(line)
            size += len(line)
        limit = USUAL_CHARACTERS if line.endswith(SENTENCE_ENDS) else MOST_CHARACTERS
        if lines and (not line or size > limit):
            yield first, "\n".join(lines)
            lines = []
            size = 0
    if lines:
        yield first, "\n".join(lines)
