"""The files of the lexical substitution task: gold, candidates, and answers for best, oot and GAP."""

import math
import re
from collections.abc import Container, Iterator

from paraset.errors import error_at
from paraset.formats.files import PathLike, read_lines

Gold = dict[str, list[tuple[str, int]]]
"""Instance id, then each substitute and its count, in the file's order."""

Answers = dict[str, list[str]]
"""Instance id, then substitutes, best first."""

ITEM = re.compile(r"\s*(\S.*?)\s+(\S+)\s+(:::?)(?: |\t|$)(.*)")


def is_single_word(word: str) -> bool:
    """Whether it has no space or hyphen; only such words are ranked for GAP."""
    return " " not in word and "-" not in word


def lexsub_lines(path: PathLike) -> Iterator[tuple[int, str]]:
    """Some published files have one stray byte, which becomes U+FFFD in gold and candidates alike."""
    return ((number, line.rstrip("\r\n")) for number, line in read_lines(path, errors="replace") if line.strip())


def _weighted(path: PathLike, line: int, entries: list[str]) -> Iterator[tuple[str, float]]:
    for entry in filter(str.strip, entries):
        word, _, number = entry.rstrip().rpartition(" ")
        try:
            weight = float(number)
        except ValueError:
            weight = math.nan
        if math.isnan(weight):
            raise error_at(path, line, f"expected a substitute and a number, not {entry!r}")
        yield word, weight


def _check_id(path: PathLike, line: int, id: str, seen: Container[str], known: Container[str] | None = None) -> None:
    if id in seen:
        raise error_at(path, line, f"id {id!r} is repeated")
    if known is not None and id not in known:
        raise error_at(path, line, f"unknown id {id!r}: the gold does not have it")


def read_gold(path: PathLike) -> Gold:
    gold: Gold = {}
    for number, line in lexsub_lines(path):
        if not (item := ITEM.fullmatch(line)):
            raise error_at(path, number, "expected `word.pos id :: substitute count;...`")
        _check_id(path, number, item[2], gold)
        gold[item[2]] = [(word, int(min(count, 1e9))) for word, count in _weighted(path, number, item[4].split(";"))]
    if not gold:
        raise error_at(path, None, "the gold file is empty")
    return gold


def read_candidates(path: PathLike) -> dict[str, list[str]]:
    pools = (line.partition("::") for _, line in lexsub_lines(path))
    return {item: sorted(set(filter(None, words.split(";")))) for item, _, words in pools}


def read_answers(path: PathLike, task: str, known: Container[str] | None = None) -> Answers:
    answers: Answers = {}
    for number, line in lexsub_lines(path):
        if task == "gap":
            cells = line.split("\t")
            if len(cells) < 2 or len(cells[1].split()) < 2:
                raise error_at(path, number, "expected `RANKED<tab>word.pos id<tab>substitute score<tab>...`")
            id = cells[1].split()[-1]
            words = [word for word, _ in sorted(_weighted(path, number, cells[2:]), key=lambda pair: -pair[1])]
        else:
            separator = "::" if task == "best" else ":::"
            item = ITEM.fullmatch(line)
            if not item or item[3] != separator:
                raise error_at(path, number, f"expected `word.pos id {separator} substitute;...` for the {task} task")
            id = item[2]
            words = item[4].rstrip(";").split(";") if item[4].strip("; \t") else []
        _check_id(path, number, id, answers, known)
        answers[id] = words
    if not answers:
        raise error_at(path, None, "the answer file is empty")
    return answers


def answer_line(task: str, item: str, id: str, words: list[str]) -> str:
    if task == "gap":
        return "\t".join(
            ["RANKED", f"{item} {id}", *(f"{word} {len(words) - rank}" for rank, word in enumerate(words))]
        )
    return f"{item} {id} :: {';'.join(words[:1])}" if task == "best" else f"{item} {id} ::: {';'.join(words[:10])}"
