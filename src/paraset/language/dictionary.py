"""Lemmas and forms from simplemma's dictionaries, which give each form one lemma whatever its context."""

from bisect import bisect_left
from collections.abc import Collection, Mapping
from functools import cache, cached_property


class Dictionary:
    def __init__(self, code: str) -> None:
        self.code = code

    @cached_property
    def _lemmas(self) -> Mapping[str, str]:
        from simplemma.strategies import DEFAULT_DICTIONARY_FACTORY

        return DEFAULT_DICTIONARY_FACTORY.get_dictionary(self.code)

    @cached_property
    def _paradigms(self) -> dict[str, str]:
        """Each lemma's forms, joined by tabs: a million separate strings would take thrice the memory."""
        paradigms: dict[str, str] = {}
        for form, lemma in self._lemmas.items():
            paradigms[lemma] = f"{paradigms.get(lemma, lemma)}\t{form}"
        return paradigms

    @cached_property
    def _sorted_lemmas(self) -> list[str]:
        return sorted(lemma.lower() for lemma in self._paradigms)

    @property
    def size(self) -> int:
        """The number of forms."""
        return len(self._lemmas)

    def begins_lemma(self, beginning: str) -> bool:
        """Whether some lemma begins so, in any letter case."""
        place = bisect_left(self._sorted_lemmas, beginning.lower())
        return any(lemma.startswith(beginning.lower()) for lemma in self._sorted_lemmas[place : place + 1])

    def has(self, form: str) -> bool:
        """Whether the form is listed, in exactly this letter case."""
        return self._lemmas.get(form) is not None

    def listed_lemma(self, form: str) -> str | None:
        """The lemma that the form is listed under, in exactly this letter case."""
        return self._lemmas.get(form)

    def all_lemmas(self) -> Collection[str]:
        return self._paradigms.keys()

    def is_lemma(self, form: str) -> bool:
        return form in self._paradigms

    def lemma(self, form: str) -> str:
        """A form that is itself a lemma stays: Italian `porta` is not taken for a form of `porto`."""
        from simplemma import lemmatize

        if self.is_lemma(form):
            return form
        # For a word that is not listed, simplemma tries the other letter case, prefixes, compounds and endings.
        return self._lemmas.get(form) or lemmatize(form, self.code)

    def forms(self, lemma: str) -> set[str]:
        """Of the lemma in exactly this letter case; none if it is not listed."""
        return set(self._paradigms[lemma].split("\t")) if self.is_lemma(lemma) else set()


@cache
def load_dictionary(code: str) -> Dictionary:
    return Dictionary(code)
