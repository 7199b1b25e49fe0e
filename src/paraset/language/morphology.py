"""Every lemma that a form may have, before its context is looked at.

Only the search for a word uses this. Substitutes take `Language.lemma`, on which stored inventories depend.
"""

import re
from collections.abc import Callable, Container, Iterable, Iterator
from functools import cache, lru_cache
from typing import Any, NamedTuple

from paraset.language.analogies import load_analogies
from paraset.language.dictionary import Dictionary
from paraset.language.records import LanguageRecord

FORMS_KEPT = 2**17
LONGEST_FORM = 60
REGULAR_SHARE = 0.5
# Letters that are written both ways, of which a dictionary prefers now one and now the other.
VARIANTS = str.maketrans(
    {"ß": "ss", "ё": "е", "œ": "oe", "ς": "σ", "ş": "ș", "ţ": "ț", "ی": "ي", "ک": "ك", "\u0307": None}
)
DOTLESS_I = str.maketrans({"I": "ı", "İ": "i"})


class Lemmas(NamedTuple):
    """In the letter case that the language writes, with the likelier first."""

    listed: tuple[str, ...]
    """What the dictionary says."""
    guessed: tuple[str, ...]
    """Other words that could have such a form."""

    @property
    def all(self) -> tuple[str, ...]:
        return self.listed + self.guessed


@cache
def load_pymorphy(code: str) -> Any:
    from pymorphy3 import MorphAnalyzer

    return MorphAnalyzer(lang=code)


class Morphology:
    def __init__(
        self,
        record: LanguageRecord,
        dictionary: Dictionary | None,
        lemma: Callable[[str], str],
        function_words: Container[str],
    ) -> None:
        """`function_words` are never guessed to be forms of other words."""
        self.function_words = function_words
        self.record = record
        self._dictionary = dictionary
        self._usual_lemma = lemma
        self.listed = lru_cache(FORMS_KEPT)(self._listed)

    def lower(self, text: str) -> str:
        """By the language's rules: the small letter of Turkish `I` has no dot."""
        return (text.translate(DOTLESS_I) if self.record.dotless_i else text).lower()

    def key(self, lemma: str) -> str:
        """What lemmas are compared by."""
        return self.lower(lemma).translate(VARIANTS)

    def is_listed(self, form: str) -> bool:
        if self.record.pymorphy:
            return load_pymorphy(self.record.pymorphy).word_is_known(form)
        return bool(self._dictionary and any(map(self._dictionary.has, self._cases(form))))

    def is_lemma(self, word: str) -> bool:
        """In any letter case."""
        if self.record.pymorphy:
            return self.is_listed(word) and self.key(word) in map(self.key, self.listed(word))
        return bool(self._dictionary and any(map(self._dictionary.is_lemma, self._cases(word))))

    def forms(self, lemma: str) -> set[str]:
        """The listed forms of a lower-case lemma, in lower case."""
        if self.record.pymorphy:
            words = (word for word in load_pymorphy(self.record.pymorphy).parse(lemma) if word.normal_form == word.word)
            return {form.word for word in words for form in word.lexeme}
        paradigms = map(self._dictionary.forms, self._cases(lemma)) if self._dictionary else ()
        return {self.lower(form) for paradigm in paradigms for form in paradigm}

    def is_infinitive(self, lemma: str) -> bool:
        """Whether the lemma looks like a verb's."""
        return bool(self.record.infinitive and lemma.islower() and re.search(f"(?:{self.record.infinitive})$", lemma))

    def _cases(self, form: str) -> list[str]:
        small = self.lower(form)
        return list(dict.fromkeys([form, form.capitalize(), small] if form != small else [form, form.capitalize()]))

    def _respellings(self, form: str) -> Iterator[str]:
        """The form as it is, with each of the record's `spellings` alone, and with all of them so far."""
        yield form
        changed = small = self.lower(form)
        for old, new in self.record.spellings.items():
            changed = re.sub(old, new, changed)
            for written in (re.sub(old, new, small), changed):
                if written != small:
                    yield written.capitalize() if form[0].isupper() else written

    def standard(self, form: str) -> str:
        """The form in the dictionary's spelling, if it has an old or a careless one."""
        return next(filter(self.is_listed, self._respellings(form)), form) if self.record.spellings else form

    def _from_dictionary(self, form: str, dictionary: Dictionary) -> Iterator[str]:
        small = self.lower(form)
        # A capital may be that of a sentence's start. A small letter is never a noun's, where nouns have capitals.
        cases = [case for case in self._cases(form) if dictionary.has(case)]
        if form == small:
            cases = cases[:1]
        elif not self.record.capital_nouns:
            cases.sort(key=lambda case: case != small)
        for case in cases:
            yield dictionary.listed_lemma(case) or case
            if dictionary.is_lemma(case):
                yield case
            if case == small:
                yield self._usual_lemma(case)
        if not cases:
            yield self._usual_lemma(small if self.record.dotless_i else form)

    def _listed(self, form: str) -> tuple[str, ...]:
        if not form or len(form) > LONGEST_FORM:
            return (form,)
        lemmas: Iterable[str]
        if self.record.lemmatiser or not self._dictionary:
            lemmas = [self._usual_lemma(form if self.record.lemmatiser else self.lower(form))]
        elif self.record.pymorphy:
            lemmas = load_pymorphy(self.record.pymorphy).normal_forms(self.standard(form))
        else:
            lemmas = self._from_dictionary(self.standard(form), self._dictionary)
        return tuple(dict.fromkeys(lemmas))

    def by_patterns(self, form: str) -> Iterator[str]:
        """What the record's `regular_forms` make of a form."""
        for pattern, lemma in self.record.regular_forms.items():
            if match := re.fullmatch(pattern, self.key(form)):
                yield match.expand(lemma)

    def _by_particle(self, small: str) -> Iterator[str]:
        """A dictionary lists few of the separable verbs that can be made."""
        for particle in filter(small.startswith, self.record.particles):
            rest = small.removeprefix(particle)
            for verb in (rest, rest.removeprefix(self.record.infinitive_infix)):
                if self.is_listed(verb):
                    yield from (particle + lemma for lemma in self.listed(verb) if self.is_infinitive(lemma))

    def _guesses(self, form: str, least_share: float = 0) -> Iterator[str]:
        small = self.lower(form)
        # German `schloss` is a form of `schließen`, and no use of `Schloss`.
        if not (self.record.capital_nouns and form == small and self.is_lemma(form)):
            yield form
        if len(form) > LONGEST_FORM or small in self.function_words:
            return
        yield from self.by_patterns(form)
        yield from self._by_particle(small)
        dictionary = self._dictionary
        if not dictionary or self.record.pymorphy:
            return
        analogous = (lemma for lemma, share in load_analogies(dictionary).lemmas(small) if share >= least_share)
        for lemma in (*self.listed(form), *analogous):
            if form != small or lemma.islower():
                yield lemma
                # French `déclarée` is listed under `déclaré`, and that under `déclarer`.
                yield dictionary.listed_lemma(lemma) or lemma

    def could_be(self, form: str) -> set[str]:
        """The keys of all that `lemmas` could give for any wanted words."""
        return set(map(self.key, {*self.listed(form), *self._guesses(form)}))

    def is_regular(self, form: str, key: str) -> bool:
        """Whether most words that end like this lemma have such a form."""
        return key in map(self.key, self._guesses(form, REGULAR_SHARE))

    def nouns(self, form: str) -> tuple[str, ...]:
        """Where nouns have capitals, the lemmas of a form with one, if it does not owe that to a sentence's start."""
        if not (self.record.capital_nouns and form.istitle()):
            return ()
        return tuple(lemma for lemma in self.listed(form) if lemma.istitle() and self.is_listed(lemma))

    def lemmas(self, form: str, wanted: Container[str] = ()) -> Lemmas:
        """`wanted` has the keys of the words that are searched for, which count as words though they are not listed."""
        listed = self.listed(form)
        guesses = dict.fromkeys(self._guesses(form))
        is_word = self._dictionary.is_lemma if self._dictionary and not self.record.pymorphy else lambda lemma: False
        guessed = (lemma for lemma in guesses if lemma not in listed and (is_word(lemma) or self.key(lemma) in wanted))
        return Lemmas(listed, tuple(guessed))
