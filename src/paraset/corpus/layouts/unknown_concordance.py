"""Running text that looks like the output of a concordancer whose layout is not known."""

import re
from collections import Counter
from collections.abc import Iterator

from paraset.corpus.source import Source

NOTE = (
    "files look like a concordance of an unknown kind, but every use was taken, in the contexts too;"
    " to take only the hits, give a table with left, hit and right columns"
)
LONGEST_LINE = 1_000
STEM_LETTERS = 4
FEWEST_LINES = 3
SHORTEST_CONTEXT = 10
OPENING_MARK = r"(?:[<\[{*|#=~«]+|>{2,}|_{2,}|<\w+>|\S {2,})\s?"
CLOSING_MARK = r"\s?(?:[>\]}*|#=~»]|<[</]|__| {2,}\S)"
HEADING = re.compile(
    r"^[#\s]*(?:displaying \d+ of \d+ matches|(?:concordance|kwic|konkordanz)\b.{0,30}$"
    r"|(?:query|hits|matches|treffer|abfrage|suchanfrage)\s*:)",
    re.I | re.M,
)


def _stems(source: Source) -> Iterator[str]:
    for word in source.options.words:
        if letters := re.match(r"\w+", word):
            yield re.escape(letters[0][:STEM_LETTERS])


def _is_aligned(lines: list[str], form: re.Pattern[str]) -> bool:
    """Whether the word stands in one column, after contexts that all begin otherwise."""
    starts = Counter(hit.start() for line in lines for hit in form.finditer(line, SHORTEST_CONTEXT))
    place, count = max(starts.items(), key=lambda item: item[1], default=(0, 0))
    beginnings = {line[:place].split()[0] for line in lines if form.match(line, place) and line[:place].strip()}
    return count >= 0.8 * len(lines) and len(beginnings) >= max(FEWEST_LINES, count / 4)


def _are_cut(lines: list[str]) -> bool:
    return 2 * sum(line.lstrip()[0].islower() and line.rstrip()[-1].isalnum() for line in lines) > len(lines)


def looks_like_concordance(source: Source) -> bool:
    """Whether many lines have the word, and it is marked or aligned, or the lines are cut or under a query."""
    if not (stems := "|".join(_stems(source))):
        return False
    form = re.compile(rf"(?<![^\W_])(?:{stems})[^\W_]*", re.I)
    filled = [line[:LONGEST_LINE] for line in source.filled_head if line[:LONGEST_LINE].strip()]
    lines = [line for line in filled if form.search(line)]
    if len(lines) < 2 or len(lines) < 0.3 * len(filled):
        return False
    marked = re.compile(rf"{OPENING_MARK}{form.pattern}[.,;:!?]?{CLOSING_MARK}", re.I)
    if 2 * sum(bool(marked.search(line)) for line in lines) > len(lines) or HEADING.search("\n".join(filled[:20])):
        return True
    is_in_all = len(set(lines)) >= max(2 * FEWEST_LINES, 0.95 * len(filled))
    return _is_aligned(lines, form) or (is_in_all and _are_cut(lines))


def note_if_concordance(source: Source) -> None:
    if not source.options.format and looks_like_concordance(source):
        source.note(NOTE)
