"""CHAT, the transcripts of CHILDES and TalkBank, from PyLangAcq. Only what was said is text."""

import re
from collections.abc import Iterator
from typing import Any

from paraset.corpus.contents import Passage
from paraset.corpus.documents.libraries import extra_library, reporting_faults, whole_text
from paraset.corpus.documents.pieces import PARAGRAPH_END, Piece, passages_of
from paraset.corpus.documents.subtitles import clock_time
from paraset.corpus.source import Layout, Source
from paraset.errors import error_at

OPENING = re.compile(r"\s*@(UTF8|Begin)\s*\n")
UTTERANCE = re.compile(r"\*[^:]*:")
# What PyLangAcq leaves of the coding: drawling and pauses inside a word, and special ends such as `+/.`.
CODING = re.compile(r"(?<=\w)[:^]+|^\+[/\"]*")
JOINER = re.compile(r"[+_]")


def _said(utterance: Any) -> str:
    return " ".join(JOINER.sub(" ", CODING.sub("", token.word)) for token in utterance.tokens)


def _columns(headers: Any) -> dict[str, dict[str, str]]:
    """Of each speaker."""
    columns = {}
    for one in headers.participants:
        known = {"role": one.role, "age": one.age, "sex": one.sex, "date": headers.date}
        columns[one.code] = {name: str(value) for name, value in known.items() if value}
    return columns


def _pieces(source: Source) -> Iterator[Piece]:
    pylangacq = extra_library("pylangacq", source)
    text = whole_text(source)
    with reporting_faults(source, "a CHAT file"):
        # With the morphology, an utterance whose tiers disagree would come without its words.
        chat = pylangacq.CHAT.from_strs([text], parallel=False, strict=False, mor_tier=None, gra_tier=None)
        utterances = [utterance for utterance in chat.utterances() if utterance.participant is not None]
        of_speaker = _columns(chat.headers()[0])
    numbers = [number for number, line in enumerate(text.split("\n"), 1) if UTTERANCE.match(line)]
    if len(numbers) != len(utterances):
        raise error_at(source.path, None, f"{len(numbers)} lines begin an utterance, but {len(utterances)} were read")
    for number, utterance in zip(numbers, utterances, strict=True):
        columns = {"speaker": utterance.participant} | of_speaker.get(utterance.participant, {})
        if utterance.time_marks:
            columns["time"] = clock_time(utterance.time_marks[0])
        yield Piece(_said(utterance), number, columns)
        yield PARAGRAPH_END


def _read(source: Source) -> Iterator[Passage]:
    return passages_of(_pieces(source), source.name)


def _recognises(source: Source) -> bool:
    return source.suffix == ".cha" or bool(OPENING.match(source.opening))


LAYOUT = Layout("chat", "a CHAT transcript", _recognises, _read, marks_targets=False)
