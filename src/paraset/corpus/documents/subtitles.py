"""Subtitles as running text, in which a sentence goes on from one cue to the next."""

import html
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from paraset.corpus.contents import Passage
from paraset.corpus.documents.libraries import reporting_faults, whole_text
from paraset.corpus.documents.pieces import PARAGRAPH_END, Piece, passages_of
from paraset.corpus.source import Layout, Source

SUFFIXES = (".srt", ".vtt", ".ass", ".ssa")
OPENING = re.compile(r"\s*(?:\d+\s*\n[\d:,.]+ *-->|WEBVTT\b|\[Script Info\])")
PAUSE_MILLISECONDS = 5_000
ROLLING_GAP_MILLISECONDS = 20


class Cue(NamedTuple):
    start: int
    end: int
    speaker: str
    lines: list[tuple[int, str]]
    """Each with its number in the file."""


def _webvtt_cues(text: str) -> Iterator[Cue]:
    """pysubs2 would take WebVTT's comments and the names of its cues for text."""
    import webvtt
    from pysubs2.time import make_time

    numbered = enumerate(map(str.strip, text.split("\n")), 1)
    for caption in webvtt.from_string(text.lstrip()).captions:
        numbers = [next(number for number, line in numbered if line == raw.strip()) for raw in caption.lines]
        start, end = (make_time(*time.to_tuple()) for time in (caption.start_time, caption.end_time))
        yield Cue(start, end, caption.voice or "", list(zip(numbers, caption.text.split("\n"), strict=False)))


def _other_cues(text: str) -> Iterator[Cue]:
    from pysubs2 import SSAFile
    from pysubs2.time import TIMESTAMP

    is_subrip = "[script info]" not in text[:1000].lower()
    lines = enumerate(text.split("\n"), 1)
    if is_subrip:
        numbers = [number + 1 for number, line in lines if len(TIMESTAMP.findall(line)) == 2]
    else:
        numbers = [number for number, line in lines if line.strip().startswith(("Dialogue:", "Comment:"))]
    for first, event in zip(numbers, SSAFile.from_string(text, "srt" if is_subrip else None), strict=True):
        if event.is_text:
            shown = [(first + at * is_subrip, line) for at, line in enumerate(event.plaintext.split("\n"))]
            yield Cue(event.start, event.end, event.name, shown)


def clock_time(milliseconds: int) -> str:
    seconds = milliseconds // 1000
    return f"{seconds // 3600:02}:{seconds // 60 % 60:02}:{seconds % 60:02}.{milliseconds % 1000:03}"


def _pieces(cues: Iterable[Cue], source: Source) -> Iterator[Piece]:
    previous = Cue(0, 0, "", [])
    for cue in cues:
        lines = [(number, html.unescape(line).strip()) for number, line in cue.lines if line.strip()]
        if not lines:
            continue
        gap = cue.start - previous.end
        goes_on = cue.speaker == previous.speaker and gap < PAUSE_MILLISECONDS
        # Automatic captions roll: each cue begins with the line that the last one ended with.
        rolls = goes_on and gap <= ROLLING_GAP_MILLISECONDS and previous.lines and previous.lines[-1][1] == lines[0][1]
        if rolls:
            source.note("lines were left out: they are still on screen from the cue before", lines[0][0])
        if not goes_on:
            yield PARAGRAPH_END
        columns = {"time": clock_time(cue.start)} | ({"speaker": cue.speaker} if cue.speaker else {})
        yield from (Piece(f"{line} ", number, columns) for number, line in (lines[1:] if rolls else lines))
        previous = cue._replace(lines=lines)


def _read(source: Source) -> Iterator[Passage]:
    text = whole_text(source)
    with reporting_faults(source, "a file of subtitles"):
        cues = list(_webvtt_cues(text) if text.lstrip().startswith("WEBVTT") else _other_cues(text))
    if (untimed := sum("-->" in line for line in text.split("\n")) - len(cues)) > 0:
        source.note("files have cues whose times can't be read, and may lack their text", detail=f"{untimed} of them")
    return passages_of(_pieces(cues, source), source.name)


def _recognises(source: Source) -> bool:
    return source.suffix in SUFFIXES or bool(OPENING.match(source.opening))


LAYOUT = Layout("subtitles", "subtitles", _recognises, _read, marks_targets=False)
