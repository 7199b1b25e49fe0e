"""Words as they stand in untidy text: with apostrophes, soft hyphens, marks, and breaks at a line's end."""

from collections.abc import Iterator
from unicodedata import normalize

import regex

from paraset.corpus.contents import Span
from paraset.language.english_search import CLITICS, is_word

SOFT_HYPHEN = "\u00ad"
LINE_SEPARATOR = "\u2028"
"""A line's end in print that is no line's end in the file."""
APOSTROPHES = "'\u2019\u02bc\u2018`\u00b4"
UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\p{Tibetan}"
LETTER = rf"[[\p{{L}}\p{{N}}\p{{M}}]--[{UNSPACED}\u02bc]]"
LINE_BREAK = rf"[-\u2010\u00ac\u2e17{SOFT_HYPHEN}][ \t]*[\r\n{LINE_SEPARATOR}]\n?[ \t{LINE_SEPARATOR}]*\n?[ \t]*"
INVISIBLE = f"{SOFT_HYPHEN}\u2060\ufeff"
# A word goes on over an apostrophe, an invisible sign, or a hyphen that ends a line before a small letter.
TOKEN = regex.compile(
    rf"{LETTER}+(?:(?:[{APOSTROPHES}{INVISIBLE}\u200c\u200d]|{LINE_BREAK}(?=\p{{Ll}})){LETTER}+)*", regex.V1
)
A_LETTER = regex.compile(LETTER, regex.V1)
AN_UNSPACED_LETTER = regex.compile(f"[{UNSPACED}]")
BREAK = regex.compile(LINE_BREAK)
BROKEN_WORD = regex.compile(rf"(\p{{L}}+)({LINE_BREAK})(?=(\p{{Ll}}+))")
PIECE = regex.compile(f"[^{APOSTROPHES}]+")
DETACHED_NOT = regex.compile(rf"(?<=[nN]) [{APOSTROPHES}] ?[tT]\b")
# Stress on Cyrillic letters, Hebrew points, and Arabic vowel signs with the stretching stroke.
OPTIONAL_MARKS = regex.compile(
    r"(?<=\p{Cyrillic})[\u0300\u0301]|[\p{Hebrew}&&\p{Mn}]|[\u064b-\u0652\u0670\u0640]", regex.V1
)
PLAIN_SIGNS = str.maketrans({**dict.fromkeys(APOSTROPHES, "'"), **dict.fromkeys(INVISIBLE), "\u2010": "-"})
# Old German print has a small e over a vowel for an umlaut, and a second shape of r.
OLD_LETTERS = str.maketrans({"\u0364": "\u0308", "\ua75b": "r"})
SENTENCE_REACH = 250
# Three small letters before the stop show that it is no initial's or ordinal's.
SENTENCE_END = regex.compile(
    r"(?<=\p{Ll}{3}[\p{Pe}\p{Pf}\p{Pi}\"]? ?[.!?][\p{Pf}\p{Pi}\"]?)\s+(?=[\p{Pi}\p{Ps}\"]?\p{Lu})|\n\s*\n"
)


def spelling(text: str) -> str:
    """The text as a dictionary would spell it, in its own letter case."""
    if text.isascii() and text.isalpha():
        return text
    text = normalize("NFKC", BREAK.sub("", text).translate(PLAIN_SIGNS).translate(OLD_LETTERS))
    return " ".join(OPTIONAL_MARKS.sub("", text).replace("_", " ").split())


def folded(text: str) -> str:
    """The spelling in lower case, by which forms are compared."""
    return spelling(text).replace("\u0130", "I").lower()


def is_unspaced(text: str) -> bool:
    """Whether the text has letters of a script that puts no spaces between words."""
    return not text.isascii() and bool(AN_UNSPACED_LETTER.search(text))


def _is_compound(first: str, hyphen: str, second: str) -> bool:
    """Whether a hyphen at a line's end belongs to the text, as in river-bank, and is not just the printer's."""
    first, second = first.lower(), second.lower()
    return (
        hyphen[0] in "-\u2010" and len(first) > 2 and is_word(first) and is_word(second) and not is_word(first + second)
    )


def mended(text: str) -> str:
    """Running text on one line, with its broken words joined and its accents composed."""
    if BREAK.search(text):
        text = BROKEN_WORD.sub(lambda match: match[1] + ("-" if _is_compound(*match.groups()) else ""), text)
    if not text.isascii():
        text = normalize("NFC", text.replace(SOFT_HYPHEN, "").replace("\ufeff", ""))
    # The letters around it keep a space at either end.
    return " ".join(f"x{text}x".split())[1:-1]


def parts(token: str, *, english: bool) -> Iterator[Span]:
    """The spans of the words inside a token that has an apostrophe or a line break."""
    bounds = [0]
    for match in BROKEN_WORD.finditer(token):
        if _is_compound(*match.groups()):
            bounds += match.span(2)
    bounds.append(len(token))
    for start, end in zip(bounds[::2], bounds[1::2], strict=True):
        pieces = list(PIECE.finditer(token, start, end))
        if not english:
            yield from (piece.span() for piece in pieces)
        elif all(piece[0].lower() in CLITICS for piece in pieces[1:]):
            # The bank's has bank, but won't has no won and o'clock no clock.
            yield pieces[0].span()


def is_whole(text: str, span: Span) -> bool:
    """Whether the span neither begins nor ends inside a word."""
    return not any(
        0 < edge < len(text) and A_LETTER.match(text, edge - 1) and A_LETTER.match(text, edge) for edge in span
    )


def sentence_around(text: str, span: Span) -> Span:
    """The sentence that holds a span, or as much of it as is near."""
    first, last = max(0, span[0] - SENTENCE_REACH), min(len(text), span[1] + SENTENCE_REACH)
    for gap in SENTENCE_END.finditer(text, first, last):
        if gap.end() <= span[0]:
            first = gap.end()
        elif gap.start() >= span[1]:
            return first, gap.start()
    return first, last


def trimmed(text: str, span: Span) -> Span:
    """The span without the spaces and punctuation at its ends, unless that is all that it has."""
    inside = regex.search(r"(?s)[\p{L}\p{N}](?:.*[\p{L}\p{N}\p{M}])?", text, pos=span[0], endpos=span[1])
    inside = inside or regex.search(r"(?s)\S(?:.*\S)?", text, pos=span[0], endpos=span[1])
    return inside.span() if inside else (span[0], span[0])
