"""Putting a sentence together from a corpus's tokens."""

from collections.abc import Sequence
from typing import Any

from paraset.corpus.contents import Annotation, Passage, Span

Part = tuple[str, str, str]
"""The form, lemma and tag of a word inside a token."""


def places_of(text: str, forms: Sequence[str]) -> list[Span] | None:
    """The forms' spans, if the text begins with just these forms and spaces."""
    spans = []
    end = 0
    for form in forms:
        start = text.find(form, end)
        if start < 0 or text[end:start].strip():
            return None
        end = start + len(form)
        spans.append((start, end))
    return spans


def spans_of_parts(token: str, forms: Sequence[str]) -> list[Span]:
    """Where the words of a contraction are. Those of French `du` are not in its letters, so each has the whole."""
    return (all(forms) and places_of(token, forms)) or [(0, len(token))] * len(forms)


class SentenceBuilder:
    def __init__(self) -> None:
        self.text = ""
        self.tokens: list[Annotation] = []

    def add(self, form: str, line: int, *, glued: bool = False, **annotation: Any) -> None:
        """Add a token after a space, or `glued` to the one before."""
        if self.text and not glued:
            self.text += " "
        self.tokens.append(Annotation(len(self.text), len(self.text) + len(form), line, **annotation))
        self.text += form

    def divide_last(self, parts: Sequence[Part]) -> None:
        """Make the last token the words that it holds. It stays too if it has a lemma of its own, as a compound may."""
        whole = self.tokens[-1] if self.tokens[-1].lemma else self.tokens.pop()
        spans = spans_of_parts(self.text[whole.start :], [form for form, _, _ in parts])
        for (start, end), (_, lemma, tag) in zip(spans, parts, strict=True):
            self.tokens.append(Annotation(whole.start + start, whole.start + end, whole.line, lemma, tag))

    def passage(self, source: str, columns: dict[str, Any]) -> Passage:
        return Passage(self.text, source, self.tokens[0].line, columns, self.tokens)
