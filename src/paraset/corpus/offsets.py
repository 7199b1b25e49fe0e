"""Placing a row's target by offsets, which may be a little off, or of no use at all."""

import re
from collections.abc import Callable, Iterable, Mapping

from paraset.corpus.contents import Span, Word
from paraset.corpus.search import Search
from paraset.corpus.tokens import TOKEN, is_unspaced, is_whole, trimmed

NUMBER = r"\d\.\d+[eE]\+0?\d|\d{1,9}(?:\.0*)?"
NUMBERS = re.compile(rf"[\[(\s']*(?:{NUMBER})(?:[\s:,;\-–\[\]()']+(?:{NUMBER}))*[\])\s']*")
# An end just past the text is a few characters off, as published offsets often are.
SLACK = 3
UNUSABLE = "rows have empty, zero or unreadable offsets, so the word was looked for in their text"
PARTLY_UNUSABLE = "rows have an empty or bad span, so their next span was taken"
MOVED = "rows have offsets that were moved to the nearest form of the word"
NO_FORM = "rows have a target that is no known form of their word"

Note = Callable[[str, str], None]
"""Takes what happened to the row, and a detail."""


def written_offsets(roles: Mapping[str, str]) -> str | None:
    """The offsets as the row has them, or None if the table has no such columns."""
    if not roles.keys() & {"offsets", "start"}:
        return None
    return roles.get("offsets", "").strip() or f"{roles.get('start', '')} {roles.get('end', '')}".strip()


def _token_span(text: str, number: int, forms: list[Span]) -> Span | None:
    """A lone number counts characters, or else tokens from 0 or from 1."""
    starts = [number]
    tokens = list(re.finditer(r"\S+", text))
    starts += [trimmed(text, tokens[at].span())[0] for at in (number, number - 1) if 0 <= at < len(tokens)]
    on_form = next((form for start in starts for form in forms if form[0] == start), None)
    token = TOKEN.match(text, number) if number < len(text) else None
    return on_form or (token.span() if token else None)


def _usable_span(written: str, text: str, forms: Callable[[], list[Span]], note: Note) -> Span | None:
    numbers = [round(float(number)) for number in re.findall(NUMBER, written)] if NUMBERS.fullmatch(written) else []
    if len(numbers) == 1 and (span := _token_span(text, numbers[0], forms())):
        return span
    for place, (start, end) in enumerate(zip(numbers[::2], numbers[1::2], strict=False)):
        if start < end <= len(text) + SLACK and text[start:end].strip():
            if place:
                note(PARTLY_UNUSABLE, written[:40])
            return start, min(end, len(text))
    note(UNUSABLE, repr(written[:40]))
    return None


def nearest(spans: Iterable[Span], span: Span) -> Span | None:
    return min(spans, key=lambda other: abs(other[0] - span[0]) + abs(other[1] - span[1]), default=None)


def _touched(text: str, span: Span) -> Span:
    """The span, widened to whole words."""
    start, end = span
    while not is_whole(text, (start, start)):
        start -= 1
    while not is_whole(text, (end, end)):
        end += 1
    return start, end


def _settle(text: str, given: Span, word: Word, search: Search, note: Note) -> Span:
    target = text[slice(*given)]
    if target == target.strip() and is_whole(text, given) and search.is_form(target, word):
        return given
    span = trimmed(text, given)
    forms = search.spans(text, word)
    whole = _touched(text, span)
    if span in forms or (search.is_form(text[slice(*span)], word) and whole not in forms):
        return span
    if whole == span and TOKEN.search(text, *span) and not is_unspaced(text[slice(*span)]):
        note(NO_FORM, repr(text[slice(*span)]))
        return span
    resembling = (token.span() for token in TOKEN.finditer(text) if search.resembles(token[0], word))
    touching = [form for form in forms if form[0] < span[1] and span[0] < form[1]]
    if found := nearest(touching or [*forms, *resembling], span):
        note(MOVED, f"{target!r} to {text[slice(*found)]!r}")
        return found
    widened = "" if whole == span else f", widened to {text[slice(*whole)]!r}"
    note(NO_FORM, f"{text[slice(*span)]!r}{widened}")
    return whole


def place_by_offsets(written: str, text: str, word: Word | None, search: Search, note: Note) -> Span | None:
    """The target's span, or None if the offsets say nothing.

    Offsets that cover whole tokens are believed, since spellings vary. Others move to the nearest form of the word.
    """

    def forms() -> list[Span]:
        return search.spans(text, word) if word else [(start, end) for start, end, _ in search.find(text)]

    span = _usable_span(written, text, forms, note)
    if span is None:
        return None
    return _settle(text, span, word, search, note) if word else _touched(text, trimmed(text, span))
