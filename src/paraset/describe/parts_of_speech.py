"""The POS of each use of one English word, from the tagger, the lexicon and the word's other uses."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from paraset.describe.syntax import CLASSES, OTHER_POS, Syntax
from paraset.instances import Instance
from paraset.language.english import FUNCTION_WORDS, lemmas_of

# The lexicon lists these only as the content words of the same spelling.
PREPOSITIONS_TOO = frozenset(("like", "till", "past", "near", "round", "inside", "outside", "opposite"))
CLOSED_CLASS = FUNCTION_WORDS | PREPOSITIONS_TOO | {"one", "well"}
UNLISTED_WEIGHT = 1e-3
LEAST_CHANCE = 1e-9
PRIOR_ROUNDS = 3
# The lexicon has gaps (the noun `bar`). A class fills one if the tagger is this sure of it this often.
SURE_CHANCE = 0.9
FEWEST_SURE_USES = 3
SURE_SHARE = 0.25


def _possible_classes(form: str, word: str) -> str:
    """By the form's shape. `building` and `ground` may be nouns of their own among a verb's uses."""
    if form == word:
        return "nvar"
    return "nv" if form.endswith(("s", "ing")) or lemmas_of(form, "n") else "v"


def _lexicon_weights(form: str, word: str, chances: np.ndarray) -> list[float]:
    """How far each class is believed of a form, whose uses have these `chances`."""
    listed = {pos for pos in "nvar" if word in lemmas_of(form, pos)} or set("nvar")
    if form in CLOSED_CLASS:
        listed.add(OTHER_POS)
    sure_uses = dict(zip(CLASSES, (chances > SURE_CHANCE).sum(axis=0), strict=True))
    weights = dict.fromkeys(listed, 1.0)
    for pos in set(_possible_classes(form, word)) - listed:
        if sure_uses[pos] >= max(FEWEST_SURE_USES, SURE_SHARE * len(chances)):
            weights[pos] = 1.0
        elif pos == "v" or (pos == "n" and not form.endswith("ing")):
            weights[pos] = UNLISTED_WEIGHT
    return [weights.get(pos, 0.0) for pos in CLASSES]


def _is_pronoun_mine(use: Instance, syntax: Syntax) -> bool:
    """The tagger mostly calls this pronoun a noun, but the noun needs a determiner."""
    is_verb = syntax.tag.startswith("VB")
    return use.target.lower() == "mine" and syntax.is_bare and not is_verb and not syntax.is_modifier


def _chances(uses: Sequence[Instance], parses: Sequence[Syntax]) -> np.ndarray:
    """Uses by classes."""
    chances = np.array([syntax.chances for syntax in parses]) + LEAST_CHANCE
    rows_of_form = defaultdict(list)
    for row, use in enumerate(uses):
        rows_of_form[use.target.lower()].append(row)
    for form, rows in rows_of_form.items():
        chances[rows] *= _lexicon_weights(form, uses[0].word.lower(), chances[rows])
    chances[[*map(_is_pronoun_mine, uses, parses)]] = np.equal(CLASSES, OTHER_POS)
    return chances / chances.sum(axis=1, keepdims=True)


def _is_compound_adjective(use: Instance) -> bool:
    """As "left-handed" is, if the word is mostly a noun."""
    return use.text.endswith("-", 0, use.start) and use.target.lower() in (f"{use.word}ed", f"{use.word}d")


def choose_pos(uses: Sequence[Instance], parses: Sequence[Syntax]) -> list[str]:
    """Each use's own POS, or else the likeliest one.

    The tagger's probabilities are weighted by each class's share of the word's uses, so a class that the word
    hardly has needs strong evidence.
    """
    weighted = chances = _chances(uses, parses)
    for _ in range(PRIOR_ROUNDS):
        weighted = chances * weighted.mean(axis=0)
        weighted /= weighted.sum(axis=1, keepdims=True)
    tags = [CLASSES[best] for best in weighted.argmax(axis=1)]
    if tags.count("n") > len(tags) / 2:
        tags = ["a" if _is_compound_adjective(use) else tag for use, tag in zip(uses, tags, strict=True)]
    return [use.pos or tag for use, tag in zip(uses, tags, strict=True)]
