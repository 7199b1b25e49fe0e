"""The POS of each use of one English word, from the tagger, the lexicon and the word's other uses."""

from collections.abc import Sequence

import numpy as np

from paraset.describe.syntax import CLASSES, OTHER_POS, Syntax
from paraset.instances import Instance
from paraset.language.english import FUNCTION_WORDS, lemmas_of

# Function words that the lexicon lists only as the content words of the same spelling.
CLOSED_CLASS = FUNCTION_WORDS | {
    "like",
    "till",
    "past",
    "near",
    "round",
    "one",
    "well",
    "inside",
    "outside",
    "opposite",
}
UNLISTED_WEIGHT = 1e-3
LEAST_CHANCE = 1e-9
PRIOR_ROUNDS = 3


def _lexicon_weights(use: Instance) -> list[float]:
    """1 for each class that the target's form can have as a form of the headword."""
    form = use.target.lower()
    word = use.word.lower()
    listed = {pos for pos in "nvar" if word in lemmas_of(form, pos)} or set("nvar")
    # A noun can be made a verb ("they friended her") sooner than the lexicon hears of it.
    unlisted = {"v": UNLISTED_WEIGHT}
    if form in CLOSED_CLASS:
        listed.add(OTHER_POS)
    return [1.0 if pos in listed else unlisted.get(pos, 0.0) for pos in CLASSES]


def _is_pronoun_mine(use: Instance, syntax: Syntax) -> bool:
    """The tagger mostly calls this pronoun a noun, but the noun needs a determiner."""
    is_verb = syntax.tag.startswith("VB")
    is_modifier = syntax.relation in ("compound", "amod", "nmod")
    return use.target.lower() == "mine" and syntax.is_bare and not is_verb and not is_modifier


def _chances(use: Instance, syntax: Syntax) -> np.ndarray:
    if _is_pronoun_mine(use, syntax):
        return np.equal(CLASSES, OTHER_POS).astype(float)
    chances = (np.array(syntax.chances) + LEAST_CHANCE) * _lexicon_weights(use)
    return chances / chances.sum()


def choose_pos(uses: Sequence[Instance], parses: Sequence[Syntax]) -> list[str]:
    """Each use's own POS, or else the likeliest one.

    The tagger's probabilities are weighted by each class's share of the word's uses, so a class that the word
    hardly has needs strong evidence.
    """
    chances = np.array([_chances(use, syntax) for use, syntax in zip(uses, parses, strict=True)])
    weighted = chances
    for _ in range(PRIOR_ROUNDS):
        weighted = chances * weighted.mean(axis=0)
        weighted /= weighted.sum(axis=1, keepdims=True)
    return [use.pos or CLASSES[best] for use, best in zip(uses, weighted.argmax(axis=1), strict=True)]
