"""A sense's examples, chosen as a dictionary would: whole, short and typical sentences, no two alike."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import regex

from paraset.describe.sentence_of_use import CLOSERS, sentence_bounds
from paraset.instances import Instance

EXAMPLES = 3
MOST_CANDIDATES = 300
FEWEST_WORDS = 6
EASY_WORDS = 20
MOST_CHARACTERS_A_SIDE = 160
DUPLICATE_OVERLAP = 0.7
ELLIPSIS = "…"

# Penalties, on a scale where the least typical use of a sense loses 1 against the most typical.
FRAGMENT_PENALTY = 2.0
TOO_SHORT_PENALTY = 0.6
NAME_PENALTY = 0.6
PENALTY_PER_EXTRA_WORD = 0.03
PENALTY_PER_ODD_SIGN = 0.1

WHOLE_SENTENCE = regex.compile(rf"""["'“‘«„¿¡]*[\p{{Lu}}\p{{Lo}}].*[.!?؟।。！？]{CLOSERS}[」』]?""", regex.S)
ODD_SIGN = regex.compile(r"""[\[\](){}<>|*_#@=/\\;"“”]|--|\d+|\p{Lu}{4,}""")
# In scripts without spaces, two characters count as a word.
WORD = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}]{1,2}|\w+")


@dataclass(frozen=True)
class Example:
    """The sentence of a use, as the text before the target, the target, and the text after it."""

    use: Instance
    left: str
    target: str
    right: str

    @property
    def text(self) -> str:
        return f"{self.left}{self.target}{self.right}"

    @property
    def marked(self) -> str:
        """The sentence with its target in square brackets; the text's own brackets become round."""
        round_brackets = str.maketrans("[]", "()")
        return f"{self.left.translate(round_brackets)}[{self.target}]{self.right.translate(round_brackets)}"

    @property
    def source(self) -> str:
        return source_of(self.use)

    @property
    def is_whole(self) -> bool:
        return bool(WHOLE_SENTENCE.fullmatch(self.text))


def source_of(use: Instance) -> str:
    """Where a use stands, as in `letters/1851.txt, line 12`."""
    return f"{use.source}, line {use.line}" if use.line else use.source


def example_of(use: Instance) -> Example:
    """The target's sentence. Of a very long one, the part around the target, with an ellipsis at each cut."""
    first, last = sentence_bounds(use)
    left = regex.sub(r"\s+", " ", use.text[first : use.start]).lstrip()
    right = regex.sub(r"\s+", " ", use.text[use.end : last]).rstrip()
    if len(left) > MOST_CHARACTERS_A_SIDE:
        left = ELLIPSIS + left[-MOST_CHARACTERS_A_SIDE:].split(" ", 1)[-1]
    if len(right) > MOST_CHARACTERS_A_SIDE:
        right = right[:MOST_CHARACTERS_A_SIDE].rsplit(" ", 1)[0] + ELLIPSIS
    return Example(use, left, " ".join(use.target.split()), right)


def _penalty(example: Example) -> float:
    """How poorly the sentence would serve in a dictionary, whatever its sense."""
    words = len(WORD.findall(example.text))
    penalty = PENALTY_PER_EXTRA_WORD * max(0, words - EASY_WORDS)
    penalty += PENALTY_PER_ODD_SIGN * len(ODD_SIGN.findall(example.text))
    if words < FEWEST_WORDS:
        penalty += TOO_SHORT_PENALTY
    if example.target[:1].isupper() and WORD.search(example.left):
        penalty += NAME_PENALTY
    if not example.is_whole:
        penalty += FRAGMENT_PENALTY
    return penalty


def _are_alike(first: Example, second: Example) -> bool:
    """Whether most pairs of adjacent words in the shorter sentence are in the longer one too."""
    pairs = []
    for example in (first, second):
        words = WORD.findall(example.text.casefold())
        pairs.append(set(zip(["", *words], words, strict=False)))
    return len(pairs[0] & pairs[1]) >= DUPLICATE_OVERLAP * min(map(len, pairs))


def choose_examples(uses: Sequence[Instance], typicality: Iterable[float], count: int = EXAMPLES) -> list[Example]:
    """The best examples among the uses of one sense, best first.

    `typicality` has a number for each use, such as its similarity to the sense; only their order counts.
    There are fewer than `count` examples if the other uses repeat them.
    """
    by_typicality = sorted(zip(uses, typicality, strict=True), key=lambda pair: -pair[1])
    candidates = [example_of(use) for use, _ in by_typicality[:MOST_CANDIDATES]]
    ranked = sorted(enumerate(candidates), key=lambda pair: pair[0] / len(uses) + _penalty(pair[1]))
    chosen: list[Example] = []
    for _, example in ranked:
        if len(chosen) == count:
            break
        if not any(_are_alike(example, earlier) for earlier in chosen):
            chosen.append(example)
    return chosen
