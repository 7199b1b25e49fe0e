"""An inventory knows the uses that a person labelled, so that tagging their text again undoes no correction."""

import hashlib
import json
from collections.abc import Mapping, Sequence

from paraset.encoding.window import window
from paraset.instances import Instance

# Stored fingerprints depend on these two, and on how `window` writes a text.
FINGERPRINT_WORDS = 22
FINGERPRINT_DIGITS = 16


def fingerprint(use: Instance) -> str:
    """The same for a target among the same words, whatever the file, the id or the spacing."""
    text = json.dumps(window(use, FINGERPRINT_WORDS))
    return hashlib.sha256(text.encode()).hexdigest()[:FINGERPRINT_DIGITS]


def remembered(labels: Mapping[str, str], uses: Sequence[Instance]) -> dict[int, str]:
    """By row, the labels of those uses whose fingerprints have one."""
    keys = map(fingerprint, uses) if labels else ()
    return {row: labels[key] for row, key in enumerate(keys) if key in labels}
