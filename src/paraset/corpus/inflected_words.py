"""The tokens that may be forms of the wanted words, in a language that has a record."""

from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from unicodedata import combining, normalize

import regex

from paraset.corpus.contents import Span, Word
from paraset.corpus.tokens import APOSTROPHES, folded, parts, sentence_around, spelling
from paraset.language.morphology import Lemmas
from paraset.language.recorded import RecordedLanguage

TOKENS_KEPT = 2**18
LONGEST_PROCLITIC = 8
SHORTEST_HOST = 2
AN_APOSTROPHE = regex.compile(f"[{APOSTROPHES}]")
LETTERS = regex.compile(r"\p{L}+")


def _without_accents(text: str) -> str:
    return "".join(letter for letter in normalize("NFD", text.casefold()) if not combining(letter))


class InflectedWords:
    """It errs on the side of finding: `ambiguous_forms` decides what is in doubt."""

    def __init__(self, language: RecordedLanguage, words: Iterable[Word]) -> None:
        self.language = language
        self.morphology = language.morphology
        self._particles = set(map(self.morphology.key, language.record.particles))
        self._by_key: dict[str, list[Word]] = {}
        self._separable: dict[str, list[tuple[str, Word]]] = {}
        """The wanted verbs that have a particle, with it, by the verb that is left."""
        for word in words:
            key = self.key(word)
            self._by_key.setdefault(key, []).append(word)
            for particle in filter(key.startswith, self._particles):
                verb = key.removeprefix(particle)
                if word[1] in ("v", "") and self.morphology.is_infinitive(verb):
                    self._separable.setdefault(verb, []).append((particle, word))
        self._keys = {*self._by_key, *self._separable}
        self._keys_of = lru_cache(TOKENS_KEPT)(self._look_up)
        self.lemmas = lru_cache(TOKENS_KEPT)(self._lemmas)

    def key(self, word: Word) -> str:
        return self.morphology.key(folded(word[0]))

    @cached_property
    def _by_bare_letters(self) -> dict[str, str]:
        lemmas = (word[0] for words in self._by_key.values() for word in words)
        return {_without_accents(form): form for lemma in lemmas for form in sorted(self.morphology.forms(lemma))}

    def _form(self, token: str) -> str:
        """Accents are often left out, above all on capitals: French `Etat`, and Greek in capitals."""
        form = spelling(token)
        accented = self._by_bare_letters.get(form.casefold())
        if not accented or self.morphology.is_listed(form):
            return form
        return accented.capitalize() if form[0].isupper() else accented

    @cached_property
    def _verbs_by_short_form(self) -> dict[str, list[str]]:
        """An irregular form that is listed under another word, as Polish `ma` is, is often a listed form cut short.

        Only a tagger can confirm one.
        """
        morphology = self.morphology
        verbs: dict[str, list[str]] = {}
        for verb in filter(morphology.is_infinitive, sorted(self._keys)) if self.language.record.tagger else ():
            forms = morphology.forms(verb)
            for form in {form[:-1] for form in forms if len(form) > 2} - forms:
                if morphology.is_listed(form) and form not in morphology.function_words:
                    verbs.setdefault(form, []).append(verb)
        return verbs

    def _lemmas(self, token: str) -> Lemmas:
        form = self._form(token)
        lemmas = self.morphology.lemmas(form, self._keys)
        return Lemmas(lemmas.listed, (*lemmas.guessed, *self._verbs_by_short_form.get(form, ())))

    def _look_up(self, token: str) -> tuple[str, ...]:
        form = self._form(token)
        return tuple(sorted(self._keys & {*self.morphology.could_be(form), *self._verbs_by_short_form.get(form, ())}))

    def words_of(self, token: str) -> list[Word]:
        """The words that the token may be a form of, on its own."""
        return [word for key in self._keys_of(token) for word in self._by_key.get(key, ())]

    def may_be_verb_part(self, token: str) -> bool:
        return bool(self._separable) and any(key in self._separable for key in self._keys_of(token))

    def particles_near(self, text: str, span: Span) -> set[str]:
        """The keys of the words of a verb's sentence that could be its particle."""
        first, last = sentence_around(text, span)
        words = {self.morphology.key(word) for word in LETTERS.findall(spelling(text[first:last]))}
        return words & self._particles

    def separated_verbs(self, text: str, span: Span) -> Iterator[Word]:
        """The wanted verbs of which this token may be one part, and another word of its sentence the other."""
        for key in self._keys_of(text[slice(*span)]) if self._separable else ():
            if key in self._separable:
                particles = self.particles_near(text, span)
                yield from (word for particle, word in self._separable[key] if particle in particles)

    def hosts(self, token: str) -> Iterator[int]:
        """Where a word may begin after an elided article or a clitic, as in `l'arbre`, with the latest first."""
        if not (self._is_one_word(token) or self.language.record.apostrophe_before_endings):
            yield from reversed([mark.end() for mark in AN_APOSTROPHE.finditer(token)])
        if proclitics := self.language.record.proclitics:
            # A short word is inside too many others by chance: `حر` in `بحر`.
            shortest = SHORTEST_HOST + self.morphology.is_listed(spelling(token))
            for start in range(min(LONGEST_PROCLITIC, len(token) - 1), 0, -1):
                if (
                    not combining(token[start])
                    and folded(token[:start]) in proclitics
                    and len(spelling(token[start:])) >= shortest
                ):
                    yield start

    def after_elision(self, token: str) -> int:
        """Where the word begins that gives a token such as `l'arbre` its lemma."""
        if not AN_APOSTROPHE.search(token):
            return 0
        lemma = self.morphology.key(self.language.lemma(spelling(token), ""))
        is_host = (start for start in self.hosts(token) if lemma in self.morphology.could_be(spelling(token[start:])))
        return next(is_host, 0)

    def _is_one_word(self, token: str) -> bool:
        """Whether an apostrophe is a letter of the word, as in `aujourd'hui` and Ukrainian."""
        form = spelling(token)
        if "'" not in form or not self.morphology.is_listed(form):
            return False
        return all("'" in lemma for lemma in self.morphology.listed(form))

    def spans_in(self, token: str) -> Iterator[Span]:
        """The parts of a token that may be words. Of those that are forms of one word, the first is its target."""
        if token.isalpha() and "\u02bc" not in token and not self.language.record.proclitics:
            yield 0, len(token)
            return
        yield from ((start, len(token)) for start in self.hosts(token))
        yield 0, len(token)
        if not self._is_one_word(token):
            for start, end in parts(token, english=False):
                # French `s'` is not the `s` of the dictionary, and `hosts` has what follows an apostrophe.
                is_elided = end - start == 1 and AN_APOSTROPHE.match(token, end)
                if not (is_elided or (start and AN_APOSTROPHE.match(token, start - 1))):
                    yield start, end
