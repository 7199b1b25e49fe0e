"""A token a line: the vertical files of CWB and Sketch Engine, and word/lemma/POS tables such as COCA's."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise

from paraset.corpus.contents import Passage
from paraset.corpus.layouts.sentence import Part, SentenceBuilder
from paraset.corpus.layouts.structure import DOCUMENTS, TAG_LINE, Structure
from paraset.corpus.layouts.token_columns import DECLARATION, LEMPOS, TokenColumns, guessed_columns, named_columns
from paraset.corpus.markup import unescaped
from paraset.corpus.non_words import GAP
from paraset.corpus.pos_tags import pos_of_tag
from paraset.corpus.source import Layout, Source, mostly, without_empty_end

SUFFIXES = (".vrt", ".vert", ".vertical", ".wlp")
SENTENCES = ("s", "sentence", "sent")
BLOCKS = (*SENTENCES, *DOCUMENTS, "p", "paragraph", "head", "u", "div", "speech", "sp")
FINAL_SIGNS = (".", "!", "?", "\u3002")
FEWEST_SPACED_LINES = 10
LONGEST_SENTENCE = 500
# COCA and COHA begin a text with @@123 or ##123, and a paragraph with the token <p>. A run of @ hides some words.
TEXT_NUMBER = re.compile(r"(?:@@|##)(\d+)")
WITHHELD = "@"
PARAGRAPH_TOKENS = ("<p>", "<P>", "<h>")
NO_VALUE = ("", "_", "\0", "<unknown>", "@card@")

Line = tuple[int, str, bool]
"""A token's line number, its line, and whether it is glued to the token before."""


def _is_tag(cells: list[str]) -> bool:
    return len(cells) == 1 and bool(TAG_LINE.fullmatch(cells[0].strip()))


def _token_rows(source: Source) -> list[list[str]]:
    rows = [cells for cells in source.head_cells if not _is_tag(cells)]
    return [cells[0].split() for cells in rows] if _is_spaced(source) else rows


def _is_spaced(source: Source) -> bool:
    """Whether spaces part the columns, as in CoNLL-2003: lines of one width, with a column of tags in capitals."""
    rows = [line.split() for line in source.filled_head if not line.startswith("<")]
    if len(rows) < FEWEST_SPACED_LINES or any("\t" in line for line in source.head):
        return False
    width = len(rows[-1])
    if not mostly((len(cells) == width for cells in rows), 0.9):
        return False
    columns = ([cells[at] for cells in rows if len(cells) == width] for at in range(1, min(width, 3)))
    return any(mostly(tag == tag.upper() for tag in tags) and mostly(map(pos_of_tag, tags), 0.1) for tags in columns)


def _header(source: Source) -> tuple[list[str], TokenColumns | None]:
    """The row that names the columns, if there is one. Titles may stand above it."""
    for cells in _token_rows(source)[:5]:
        if columns := named_columns(cells):
            return cells, columns
    return [], None


def _columns(source: Source) -> TokenColumns:
    declaration = DECLARATION.search(source.opening)
    declared = named_columns(declaration[1].split()) if declaration else None
    return declared or _header(source)[1] or guessed_columns(_token_rows(source))


def _has_sentences(source: Source) -> bool:
    return bool(re.search(rf"^<(?:{'|'.join(SENTENCES)})[\s>]", source.opening, re.M))


def _has_gaps_after_sentences(source: Source, columns: TokenColumns) -> bool:
    """Whether empty lines part the sentences, and are not just an editor's."""
    lines = [line.split() for line in source.head]
    before_gaps = [cells for cells, following in pairwise(lines) if len(cells) > columns.word and not following]
    has_signs = any(sign in cells for cells in lines for sign in FINAL_SIGNS)
    return not has_signs or mostly((not cells[columns.word].isalnum() for cells in before_gaps), 0.6)


def _recognises(source: Source) -> bool:
    if source.suffix in SUFFIXES:
        return True
    rows = _token_rows(source)
    if not mostly(cells[0] and all(len(cell.split()) <= 1 for cell in cells[:4]) for cells in rows):
        return False
    if mostly(len(cells) > 1 for cells in rows):
        columns = _columns(source)
        if columns.lemma is not None or columns.tag is not None:
            return True
    return len(rows) < len(source.head_cells) and mostly(not cells[0].lstrip().startswith("<") for cells in rows)


def _lines(source: Source) -> Iterator[tuple[int, str]]:
    """The lines with tabs between their cells, however the file was saved."""
    if _is_spaced(source):
        return ((number, line if line.startswith("<") else "\t".join(line.split())) for number, line in source.lines())
    is_plain = source.delimiter == "\t" and not source.is_workbook
    if is_plain and not mostly(line.startswith('"') for line in source.filled_head):
        return source.lines()
    return ((number, "\t".join(cells)) for number, cells in source.cells())


def _body_lines(source: Source) -> Iterator[tuple[int, str]]:
    """The lines below the header, if there is one."""
    lines = _lines(source)
    if header := _header(source)[0]:
        for _, line in lines:
            if without_empty_end(line.split("\t")) == header:
                break
    return lines


class _Splitter:
    """Gathers lines into sentences. In a file without `<s>`, a final sign or an empty line ends one."""

    def __init__(self, source: Source, columns: TokenColumns) -> None:
        self._columns = columns
        self._ends_at_signs = not _has_sentences(source)
        self._ends_at_gaps = self._ends_at_signs and _has_gaps_after_sentences(source, columns)
        self._structure = Structure()
        self._document = ""
        self._glued = False
        self._lines: list[Line] = []
        self._attributes: dict[str, str] = {}
        self.sentences: list[tuple[list[Line], dict[str, str]]] = []
        """The sentences that are complete, with their columns."""

    def end_sentence(self) -> None:
        if self._lines:
            document = {"text_id": self._document} if self._document else {}
            self.sentences.append((self._lines, document | self._attributes))
            self._lines = []

    def _enter_document(self, document: str) -> None:
        if document != self._document:
            self.end_sentence()
            self._document = document

    def _take_token(self, number: int, line: str) -> None:
        cells = line.split("\t")
        form = cells[self._columns.word].strip() if len(cells) > self._columns.word else ""
        if self._columns.document is not None:
            self._enter_document(_cell(cells, self._columns.document))
        if opening := TEXT_NUMBER.fullmatch(form):
            self._enter_document(opening[1])
        elif form in PARAGRAPH_TOKENS:
            self.end_sentence()
        elif form:
            if not self._lines:
                self._attributes = self._structure.columns
            self._lines.append((number, line, self._glued))
            self._glued = False
            if (self._ends_at_signs and form in FINAL_SIGNS) or len(self._lines) == LONGEST_SENTENCE:
                self.end_sentence()

    def take(self, number: int, line: str) -> None:
        if not line.strip():
            if self._ends_at_gaps:
                self.end_sentence()
        elif line[0] in "< " and "\t" not in line.rstrip() and (tag := self._structure.take(line)):
            self._glued |= tag["name"] == "g"
            if tag["name"] in BLOCKS:
                self.end_sentence()
        else:
            self._take_token(number, line)


def _sentences(source: Source, columns: TokenColumns) -> Iterator[tuple[list[Line], dict[str, str]]]:
    splitter = _Splitter(source, columns)
    for number, line in _body_lines(source):
        splitter.take(number, line)
        if splitter.sentences:
            yield from splitter.sentences
            splitter.sentences.clear()
    splitter.end_sentence()
    yield from splitter.sentences


def _cell(cells: list[str], column: int | None) -> str:
    value = cells[column].strip() if column is not None and column < len(cells) else ""
    return unescaped(value)


def _parts(cells: list[str], form: str, lemma: str, tag: str) -> list[Part]:
    """The words of a contraction, which has a lemma and a tag for each: `di|il` and `ADP|DET`."""
    lemmas, tags = lemma.split("|"), tag.split("|")
    if len(lemmas) != len(tags) or not all(lemmas):
        return []
    spellings = (cell.split("|") for cell in cells if cell.replace("|", "") == form)
    forms = next((forms for forms in spellings if len(forms) == len(lemmas)), [""] * len(lemmas))
    return list(zip(forms, lemmas, tags, strict=True))


def _add_token(sentence: SentenceBuilder, token: Line, columns: TokenColumns) -> None:
    number, line, glued = token
    cells = line.split("\t")
    form, lemma, tag = (_cell(cells, column) for column in (columns.word, columns.lemma, columns.tag))
    if columns.is_lempos:
        lemma = "|".join(LEMPOS.sub("", part) for part in lemma.split("|"))
    lemma = "" if lemma in NO_VALUE else lemma
    tag = "" if tag in NO_VALUE else tag
    parts = _parts(cells, form, lemma, tag) if "|" in lemma else []
    sentence.add(form, number, glued=glued, lemma="" if parts else lemma, tag=tag)
    if parts:
        sentence.divide_last(parts)


def _read(source: Source) -> Iterator[Passage]:
    columns = _columns(source)
    for lines, attributes in _sentences(source, columns):
        if not source.is_relevant("\n".join([line for _, line, _ in lines])):
            continue
        sentence = SentenceBuilder()
        for is_withheld, group in groupby(lines, lambda token: _cell(token[1].split("\t"), columns.word) == WITHHELD):
            tokens = list(group)
            if is_withheld and len(tokens) > 1:
                sentence.add(GAP, tokens[0][0])
            else:
                for token in tokens:
                    _add_token(sentence, token, columns)
        yield sentence.passage(source.name, attributes)


LAYOUT = Layout("vertical", "a vertical file, with a token a line", _recognises, _read, marks_targets=False)
