"""The sentence that a use stands in, and its words."""

from collections.abc import Iterator
from functools import lru_cache

import regex

from paraset.instances import Instance

REACH_CHARACTERS = 600
# Grammar, examples and collocates each ask for the sentences of a word's uses.
SENTENCES_KEPT = 4096
CLOSERS = r"""["'”’»)\]]*"""
SENTENCE_END = regex.compile(
    rf"[.!?؟।]+{CLOSERS}(?=\s+[^\p{{Ll}}\s]|\s*$)"  # before anything but a small letter
    rf"|(?<=\s)[.!?](?=\s)"  # in tokenised text, which may be all in small letters
    rf"|[。！？]+[」』”]*"
)
ABBREVIATION = regex.compile(
    r"\b(?:\p{Lu}|Mrs?|Ms|Dr|Prof|St|Mt|Gen|Col|Capt|Lt|Sgt|Gov|Sen|Rep|Rev|Jr|Sr|No|Co|Inc|vs|e\.g|i\.e)$"
)
# Three words or more in capitals, and then a sentence: "WHEAT PRICES RISE Traders said".
HEADLINE_BEFORE_TEXT = regex.compile(
    r"(?:[^\p{L}]*+\p{Lu}[^\s\p{Ll}]*+(?=\s)){3,}?(?:\s+[^\s\p{L}]++(?=\s))*"
    r"(?=\s+[\"“<]?(?:\p{Lu}\p{Ll}|(?:A|I|U\.[SK]\.) \p{Ll}))"
)
WORD = regex.compile(r"\p{L}[\p{L}\p{M}]*(?:[-'’][\p{L}\p{M}]+)*")
# In scripts without spaces, two characters count as a word.
COUNTED_WORD = regex.compile(rf"[\p{{Han}}\p{{Hiragana}}\p{{Katakana}}\p{{Thai}}]{{1,2}}|{WORD.pattern}")
TOKEN = regex.compile(rf"{WORD.pattern}|\S")


def sentence_ends(text: str, first: int, last: int) -> Iterator[int]:
    """The place just after each sentence that ends between `first` and `last`."""
    for end in SENTENCE_END.finditer(text, first, last):
        is_abbreviation = end[0] == "." and ABBREVIATION.search(text, max(0, end.start() - 5), end.start())
        if not is_abbreviation:
            yield end.end()


@lru_cache(SENTENCES_KEPT)
def _bounds(text: str, target_start: int, target_end: int) -> tuple[int, int]:
    first = max(0, target_start - REACH_CHARACTERS)
    last = min(len(text), target_end + REACH_CHARACTERS)
    for end in sentence_ends(text, first, last):
        if end <= target_start:
            first = end
        elif end >= target_end:
            last = end
            break
    headline = HEADLINE_BEFORE_TEXT.match(text, first, last)
    if headline and regex.search(r"\p{Lu}{4}", headline[0]):
        if headline.end() <= target_start:
            first = headline.end()
        elif headline.end() >= target_end:
            last = headline.end()
    return first, last


def sentence_bounds(use: Instance) -> tuple[int, int]:
    """Where the sentence of the target starts and ends in the use's text."""
    return _bounds(use.text, use.start, use.end)


def sides(use: Instance) -> tuple[str, str]:
    """The sentence's text before and after the target."""
    first, last = sentence_bounds(use)
    return use.text[first : use.start], use.text[use.end : last]


def tokens_around(use: Instance) -> tuple[list[str], list[str]]:
    """The sentence's words and signs before and after the target."""
    left, right = sides(use)
    return TOKEN.findall(left), TOKEN.findall(right)
