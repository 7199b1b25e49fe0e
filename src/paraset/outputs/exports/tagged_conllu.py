"""The sentences of the uses as CoNLL-U, with each target's sense in the MISC column."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby
from typing import NamedTuple

import regex

from paraset.describe.sentence_of_use import sentence_bounds
from paraset.errors import ParasetError
from paraset.formats.files import PathLike, read_lines, suffix_of, write_lines
from paraset.instances import UNIVERSAL_POS, Instance
from paraset.outputs.labelled import LabelledUses

COLUMNS = 10
FORM = 1
LEMMA = 2
UPOS = 3
MISC = 9
TOKEN = regex.compile(r"\w+(?:[-'’]\w+|(?<=\d)[.,]\d+)*|[^\s\x1c-\x1f]")
OUR_ATTRIBUTES = ("Sense", "Subsense")


class TaggedUse(NamedTuple):
    use: Instance
    attributes: list[str]
    """For MISC, such as `Sense=bank.1`."""


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _attributes(sense: str, subsense: str) -> list[str]:
    """MISC may hold spaces. Only the bar between its attributes needs an escape, which is that of `SpacesAfter`."""
    escapes = str.maketrans({"|": r"\p"})
    values = zip(OUR_ATTRIBUTES, (sense, subsense), strict=True)
    return [f"{name}={_one_line(value).translate(escapes)}" for name, value in values if value]


def _tokenised(tagged: TaggedUse) -> Iterator[str]:
    """A sentence that was never annotated: its tokens, and the target's lemma, POS and sense."""
    use = tagged.use
    first, last = sentence_bounds(use)
    yield "# sent_id = " + "_".join(f"{use.lexelt}-{use.id}".split())
    yield f"# source = {_one_line(use.source)}:{use.line}"
    yield f"# text = {_one_line(use.text[first:last])}"
    parts = ((first, use.start), (use.start, use.end), (use.end, last))
    tokens = [token for start, end in parts for token in TOKEN.finditer(use.text, start, end)]
    for number, token in enumerate(tokens, 1):
        cells = [str(number), token[0], *"_" * (COLUMNS - 2)]
        misc = []
        if use.start <= token.start() < use.end:
            misc += tagged.attributes
        if token.span() == (use.start, use.end):
            cells[LEMMA] = _one_line(use.word)
            cells[UPOS] = UNIVERSAL_POS.get(use.pos, "_")
        if number < len(tokens) and tokens[number].start() == token.end():
            misc.append("SpaceAfter=No")
        cells[MISC] = "|".join(sorted(misc)) or "_"
        yield "\t".join(cells)
    yield ""


def _with_attributes(cells: list[str], attributes: list[str]) -> str:
    kept = [one for one in cells[MISC].split("|") if one.partition("=")[0] not in ("_", "", *OUR_ATTRIBUTES)]
    return "\t".join([*cells[:MISC], "|".join([*kept, *attributes])])


def _annotated(source: str, uses: list[TaggedUse]) -> tuple[list[str], set[int]]:
    """The sentences of a CoNLL-U file that have uses, with all their annotation, and the lines that were tagged."""
    by_line = {tagged.use.line: tagged for tagged in uses}
    written: list[str] = []
    tagged_lines = set()
    for _, block in groupby(read_lines(source), key=lambda numbered: numbered[1].isspace()):
        lines = {number: line.rstrip("\r\n") for number, line in block}
        for number in lines.keys() & by_line.keys():
            cells = lines[number].split("\t")
            if len(cells) == COLUMNS and cells[FORM] == by_line[number].use.target:
                lines[number] = _with_attributes(cells, by_line[number].attributes)
                tagged_lines.add(number)
        if not tagged_lines.isdisjoint(lines):
            written += [*lines.values(), ""]
    return written, tagged_lines


def _source_lines(source: str, uses: list[TaggedUse]) -> Iterator[str]:
    annotated: list[str] = []
    tagged_lines: set[int] = set()
    if suffix_of(source) == ".conllu":
        # A table of corrections may name a source that is gone; its uses still have their text.
        with suppress(OSError, ParasetError):
            annotated, tagged_lines = _annotated(source, uses)
    yield from annotated
    for tagged in uses:
        if tagged.use.line not in tagged_lines:
            yield from _tokenised(tagged)


def write_conllu(path: PathLike, result: LabelledUses) -> None:
    """Writes the sentence of each use. Sentences that were read from CoNLL-U keep their annotation."""
    by_source = defaultdict(list)
    for one in result.uses:
        attributes = _attributes(result.sense_of(one), result.subsense_of(one))
        by_source[one.use.source].append(TaggedUse(one.use, attributes))
    write_lines(path, (line for source, uses in by_source.items() for line in _source_lines(source, uses)))
