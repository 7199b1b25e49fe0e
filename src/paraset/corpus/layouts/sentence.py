"""Putting a sentence together from a corpus's tokens."""

from typing import Any

from paraset.corpus.contents import Annotation, Passage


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

    def passage(self, source: str, columns: dict[str, Any]) -> Passage:
        return Passage(self.text, source, self.tokens[0].line, columns, self.tokens)
