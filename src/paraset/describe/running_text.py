"""Telling sentences from headlines, table rows and other lines that are not prose."""

import regex

from paraset.describe.sentence_of_use import COUNTED_WORD, WORD, sentence_bounds
from paraset.instances import Instance

FEWEST_WORDS_OF_A_HEADLINE = 4
# Title case leaves short function words in small letters.
LONGEST_SMALL_WORD = 4
CAPITALS_OF_A_HEADLINE = 0.8
FEWEST_CELLS = 3
# Prose about prices has up to one number in four words.
NUMBERS_OF_A_TABLE = 1 / 3
# A table may stand in a sentence, so only the text near the target counts.
REACH_CHARACTERS = 100
NUMBER = regex.compile(r"(?<![\p{L}\d])\d+(?:[.,/:-]\d+)*|\b(?:nil|NIL|n\.a\.)(?!\w)")
COLUMN_BREAK = regex.compile(r"(?<=[^\s.!?])(?: {3,}| *\t\s*)(?=\S)|\||\.{5,}|[-=_]{5,}")


def is_title_case(sentence: str) -> bool:
    """Whether it is written as "Bank Lifts Rates in a Surprise Move" is."""
    words = WORD.findall(sentence)
    capitals = sum(word[0].isupper() for word in words)
    has_long_small_word = any(word.islower() and len(word) > LONGEST_SMALL_WORD for word in words)
    has_stop = bool(regex.search(r"[.!?]\W*$", sentence))
    least = 1.0 if has_stop else 0.66
    return len(words) >= FEWEST_WORDS_OF_A_HEADLINE and not has_long_small_word and capitals >= least * len(words)


def _is_in_capitals(sentence: str) -> bool:
    words = WORD.findall(sentence)
    return len(words) > 1 and sum(word.isupper() for word in words) >= CAPITALS_OF_A_HEADLINE * len(words)


def _is_table(text: str) -> bool:
    numbers = len(NUMBER.findall(text))
    is_numeric = numbers >= max(FEWEST_CELLS, NUMBERS_OF_A_TABLE * (numbers + len(COUNTED_WORD.findall(text))))
    return is_numeric or len(COLUMN_BREAK.findall(text)) >= FEWEST_CELLS


def is_running_text(use: Instance) -> bool:
    """False for a use in a headline or a table. Part of a sentence, as a concordance gives it, is running text."""
    first, last = sentence_bounds(use)
    sentence = use.text[first:last]
    near = use.text[max(first, use.start - REACH_CHARACTERS) : min(last, use.end + REACH_CHARACTERS)]
    return not (_is_in_capitals(sentence) or is_title_case(sentence) or _is_table(near))
