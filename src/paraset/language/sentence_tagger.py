"""The lemma and POS of a target in its sentence, in a language other than English."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

BATCH_SENTENCES = 128
POS_OF_UNIVERSAL = {"NOUN": "n", "PROPN": "n", "VERB": "v", "AUX": "v", "ADJ": "a", "ADV": "r"}
# TIGER's name, and that of Universal Dependencies.
PARTICLE_RELATIONS = ("svp", "compound:prt")

Place = tuple[str, int]
"""A sentence, and the offset of a word in it."""


class Tagged(NamedTuple):
    lemma: str
    tag: str
    """One of Universal Dependencies, such as `NOUN`."""
    is_plural: bool = False
    particle: str = ""
    """The separated part of a verb, as `an` in "sie fängt heute an"."""

    @property
    def pos(self) -> str:
        return POS_OF_UNIVERSAL.get(self.tag, "")


def _tagged(document: Any, start: int) -> Tagged:
    token = document.char_span(start, start + 1, alignment_mode="expand")[0]
    particles = (child.lower_ for child in token.children if child.dep_ in PARTICLE_RELATIONS)
    # Some pipelines mark the parts of a compound, and some add a clitic's lemma after a space.
    lemma = re.sub(r"[_#]| .*", "", token.lemma_)
    return Tagged(lemma, token.pos_, "Plur" in token.morph.get("Number"), next(particles, ""))


class SentenceTagger:
    """It remembers its answers, so make one for each search."""

    def __init__(self, pipeline: Any) -> None:
        self._pipeline = pipeline
        self._known: dict[Place, Tagged] = {}

    def tag(self, places: Sequence[Place]) -> list[Tagged]:
        starts: dict[str, set[int]] = {}
        for sentence, start in places:
            if (sentence, start) not in self._known:
                starts.setdefault(sentence, set()).add(start)
        for sentence, document in zip(starts, self._pipeline.pipe(starts, batch_size=BATCH_SENTENCES), strict=True):
            self._known.update({(sentence, start): _tagged(document, start) for start in starts[sentence]})
        return [self._known[place] for place in places]
