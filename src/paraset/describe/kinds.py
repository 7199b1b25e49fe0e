"""The kinds of a word's uses, within which they are clustered: parts of speech, names and expressions."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from paraset.describe.grammar import UseGrammar, analyse_uses, grammar_notes, parse_ahead
from paraset.describe.running_text import is_running_text
from paraset.instances import UNIVERSAL_POS, Instance
from paraset.language.base import Language
from paraset.senses.word_uses import NAME, Kind


def _kind(grammar: UseGrammar, voted_pos: str) -> Kind:
    if grammar.is_name:
        return Kind(NAME)
    is_doubted = grammar.pos in UNIVERSAL_POS and voted_pos and voted_pos != grammar.pos
    return Kind("" if is_doubted else grammar.pos, grammar.expression)


@dataclass
class Grammar:
    language: Language
    cache: Path

    @property
    def notes(self) -> list[str]:
        return grammar_notes(self.language, self.cache)

    def prepare(self, uses: Sequence[Instance]) -> None:
        """Saves time, if `kinds` will be asked for these uses word by word."""
        parse_ahead(uses, self.language, self.cache)

    def kinds(self, uses: Sequence[Instance], voted_pos: Sequence[str] | None) -> list[Kind]:
        """Where the tagger and the substitutes' vote differ, a use's POS is left open, and its vector decides."""
        analysed = analyse_uses(uses, self.language, self.cache)
        return list(map(_kind, analysed, voted_pos or [""] * len(uses)))

    def in_running_text(self, uses: Sequence[Instance]) -> np.ndarray:
        return np.array([is_running_text(use) for use in uses], bool)
