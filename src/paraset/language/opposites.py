"""English opposites, which a masked model likes as well as synonyms."""

from collections import defaultdict
from functools import cache

from paraset.locations import WORKFLOW

NEGATIONS = ("un", "in", "im", "il", "ir", "non", "dis", "anti")


@cache
def _opposites() -> dict[str, set[str]]:
    opposites: dict[str, set[str]] = defaultdict(set)
    for line in (WORKFLOW / "resources/opposites.txt").read_text(encoding="utf-8").splitlines()[1:]:
        left, right = (side.split() for side in line.split("|"))
        for words, others in ((left, right), (right, left)):
            for word in words:
                opposites[word].update(others)
    return dict(opposites)


def is_listed_opposite(candidate: str, word: str) -> bool:
    return candidate in _opposites().get(word, ())


def is_opposite(candidate: str, word: str) -> bool:
    """Also by a prefix, which now and then takes a synonym for one: `valuable` and `invaluable`."""
    negated = any(candidate == prefix + word or word == prefix + candidate for prefix in NEGATIONS)
    return negated or is_listed_opposite(candidate, word)
