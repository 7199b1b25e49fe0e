"""Letters that spell a word without being a use of it: in an address, or in what is left of a damaged word."""

import regex

from paraset.corpus.contents import Span
from paraset.corpus.tokens import SOFT_HYPHEN, UNSPACED

GAP = "[\u2026]"
"""Stands for text that a corpus lacks. A soft hyphen ties it to the rest of a damaged word."""
LONGEST_ADDRESS = 300
REST = rf"""[^\s<>"()\[\]{{}}\u3000-\u303f\uff01-\uff1f{UNSPACED}]"""
PATH = rf"(?:{REST}|\({REST}*\))*"
NAME = r"[a-z0-9][a-z0-9_+-]*+(?:\.[a-z0-9_+-]++)*"
ADDRESS = regex.compile(
    rf"(?:(?:https?|ftp|file)://|\bwww\.){PATH}"
    rf"|(?<![a-z0-9_.+-]){NAME}(?:@{NAME}\.[a-z]{{2,}}|\.(?:com|org|net|edu|gov|co\.uk)\b(?:/{PATH})?|\.[a-z]{{2}}/{PATH})"
    r"|(?<![\w./\\-])[\w./\\-]*\w\.(?:html?|php|aspx?|pdf|png|jpe?g|gif|svg|txt|csv|xml|docx?|mp[34])\b",
    regex.I,
)
RUN_BEFORE = regex.compile(r"(?r)\S*")
RUN_AFTER = regex.compile(r"\S*")


def _is_in_address(text: str, span: Span) -> bool:
    start, end = span
    before = RUN_BEFORE.match(text, max(0, start - LONGEST_ADDRESS), start)[0]
    after = RUN_AFTER.match(text, end, end + LONGEST_ADDRESS)[0]
    if not before and len(after) < 3:
        return False
    addresses = ADDRESS.finditer(before + text[start:end] + after)
    return any(address.start() <= len(before) < address.end() for address in addresses)


def why_no_use(text: str, span: Span) -> str:
    """The note on a form that is no use of its word, and otherwise nothing."""
    if text.endswith(GAP + SOFT_HYPHEN, 0, span[0]) or text.startswith(SOFT_HYPHEN + GAP, span[1]):
        return "forms were left out: they are the rest of a word with a gap in it"
    return "forms were left out: they are inside a URL or a file name" if _is_in_address(text, span) else ""
