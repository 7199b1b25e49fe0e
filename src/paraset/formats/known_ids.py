"""Which ids an answer file may have."""

import re
from collections.abc import Iterable

NUMBERED = re.compile(r"(.*?)(\d{1,9})")


class KnownIds:
    """The gold's ids and, if its numbering has gaps, those that could fill them.

    LS-SE and SemEval-2013 gave out instances that never got a gold label, and systems answered those too.
    """

    def __init__(self, ids: Iterable[str]) -> None:
        self._ids = set(ids)
        self._numbers: dict[str, set[int]] = {}
        for match in filter(None, map(NUMBERED.fullmatch, self._ids)):
            self._numbers.setdefault(match[1], set()).add(int(match[2]))
        has_gaps = any(max(numbers) - min(numbers) >= len(numbers) for numbers in self._numbers.values())
        self._highest = max(map(max, self._numbers.values())) if has_gaps else -1

    def __contains__(self, id: object) -> bool:
        if id in self._ids:
            return True
        match = NUMBERED.fullmatch(str(id))
        return match is not None and match[1] in self._numbers and int(match[2]) <= self._highest
