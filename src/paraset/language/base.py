"""What the stages need to know of a language."""

from typing import Protocol

from paraset.language.english import English


class Language(Protocol):
    code: str
    stop_words: frozenset[str]
    aside: str
    """Goes after the target, around a mask, to ask a masked language model for a word like it."""

    def lemma(self, form: str, pos: str) -> str: ...

    def forms(self, lemma: str, pos: str) -> set[str]: ...

    def matches(self, form: str, lemma: str, pos: str) -> bool:
        """Whether `form` is a form of `lemma`."""

    def inflect_like(self, lemma: str, pos: str, model_form: str, model_lemma: str) -> str: ...

    def can_be(self, form: str, pos: str) -> bool: ...


def load_language(code: str) -> Language:
    from paraset.language.other import OtherLanguage

    return English() if code.lower() == "en" else OtherLanguage(code.lower())
