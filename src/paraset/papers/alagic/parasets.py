"""Parasets, cleaned as in section 4.3 of Alagić, Šnajder and Padó (2018)."""

import re
from collections.abc import Iterable

from paraset.language.base import Language

NEGATION = re.compile(r"\bnot\b|n't\b")
SYMBOL = re.compile(r"[^\w\s'-]|_")


def clean_paraset(substitutes: Iterable[str], pos: str, language: Language) -> list[str]:
    """Lemmas without symbols, repeats or negated phrases, in the order given."""
    cleaned = []
    for substitute in substitutes:
        words = SYMBOL.sub("", substitute.lower().replace("’", "'").replace("_", " ")).split()
        if words and not (len(words) > 1 and NEGATION.search(" ".join(words))):
            cleaned.append(" ".join(language.lemma(word, pos) for word in words))
    return list(dict.fromkeys(cleaned))
