"""Substitutes as a user gets them: each lemma with its score, and in a form that can be pasted back."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Protocol, runtime_checkable

from paraset.instances import Instance
from paraset.language.base import Language
from paraset.substitutes.generator import Generator
from paraset.substitutes.inflection import cased_like


class Suggestions(dict[str, float]):
    """A dict of lemmas and their probabilities, best first.

    Attributes:
        forms: Each lemma, inflected and cased as the target is.
        pos: The target's POS, given or inferred: n, v, a, r or empty.
        target: What the forms replace. Of "*call* the match off", that is `call off`.

    Example:
        >>> found = paraset.substitute("The *children* slept.", top=1)
        >>> list(found), found.forms, found.pos
        (['kid'], {'kid': 'kids'}, 'n')
    """

    def __init__(self, scores: Mapping[str, float], forms: Mapping[str, str], use: Instance) -> None:
        super().__init__(scores)
        self.forms = {lemma: cased_like(forms[lemma], use.target) for lemma in scores}
        self.pos = use.pos
        self.target = use.target


@runtime_checkable
class Suggester(Protocol):
    """A generator that infers the POS and inflects its substitutes itself."""

    def suggest(self, instances: Sequence[Instance], top: int) -> Iterator[Suggestions]: ...


def suggest(generator: Generator, uses: Sequence[Instance], language: Language, top: int) -> list[Suggestions]:
    """The `top` substitutes of each use, from any generator."""
    if isinstance(generator, Suggester):
        return list(generator.suggest(uses, top))
    found = []
    for use, substitutes in zip(uses, generator.generate(uses, top), strict=True):
        forms = {lemma: language.inflect_like(lemma, use.pos, use.target, use.word) for lemma in substitutes.proposed}
        found.append(Suggestions(substitutes.proposed, forms, use))
    return found
