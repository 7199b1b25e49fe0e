"""Substitutes for the targets in a user's sentences."""

from typing import Any

from paraset.corpus.options import InputOptions
from paraset.corpus.search import parse_pos
from paraset.corpus.uses import Texts, read_uses
from paraset.engine import Engine
from paraset.errors import ParasetError
from paraset.steps.selection import check_count
from paraset.substitutes.grammar import with_pos
from paraset.substitutes.suggestions import suggest


def substitute_in(engine: Engine, texts: Texts, word: str | None, pos: str | None, top: int) -> Any:
    """Give the substitutes for one string, or a list of them for several texts."""
    check_count("top", top)
    if pos and not parse_pos(pos):
        raise ParasetError(f"unknown POS {pos!r}; choose n, v, a or r")
    several = [texts] if isinstance(texts, str) else texts
    options = InputOptions(words=word or ())
    engine = engine.for_texts(several, options)
    found = read_uses(several, options, engine.language, tagger=engine.tagger)
    # The answers must line up with the texts.
    if left_out := [note for note in found.notes if "left out" in note]:
        raise ParasetError(left_out[0])
    uses = found.uses
    if known := parse_pos(pos):
        uses = [with_pos(use, known, engine.language) for use in uses]
    answers = suggest(engine.generator, uses, engine.language, top)
    return answers[0] if isinstance(texts, str) else answers
