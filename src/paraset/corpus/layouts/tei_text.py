"""The reading text of a TEI document: its passages, their tokens, and the columns that utterances give them."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import islice
from typing import Literal

from paraset.corpus.contents import Passage
from paraset.corpus.layouts.sentence import Part, SentenceBuilder
from paraset.corpus.layouts.tagged import is_tagged_text, tagged_sentence
from paraset.corpus.layouts.tei_header import XML_ID, YEAR, Columns
from paraset.corpus.non_words import GAP
from paraset.corpus.pos_tags import is_name_tag, pos_of_tag
from paraset.corpus.source import mostly
from paraset.corpus.tokens import LINE_SEPARATOR, SOFT_HYPHEN, mended
from paraset.formats.xml import Element, name_of, own_text, text_of

DIVISIONS = frozenset(("div", *(f"div{depth}" for depth in range(8))))
BLOCKS = DIVISIONS | {
    "text", "wtext", "stext", "front", "body", "back", "p", "paragraph", "ab", "head", "lg", "u", "sp", "item", "cell",
    "titlePart", "byline", "opener", "closer", "trailer", "castItem", "list", "row",
}  # fmt: skip
SENTENCES = ("s", "sentence")
# These stand inside a sentence without being part of it.
ASIDES = ("note", "stage", "figure")
NOT_TEXT = frozenset((
    "del", "speaker", "figDesc", "desc", "rdg", "index", "formula", "teiHeader", "header", "linkGrp", "spanGrp",
    "interp", "interpGrp",
))  # fmt: skip
PREFERRED_READINGS = ("corr", "reg", "expan")
TOKENS = ("w", "pc", "c")
LINE_BREAKS = ("lb", "pb", "cb", "fw")
ATTACHED = frozenset((*",.;:!?)”", "n't", "'s", "'m", "'re", "'ve", "'ll", "'d"))
SAMPLE_TOKENS = 200
UNIVERSAL_TAG = re.compile(r"UPosTag=(\w+)")
NOT_COLUMNS = ("who", "start", "end", "synch", "next", "prev", "corresp", "rend", "facs")
WHOLE_WORDS = re.compile("word|line|page|span|paragraph|sampling|editorial|foreign|anonym|duplicate|inaudible", re.I)

# XML can't hold these two, so they may stand for a break inside a word and for a gap that may be inside one.
JOIN = "\ufffe"
LETTER_GAP = "\uffff"
HYPHEN = f"[-\u2010\u00ac\u2e17{SOFT_HYPHEN}]"
JOINED = re.compile(rf"{HYPHEN}?\s*{JOIN}[\s{JOIN}]*(\S*)")
HYPHENATED = re.compile(rf"({HYPHEN})[^\S{LINE_SEPARATOR}]*{LINE_SEPARATOR}\s*(\S+)")
# Before these, a hyphen at a line's end is that of `Ein- und Ausgang`.
CONJUNCTIONS = ("und", "vnd", "oder")
GAP_WITH_LETTERS = re.compile(rf"(\w?){LETTER_GAP}+(?=(\w?))")
LOOSE_WORD = re.compile(rf"(\s*)((?:{re.escape(GAP)}|\w)+(?:['\u2019]\w+)*|\S)")
SPACE = re.compile(r"(?=\s)")

Spacing = Literal["inside", "between", "unstated"]


def _line_ends(match: re.Match[str]) -> str:
    """Those of the file move behind a joined word, so that the lines of later uses are still counted right."""
    return "\n" * match[0].count("\n")


def _across_line(match: re.Match[str]) -> str:
    return match[1] + (" " if match[2] in CONJUNCTIONS else LINE_SEPARATOR) + match[2] + _line_ends(match)


def _tied_gap(match: re.Match[str]) -> str:
    return (match[1] and match[1] + SOFT_HYPHEN) + GAP + (match[2] and SOFT_HYPHEN)


def _reading(pieces: list[str]) -> str:
    """The text with its gaps marked, and with the halves of a word brought together over all that parts two pages."""
    text = "".join(pieces)
    if text.isascii():
        return text
    while JOIN in text:
        text = JOINED.sub(lambda match: match[1] + _line_ends(match), text)
    if LETTER_GAP in text:
        text = GAP_WITH_LETTERS.sub(_tied_gap, text)
    return HYPHENATED.sub(_across_line, text)


def spacing_of(root: Element) -> Spacing | None:
    """Where the spaces are, if words are marked. The BNC has them inside its tokens."""
    if root.find(".//{*}w") is None:
        return None
    tokens = list(islice(root.iter(*(f"{{*}}{name}" for name in TOKENS)), SAMPLE_TOKENS))
    texts = (token.text or "" for token in tokens)
    if mostly((text.endswith(" ") and "\n" not in text for text in texts), 0.2):
        return "inside"
    return "between" if mostly((token.tail == " " for token in tokens), 0.2) else "unstated"


def _lemma(token: Element) -> str:
    return str(token.get("lemma") or token.get("hw", ""))


def _tag(token: Element) -> str:
    """The BNC's `c5` tells names from nouns, which its `pos` does not, and `pos` may be of an unknown tag set."""
    universal = UNIVERSAL_TAG.search(token.get("msd", ""))
    if tag := token.get("c5") or (universal and universal[1]) or token.get("pos"):
        return str(tag)
    others = (token.get(name, "").lstrip("#") for name in ("type", "class", "ana"))
    return next((tag for tag in others if pos_of_tag(tag) or is_name_tag(tag)), "")


def attribute_columns(element: Element) -> Columns:
    """The attributes by their own names, but an id or a number with that of its element, as in `u_id`."""
    columns = {}
    for name, value in element.items():
        if name in (XML_ID, "id", "n"):
            name = f"{name_of(element)}_{'n' if name == 'n' else 'id'}"
        if value.strip() and name not in NOT_COLUMNS and not name.startswith("{"):
            columns[name] = value.strip().removeprefix("#").replace(" #", " ")
    return columns


def _is_speaker_label(element: Element) -> bool:
    return name_of(element) in ("note", "label") and element.get("type") == "speaker"


@dataclass(frozen=True)
class Setting:
    """What holds for all of one file's text."""

    source: str
    spacing: Spacing | None
    speaker: Callable[[str], Columns]
    """What is known of the person with an id."""
    included: Callable[[Element, Columns], Iterable[Passage]]
    """The passages that an `xi:include` stands for."""


class Walk:
    """Gathers the passages below an element. Where words are marked, each sentence is a passage."""

    def __init__(self, setting: Setting, columns: Columns, line: int, *, is_token: bool = False) -> None:
        self.passages: list[Passage] = []
        self._setting = setting
        self._spacing = None if is_token else setting.spacing
        self._columns = columns
        self._line = line
        self._plain: list[str] = []
        self._skipped_lines = 0
        self._sentence = SentenceBuilder()
        self._glues_next = False
        self._asides: list[Passage] = []

    def _end_passage(self, next_line: int) -> None:
        source = self._setting.source
        if self._sentence.tokens:
            self._add_loose_words()
            self.passages.append(self._sentence.passage(source, self._columns))
            self._sentence = SentenceBuilder()
        elif (text := _reading(self._plain)).strip() not in ("", GAP):
            if "_" in text and is_tagged_text(text):
                self.passages.append(tagged_sentence(text, self._line).passage(source, self._columns))
            else:
                self.passages.append(Passage(text, source, self._line, self._columns))
        self.passages += self._asides
        self._asides = []
        self._plain = []
        self._skipped_lines = 0
        self._line = next_line

    def _add_text(self, text: str) -> None:
        if self._skipped_lines:
            text, count = SPACE.subn("\n" * self._skipped_lines, text, count=1)
            if count:
                self._skipped_lines = 0
        self._plain.append(text)

    def _skip(self, element: Element) -> None:
        self._skipped_lines += "".join(element.itertext()).count("\n")

    def _add_loose_words(self) -> str:
        """Add the text that stands between marked words, and give it."""
        text = "".join(self._plain)
        if text.strip():
            text = mended(_reading(self._plain))
            for place, (space, form) in enumerate(LOOSE_WORD.findall(text)):
                self._sentence.add(form, self._line, glued=not space and bool(place or not form[0].isalnum()))
            self._glues_next = False
        self._plain = []
        return text

    def _written(self, token: Element) -> str:
        if not len(token):
            return token.text or ""
        inner = Walk(self._setting, {}, 0, is_token=True)
        inner._visit_children(token)
        return mended(_reading(inner._plain))

    def _is_glued(self, written: str, before: str) -> bool:
        if self._spacing == "inside":
            return self._glues_next and not written[0].isspace()
        is_at_sign = not (written[0].isalnum() and self._sentence.text[-1:].isalnum())
        if self._spacing == "between" and is_at_sign and not before[-1:].isspace():
            return True
        return self._glues_next or written.strip().lower().replace("\u2019", "'") in ATTACHED

    def _parts(self, token: Element) -> list[Part]:
        words = token.iterfind(".//{*}w")
        return [(text_of(word) or word.get("norm", ""), _lemma(word), _tag(word)) for word in words]

    def _add_token(self, token: Element) -> None:
        before = self._add_loose_words()
        join = token.get("join", "")
        written = self._written(token)
        if form := " ".join(written.split()):
            glued = join in ("left", "both") or self._is_glued(written, before)
            self._sentence.add(form, token.sourceline, glued=glued, lemma=_lemma(token), tag=_tag(token))
            if len(token) and (parts := self._parts(token)):
                self._sentence.divide_last(parts)
        if self._spacing == "inside":
            self._glues_next = not written[-1:].isspace()
        else:
            self._glues_next = join in ("right", "both") or form in ("(", "[", "¿", "¡")

    def _add_gap(self, gap: Element) -> None:
        size = " ".join(gap.get(name, "") for name in ("extent", "unit", "reason"))
        self._plain.append(f" {GAP} " if self._spacing or WHOLE_WORDS.search(size) else LETTER_GAP)
        self._skip(gap)

    def _visit_children(self, element: Element) -> None:
        self._add_text(own_text(element))
        for child in element:
            self.visit(child)
            self._add_text(child.tail or "")

    def _speaker_columns(self, speech: Element) -> Columns:
        if who := " ".join(name.rpartition("#")[2] for name in speech.get("who", "").split()):
            return {"speaker": who} | self._setting.speaker(who)
        label = speech.find("{*}speaker")
        return {} if label is None else {"speaker": text_of(label).rstrip(".:")}

    def _own_columns(self, block: Element) -> Columns:
        name = name_of(block)
        if name in DIVISIONS:
            described = (interp for interp in block.iterfind("{*}interp") if interp.get("type") and interp.get("value"))
            return {interp.get("type"): interp.get("value") for interp in described}
        if name == "u":
            return self._speaker_columns(block) | attribute_columns(block)
        if name in ("wtext", "stext") and block.get("type"):
            return {"text_type": block.get("type")}
        return self._speaker_columns(block) if name == "sp" or (block.get("who") and name != "stage") else {}

    def visit_block(self, block: Element) -> None:
        self._end_passage(block.sourceline)
        outer = self._columns
        if own := self._own_columns(block):
            year = YEAR.search(own.get("date", ""))
            self._columns = outer | ({"year": year[0]} if year else {}) | own
        self._visit_children(block)
        last = block
        while (child := next(last.iterchildren(reversed=True), None)) is not None:
            last = child
        self._end_passage(last.sourceline or self._line)
        self._columns = outer

    def visit(self, element: Element) -> None:
        name = name_of(element)
        if name in TOKENS and self._spacing:
            self._add_token(element)
        elif name in LINE_BREAKS:
            self._plain.append(JOIN if element.get("break") == "no" else LINE_SEPARATOR)
            self._skip(element)
        elif name in NOT_TEXT or _is_speaker_label(element):
            self._skip(element)
        elif name in ASIDES:
            aside = Walk(self._setting, self._columns, element.sourceline)
            aside.visit_block(element)
            self._asides += aside.passages
            self._skip(element)
        elif name in BLOCKS or (name in SENTENCES and self._spacing):
            self.visit_block(element)
        elif name == "gap":
            self._add_gap(element)
        elif name == "g" and element.get("ref", "").startswith("char:EOL"):
            self._plain.append(JOIN)
        elif name == "choice" and len(element):
            self.visit(next((child for child in element if name_of(child) in PREFERRED_READINGS), element[0]))
        elif name == "include":
            self._end_passage(element.sourceline)
            self.passages += self._setting.included(element, self._columns)
        else:
            self._visit_children(element)
            if name == "l":
                self._plain.append(" ")
