"""What can be said of a word's uses before they are clustered: their POS, names and expressions."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from paraset.describe.expressions import find_expressions
from paraset.describe.names import find_names
from paraset.describe.other_syntax import believed_pos, other_pipeline, parse_uses
from paraset.describe.parts_of_speech import choose_pos
from paraset.describe.syntax import USES_REMEMBERED, Syntax, UseParser, load_parser
from paraset.errors import ParasetError, describe
from paraset.instances import Instance
from paraset.language import wordnets
from paraset.language.base import Language
from paraset.language.wordnet import WordNet
from paraset.retrieval.cache import retrieve_checked


class UseGrammar(NamedTuple):
    pos: str
    """n, v, a or r; `other` for any other class; empty if it is not known."""
    is_name: bool
    expression: str
    """Such as `pick up` or `on board`; empty for a plain use."""


def cached_wordnet(cache: Path) -> WordNet | None:
    """WordNet, if the cache has it. It is never downloaded for this."""
    cached = wordnets.cached_wordnet("en", cache)
    return cached.wordnet if cached else None


@lru_cache(1)
def _parser_in(cache: Path) -> UseParser | str:
    """The parser, or why it can't be had. A download that fails is not tried again for every word."""
    try:
        return load_parser(retrieve_checked("spacy_model", cache), cache)
    except (ParasetError, OSError) as error:
        return describe(error)


def grammar_notes(language: Language, cache: Path) -> list[str]:
    """What a user should know of `analyse_uses` with these arguments."""
    cause = _parser_in(cache) if language.code == "en" else other_pipeline(language, cache)[1]
    if not (cause and isinstance(cause, str)):
        return []
    return [f"parts of speech were not told apart and fewer expressions were found, for want of the parser ({cause})"]


def parse_ahead(uses: Sequence[Instance], language: Language, cache: Path) -> None:
    """Parses the uses of several words together, which share sentences. `analyse_uses` then finds them parsed."""
    if language.code == "en" and len(uses) <= USES_REMEMBERED and not isinstance(parser := _parser_in(cache), str):
        parser.parse(uses)


def analyse_with(
    uses: Sequence[Instance], language: Language, parser: UseParser | None, wordnet: WordNet | None
) -> list[UseGrammar]:
    """As `analyse_uses`, with just these tools."""
    if not uses:
        return []
    parses: Sequence[Syntax | None] = [None] * len(uses)
    tags = [use.pos for use in uses]
    if parser:
        parses = parsed = parser.parse(uses)
        tags = choose_pos(uses, parsed)
    names = find_names(uses, tags, parses, language)
    expressions = find_expressions(uses, tags, names, parses, language, wordnet)
    return [UseGrammar(*fields) for fields in zip(tags, names, expressions, strict=True)]


def analyse_uses(uses: Sequence[Instance], language: Language, cache: Path) -> list[UseGrammar]:
    """The grammar of each use. Give all those of one word: a POS or a run of words that is rare among them counts less.

    The language's spaCy model is downloaded if need be, and for English WordNet is used if the cache has it. Without
    a model, a use has only the POS that it came with.
    """
    if language.code != "en":
        if pipeline := other_pipeline(language, cache)[0]:
            tags = believed_pos(uses, parse_uses(uses, language, pipeline))
            uses = [replace(use, pos=tag) for use, tag in zip(uses, tags, strict=True)]
        return analyse_with(uses, language, None, None)
    parser = _parser_in(cache)
    return analyse_with(uses, language, None if isinstance(parser, str) else parser, cached_wordnet(cache))
