"""What another language's spaCy pipeline says of a target in its sentence: its POS and its relations."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from paraset.corpus.conll import Token
from paraset.describe.collocates_of_use import Link, links_of_contexts
from paraset.describe.syntax import OTHER_POS, context_of
from paraset.errors import ParasetError, describe
from paraset.instances import UNIVERSAL_POS, Instance
from paraset.language.base import Language
from paraset.language.pipelines import has_pipeline, pipeline_of
from paraset.papers.melamud.contexts import dependency_contexts

POS_OF_TAG = {tag: pos for pos, tag in UNIVERSAL_POS.items()} | {"PROPN": "n", "AUX": "v"}
# A POS that a word has more rarely than this is likelier the tagger's slip, and is left open.
FEWEST_USES_OF_POS = 2
LEAST_SHARE_OF_POS = 0.1
# The German pipeline has TIGER's relations.
RELATION_OF_TIGER = {"sb": "nsubj", "oa": "obj", "ag": "nmod:poss", "svp": "compound:prt", "cj": "conj"}


class Parsed(NamedTuple):
    pos: str
    links: set[Link]


def _relation(word: Any) -> str:
    if word.dep_ == "nk":
        return "pobj" if word.head.pos_ == "ADP" else "amod" if word.pos_ == "ADJ" else "det"
    if word.dep_ == "mo":
        return "advmod" if word.pos_ in ("ADV", "ADJ") else "prep"
    return str(RELATION_OF_TIGER.get(word.dep_, word.dep_))


def _head(word: Any) -> int:
    """Counted from 1. TIGER hangs a second conjunct on the conjunction."""
    head = word.head.head if word.dep_ == "cj" and word.head.dep_ == "cd" else word.head
    return 0 if head.i == word.i else int(head.i) + 1


def _parsed(target: Any, language: Language) -> Parsed:
    tokens = [Token(word.text, _head(word), _relation(word)) for word in target.doc]
    # Contexts are in lower case, and the case of a form decides its lemma.
    written = {word.lower_: word.text for word in target.doc if word.i or word.pos_ in ("NOUN", "PROPN")}
    pairs = (context.partition("_") for context in dependency_contexts(tokens)[target.i])
    contexts = [f"{label}_{written.get(word, word)}" for label, _, word in pairs]
    return Parsed(POS_OF_TAG.get(target.pos_, OTHER_POS) if target.pos_ else "", links_of_contexts(contexts, language))


@lru_cache(20_000)
def _parse(pipeline: Any, left: str, target: str, right: str) -> Any:
    return pipeline(left + target + right).char_span(len(left), len(left + target), alignment_mode="expand").root


def parse_uses(uses: Sequence[Instance], language: Language, pipeline: Any) -> list[Parsed]:
    return [_parsed(_parse(pipeline, *context_of(use)), language) for use in uses]


def believed_pos(uses: Sequence[Instance], parsed: Sequence[Parsed]) -> list[str]:
    """Each use's own POS, or else the tagger's if the word has that often enough."""
    counts = Counter(one.pos for one in parsed)
    fewest = min(len(uses), max(FEWEST_USES_OF_POS, LEAST_SHARE_OF_POS * len(uses)))
    return [use.pos or (one.pos if counts[one.pos] >= fewest else "") for use, one in zip(uses, parsed, strict=True)]


_FAILURES: dict[tuple[str, Path], str] = {}


def other_pipeline(language: Language, cache: Path) -> tuple[Any, str]:
    """The language's pipeline if it has one, or why that can't be had. A download that fails is not tried again."""
    key = language.code, cache
    if has_pipeline(language) and key not in _FAILURES:
        try:
            return pipeline_of(language, cache), ""
        except (ParasetError, OSError) as error:
            _FAILURES[key] = describe(error)
    return None, _FAILURES.get(key, "") if has_pipeline(language) else ""
