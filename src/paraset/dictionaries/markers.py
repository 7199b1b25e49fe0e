"""The user's own names for the fields of a dictionary: Toolbox's markers, a table's columns or NVH's names."""

import re
from collections.abc import Mapping, Sequence

from paraset.errors import ParasetError

Markers = str | Mapping[str, str | Sequence[str]] | None
ROLES = ("word", "homograph", "pos", "sense", "definition", "gloss", "example", "phrase", "synonym")
# Toolbox's users know the roles by their markers in the Multi-Dictionary Formatter.
OTHER_NAMES = {
    "headword": "word", "lemma": "word", "lx": "word", "hm": "homograph", "ps": "pos", "sn": "sense",
    "de": "definition", "ge": "gloss", "xv": "example", "subentry": "phrase", "expression": "phrase", "se": "phrase",
    "sy": "synonym",
}  # fmt: skip


def _pairs(written: str) -> list[tuple[str, str]]:
    pairs = []
    for pair in filter(str.strip, re.split(r"[,;]|(?<=[^\s=])\s+(?=\w+=)", written)):
        role, equals, marker = pair.partition("=")
        if not (equals and marker.strip()):
            raise ParasetError(f"write the marker {pair.strip()!r} as ROLE=MARKER, such as definition=d_Eng")
        pairs.append((role, marker))
    return pairs


def markers_by_role(markers: Markers) -> dict[str, list[str]]:
    """From `word=lx,definition=d_Eng`, or from a mapping. A role may have several markers, the preferred first."""
    by_role: dict[str, list[str]] = {}
    for name, given in _pairs(markers) if isinstance(markers, str) else (markers or {}).items():
        role = name.strip().lstrip("\\").lower()
        role = OTHER_NAMES.get(role, role)
        if role not in ROLES:
            raise ParasetError(f"unknown role {name.strip()!r} among the markers; choose from {', '.join(ROLES)}")
        names = [given] if isinstance(given, str) else given
        by_role.setdefault(role, []).extend(marker.strip().lstrip("\\") for marker in names)
    return by_role
