"""The words around a target, written as a language model saw them in training."""

import re
from typing import NamedTuple

from paraset.instances import Instance

# Text without spaces has no words to count, so a side is also cut by characters.
MOST_CHARACTERS_PER_WORD = 12
# What undoes a corpus's tokenisation: its quotation marks, and its spaces around punctuation and clitics.
DETOKENISING = [
    (re.compile(r"`` ?| ?''"), '"'),
    (re.compile(r" (?=[.,;:!?%)\]](?: |$|[\"')\]])|(?:n't|'s|'re|'ve|'ll|'d|'m|'t)\b)"), ""),
    (re.compile(r"(?<=[(\[$]) "), ""),
]
PLACEHOLDER = "\0"


class Window(NamedTuple):
    """The sides carry the spaces next to the target."""

    left: str
    target: str
    right: str


def window(instance: Instance, words: int) -> Window:
    """The target with up to `words` words on each side."""
    reach = words * MOST_CHARACTERS_PER_WORD
    left = re.split(r"\s+", instance.text[max(0, instance.start - reach) : instance.start])[-words - 1 :]
    right = re.split(r"\s+", instance.text[instance.end : instance.end + reach])[: words + 1]
    text = PLACEHOLDER.join(" ".join(side).replace(PLACEHOLDER, "") for side in (left, right)).strip()
    for pattern, replacement in DETOKENISING:
        text = pattern.sub(replacement, text)
    before, after = text.split(PLACEHOLDER)
    return Window(before, " ".join(instance.target.split()), after)


def cut_to(text: Window, characters: int) -> Window:
    """With at most this many characters on each side."""
    return Window(text.left[-characters:], text.target, text.right[:characters])
