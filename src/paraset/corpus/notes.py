"""The count of what was moved or left out in reading."""

import re
from collections import Counter
from collections.abc import Sequence

PLACES_SHOWN = 3
FILES_SHOWN = 20
VERBS = {"were": "was", "have": "has", "look": "looks"}
PRONOUNS = {"they have": "it has", "they are": "it is", "they": "it", "their": "its"}


def _singular(what: str) -> str:
    noun, verb, rest = what.split(" ", 2)
    rest = re.sub(r"\b(they have|they are|they|their)\b", lambda match: PRONOUNS[match[0]], rest)
    noun = re.sub("ies$", "y", noun).removesuffix("s")
    return f"{noun} {VERBS.get(verb, verb)} {rest}"


def listed(places: Sequence[str], count: int) -> str:
    """The places that are shown of `count`."""
    return "; ".join(dict.fromkeys([*places, "..."] if count > len(places) else places))


class Notes:
    def __init__(self) -> None:
        self.counts: Counter[str] = Counter()
        self._places: dict[str, list[str]] = {}
        self._files: set[tuple[str, str]] = set()

    def add(self, what: str, source: str, line: int = 0, detail: str = "") -> None:
        """Count one more of `what`, which begins with a plural and its verb, as in "rows were left out".

        Without a line it is a note on a whole file, which counts once.
        """
        if not line and (what, source) in self._files:
            return
        self._files.add((what, source))
        self.counts[what] += 1
        if self.counts[what] <= (PLACES_SHOWN if line else FILES_SHOWN):
            place = f"{source}, line {line}" if line else source
            self._places.setdefault(what, []).append(f"{place}: {detail}" if detail else place)

    def messages(self) -> list[str]:
        return [
            f"{count} {what if count > 1 else _singular(what)} ({listed(self._places[what], count)})"
            for what, count in self.counts.items()
        ]
