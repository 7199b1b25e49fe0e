"""The text in which the encoder reads a use or a definition."""

import re
from collections.abc import Sequence

from paraset.encoding.window import Window, window
from paraset.instances import Instance

SENTENCE_END = re.compile(r"[.!?][\"')\]”»]*(?= [\"'(\[“«„]?[^\Wa-z\d_])|[。！？]")
WORD = re.compile(r"\S+")
# A shorter sentence is filled up with its neighbours' words.
FEWEST_WORDS = 24
MOST_DEFINITION_WORDS = 30
MOST_SYNONYMS = 3
# The ends of a sentence are looked for this many times further than a passage reaches.
LOOK_AHEAD = 3


def _stretch(text: str, start: int, stop: int, target_start: int, side: int) -> tuple[int, int]:
    """Of a long sentence's overlapping stretches, the one that has the target nearest to its middle."""
    words = [match.span() for match in WORD.finditer(text, start, stop)]
    length = 2 * side + 1
    if len(words) <= length:
        return start, stop
    place = sum(end <= target_start for _, end in words)
    first = min(max(0, side * round(place / side - 1)), len(words) - length)
    return words[first][0], words[first + length - 1][1]


def passage(use: Instance, words_a_side: int) -> Window:
    """The use's sentence, or a stretch of it. Other words there get the same text, so that one pass serves them all."""
    left, target, right = window(use, LOOK_AHEAD * words_a_side)
    text = left + target + right
    target_end = len(left + target)
    ends = [match.end() for match in SENTENCE_END.finditer(text)]
    start = max((end for end in ends if end <= len(left)), default=0)
    stop = min((end for end in ends if end >= target_end), default=len(text))
    for _ in range((FEWEST_WORDS - len(text[start:stop].split())) // 2):
        start = max(0, text.rfind(" ", 0, start))
        stop = (text + " ").find(" ", min(stop + 1, len(text)))
    start, stop = _stretch(text, start, stop, len(left), words_a_side)
    return Window(text[start : len(left)].lstrip(), target, text[target_end:stop])


def definition_passage(headword: str, definition: str, synonyms: Sequence[str] = (), expression: str = "") -> Window:
    """A definition as a use of its headword: `bank: slope; sloping land beside a body of water`."""
    headword = " ".join(headword.split())
    others = [word for word in synonyms if word.lower() not in (headword.lower(), expression.lower())][:MOST_SYNONYMS]
    text = f"{', '.join(others)}; {definition}" if others else definition
    left, found, right = expression.partition(headword)
    return Window(left if found else "", headword, f"{right}: {' '.join(text.split()[:MOST_DEFINITION_WORDS])}")


def sentence_order(passages: Sequence[Window]) -> list[int]:
    """The words of one sentence come together, so that they meet in one block, and the rows' order shapes no batch."""
    return sorted(range(len(passages)), key=lambda row: ("".join(passages[row]), passages[row]))
