"""The text in which the encoder reads a use or a definition."""

import re

from paraset.encoding.window import Window, window
from paraset.instances import Instance

SENTENCE_END = re.compile(r"[.!?][\"')\]”»]*(?= [\"'(\[“«„]?[^\Wa-z\d_])|[。！？]")
# A shorter sentence is filled up with its neighbours' words.
FEWEST_WORDS = 24
MOST_DEFINITION_WORDS = 30


def passage(use: Instance, most_words_a_side: int) -> Window:
    """The use's sentence. All its words get the same text unless it is long, so that one pass serves them all."""
    left, target, right = window(use, most_words_a_side)
    text = left + target + right
    ends = [match.end() for match in SENTENCE_END.finditer(text)]
    start = max((end for end in ends if end <= len(left)), default=0)
    stop = min((end for end in ends if end >= len(left + target)), default=len(text))
    for _ in range((FEWEST_WORDS - len(text[start:stop].split())) // 2):
        start = max(0, text.rfind(" ", 0, start))
        stop = (text + " ").find(" ", min(stop + 1, len(text)))
    return Window(text[start : len(left)].lstrip(), target, text[len(left + target) : stop])


def definition_passage(headword: str, definition: str) -> Window:
    """A definition as a use of its headword: `bank: sloping land beside a body of water`."""
    words = definition.split()[:MOST_DEFINITION_WORDS]
    return Window("", " ".join(headword.split()), ": " + " ".join(words))
