"""A sense's examples, chosen as a dictionary would: whole, short and typical sentences, no two alike."""

import heapq
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

import regex

from paraset.describe.example_faults import length_penalty, penalty
from paraset.describe.running_text import is_running_text
from paraset.describe.sentence_of_use import CLOSERS, COUNTED_WORD, REACH_CHARACTERS, sentence_bounds
from paraset.instances import Instance
from paraset.language.base import Language
from paraset.language.english import English

EXAMPLES = 3
MOST_CANDIDATES = 300
MOST_CHARACTERS_A_SIDE = 160
# A longer sentence is only ever a sense's one example.
MOST_WORDS = 35
DUPLICATE_OVERLAP = 0.7
COLLOCATE_REACH = 3
# On the scale of the penalties, for the sense's strongest collocate.
COLLOCATE_BONUS = 0.7
# A long word that no other sentence of the sense has is likely to be rare.
PER_UNSHARED_WORD = 0.12
LETTERS_OF_AN_UNSHARED_WORD = 6
ELLIPSIS = "…"
WHOLE_SENTENCE = regex.compile(rf"""["'“‘«„¿¡]*[\p{{Lu}}\p{{Lo}}].*[.!?؟।。！？]{CLOSERS}[」』]?""", regex.S)
# A heading or another sentence has run into it: "Prices fall The minister said so."
RUN_ON = regex.compile(r"[\p{Ll}\d] (?:The|An?|It|This|In|There|He|She|They|We) \p{Ll}")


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


def _sentence_of(use: Instance) -> Example:
    first, last = sentence_bounds(use)
    left = regex.sub(r"\s+", " ", use.text[first : use.start]).lstrip()
    right = regex.sub(r"\s+", " ", use.text[use.end : last]).rstrip()
    if 0 < first == use.start - REACH_CHARACTERS:
        left = ELLIPSIS + left
    return Example(use, left, " ".join(use.target.split()), right)


def _shortened(example: Example) -> Example:
    left, right = example.left, example.right
    if len(left) > MOST_CHARACTERS_A_SIDE:
        left = ELLIPSIS + left[-MOST_CHARACTERS_A_SIDE:].split(" ", 1)[-1]
    if len(right) > MOST_CHARACTERS_A_SIDE:
        right = right[:MOST_CHARACTERS_A_SIDE].rsplit(" ", 1)[0] + ELLIPSIS
    return replace(example, left=left, right=right)


def example_of(use: Instance) -> Example:
    """The target's sentence. Of a very long one, the part around the target, with an ellipsis at each cut."""
    return _shortened(_sentence_of(use))


def _candidates(uses: Sequence[Instance], language: Language) -> dict[int, Example]:
    """The first whole sentences of running text, by their place. Failing those, parts of sentences, or any lines."""
    whole: dict[int, Example] = {}
    texts = set()
    parts = []
    for place, use in enumerate(uses):
        if len(whole) == MOST_CANDIDATES:
            break
        example = _sentence_of(use)
        if example.text not in texts and is_running_text(use):
            texts.add(example.text)
            if example.is_whole and not (language.code == "en" and RUN_ON.search(example.text)):
                whole[place] = example
            else:
                parts.append(place)
    return whole or {place: example_of(uses[place]) for place in (parts or range(len(uses)))[:MOST_CANDIDATES]}


def _collocate_strengths(examples: list[Example], language: Language) -> list[float]:
    """For each sentence, how typical its best collocate is, from 0 to 1.

    A collocate is often near the target and seldom elsewhere in these sentences, unlike `said` or `new`.
    """
    anywhere: Counter[str] = Counter()
    neighbours = []
    for example in examples:
        before, after = (COUNTED_WORD.findall(side.lower()) for side in (example.left, example.right))
        anywhere.update({*before, *after})
        neighbours.append({*before[-COLLOCATE_REACH:], *after[:COLLOCATE_REACH]} - language.stop_words)
    near = Counter(word for words in neighbours for word in words)
    strength = {word: (count - 1) ** 0.5 * count / anywhere[word] for word, count in near.items()}
    strongest = max(strength.values(), default=0) or 1
    return [max((strength[word] for word in words), default=0) / strongest for words in neighbours]


def _unshared_words(examples: list[Example]) -> list[int]:
    sentences = [set(COUNTED_WORD.findall(example.text.lower())) for example in examples]
    counts = Counter(word for words in sentences for word in words if len(word) >= LETTERS_OF_AN_UNSHARED_WORD)
    return [sum(counts[word] == 1 for word in words) for words in sentences]


def _are_alike(first: Example, second: Example) -> bool:
    """Whether most pairs of adjacent words in the shorter sentence are in the longer one too."""
    pairs = []
    for example in (first, second):
        words = COUNTED_WORD.findall(example.text.casefold())
        pairs.append(set(zip(["", *words], words, strict=False)))
    return len(pairs[0] & pairs[1]) >= DUPLICATE_OVERLAP * min(map(len, pairs))


def _cheapest_first(
    examples: Mapping[int, Example], costs: Mapping[int, float], language: Language
) -> Iterator[Example]:
    """By `costs` and penalties together. Penalties are slow, so a sentence gets its own only when it could be next."""
    queue = [(cost + length_penalty(examples[place].text), place, False) for place, cost in costs.items()]
    heapq.heapify(queue)
    while queue:
        _, place, is_final = heapq.heappop(queue)
        one = examples[place]
        if is_final:
            yield one
        else:
            heapq.heappush(queue, (costs[place] + penalty(one.left, one.target, one.right, language), place, True))


def choose_examples(
    uses: Sequence[Instance], typicality: Iterable[float], count: int = EXAMPLES, language: Language | None = None
) -> list[Example]:
    """The best examples among the uses of one sense, best first.

    `typicality` has a number for each use, such as its similarity to the sense; only their order counts.
    There are fewer than `count` examples if the other uses repeat them, are very long, or are not whole sentences.
    `language` is English by default.
    """
    language = language or English()
    by_typicality = [use for use, _ in sorted(zip(uses, typicality, strict=True), key=lambda pair: -pair[1])]
    candidates = _candidates(by_typicality, language)
    examples = list(candidates.values())
    strengths = _collocate_strengths(examples, language)
    costs = {}
    for place, strength, unshared in zip(candidates, strengths, _unshared_words(examples), strict=True):
        # Squared, since only a use near the sense's edge is likely to have another sense.
        untypical = (place / len(uses)) ** 2
        costs[place] = untypical + PER_UNSHARED_WORD * unshared - COLLOCATE_BONUS * strength
    chosen: list[Example] = []
    for example in _cheapest_first(candidates, costs, language):
        if len(chosen) == count:
            break
        is_too_long = chosen and len(COUNTED_WORD.findall(example.text)) > MOST_WORDS
        if not is_too_long and not any(_are_alike(example, earlier) for earlier in chosen):
            chosen.append(example)
    return chosen
