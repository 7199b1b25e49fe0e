"""The company of one use: its grammatical relations or its neighbours, and the phrases that it stands in."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from paraset.describe.sentence_of_use import WORD, tokens_around
from paraset.instances import Instance
from paraset.language.base import Language

HEADWORD = "~"
PHRASE = "phrase"
PARTICLE = "particle"
PREPOSITION = "preposition"
PATTERN = "pattern"
COORDINATION = "and/or"
BEFORE = "word before"
AFTER = "word after"
NEIGHBOURS_A_SIDE = 3
LONGEST_PHRASE = 4
ENGLISH_PARTICLES = frozenset(("up", "down", "out", "off", "over", "away", "back"))

# For each label of a dependency context, the relation's name and the collocate's POS. `I` marks the inverse.
RELATION_OF_LABEL = {
    "amod": ("modifier", ""), "nn": ("modifier", "n"),
    "amodI": ("modifies", "n"), "nnI": ("modifies", "n"), "advmodI": ("modifies", "v"),
    "dobj": ("object", "n"), "nsubjpass": ("object", "n"),
    "dobjI": ("object of", "v"), "nsubjpassI": ("object of", "v"),
    "nsubj": ("subject", "n"), "nsubjI": ("subject of", "v"),
    "prt": (PARTICLE, ""), "advmod": ("adverb", ""),
    "poss": ("possessor", "n"), "possI": ("possessor of", "n"),
    "conj": (COORDINATION, ""), "conjI": (COORDINATION, ""),
}  # fmt: skip
RELATIONS = (
    PHRASE,
    *dict.fromkeys(relation for relation, _ in RELATION_OF_LABEL.values()),
    PREPOSITION,
    PATTERN,
    BEFORE,
    AFTER,
)


class Link(NamedTuple):
    relation: str
    word: str
    """A lemma, or several words with `~` for the headword."""


def _is_content(word: str, language: Language) -> bool:
    return bool(WORD.fullmatch(word)) and word.lower() not in language.stop_words


def _prepositional_links(label: str, word: str, language: Language) -> Iterator[Link]:
    """From `prep:of` and `river`, both `~ of` and `~ of river`."""
    preposition = label.removeprefix("prep:").removesuffix("I")
    is_inverse = label.endswith("I")
    pattern = f"{preposition} {HEADWORD}" if is_inverse else f"{HEADWORD} {preposition}"
    yield Link(PREPOSITION, pattern)
    if _is_content(word, language):
        lemma = language.lemma(word, "" if is_inverse else "n")
        yield Link(PATTERN, f"{lemma} {pattern}" if is_inverse else f"{pattern} {lemma}")


def links_of_contexts(contexts: Sequence[str], language: Language) -> set[Link]:
    """The links among dependency contexts such as `amod_steep` and `prep:onI_sat`."""
    links: set[Link] = set()
    for context in contexts:
        label, _, word = context.partition("_")
        if label.startswith("prep:"):
            links.update(_prepositional_links(label, word, language))
        elif label in RELATION_OF_LABEL:
            relation, pos = RELATION_OF_LABEL[label]
            if relation == PARTICLE or _is_content(word, language):
                # English adjectives, adverbs and particles stay as they are: `running water` is no use of `run`.
                is_inflected = pos or relation == COORDINATION or language.code != "en"
                links.add(Link(relation, language.lemma(word, pos) if is_inflected else word))
    return links


def neighbours(use: Instance, language: Language) -> set[Link]:
    """The content words close to the target."""
    before, after = tokens_around(use)
    near = {BEFORE: before[-NEIGHBOURS_A_SIDE:], AFTER: after[:NEIGHBOURS_A_SIDE]}
    return {
        Link(relation, language.lemma(word, ""))
        for relation, words in near.items()
        for word in words
        if _is_content(word, language)
    }


def _could_be_fixed(before: list[str], after: list[str], language: Language) -> bool:
    """True for `atomic ~`, `~ up` and `on the other ~`; false for `the ~` and `~ of the`."""
    if not all(map(WORD.fullmatch, [*before, *after])):
        return False
    has_particle = language.code == "en" and len(after) == 1 and after[0].lower() in ENGLISH_PARTICLES
    ends_well = not after or has_particle or _is_content(after[-1], language)
    is_formula = len(before) == LONGEST_PHRASE - 1 and not any(_is_content(word, language) for word in before)
    starts_well = not before or is_formula or _is_content(before[0], language)
    return starts_well and ends_well


def phrases(use: Instance, language: Language) -> set[Link]:
    """The runs of a few words around the target that could be fixed phrases."""
    before, after = tokens_around(use)
    found = set()
    for words_before in range(min(len(before), LONGEST_PHRASE - 1) + 1):
        for words_after in range(min(len(after), LONGEST_PHRASE - 1 - words_before) + 1):
            left = before[len(before) - words_before :]
            right = after[:words_after]
            if (left or right) and _could_be_fixed(left, right, language):
                found.add(Link(PHRASE, " ".join([*left, HEADWORD, *right]).lower()))
    return found


def written_phrase(phrase: Link, uses: Sequence[Instance]) -> str:
    """The phrase as its uses most often write it; if any has the headword uninflected, as those do."""
    words_before, words_after = (len(side.split()) for side in phrase.word.split(HEADWORD))
    uninflected = [use for use in uses if use.target.lower() == use.word.lower()]
    spellings: Counter[str] = Counter()
    for use in uninflected or uses:
        before, after = tokens_around(use)
        spellings[" ".join([*before[len(before) - words_before :], use.target, *after[:words_after]])] += 1
    return spellings.most_common(1)[0][0]
