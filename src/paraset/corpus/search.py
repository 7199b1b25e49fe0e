"""The words that the user looks for."""

import re
from functools import lru_cache
from itertools import compress
from unicodedata import normalize

from paraset.corpus.contents import Span, Word
from paraset.corpus.finder import Finder, Hit
from paraset.corpus.form_counts import FormCounts
from paraset.corpus.notes import Notes
from paraset.corpus.options import InputOptions
from paraset.corpus.pos_tags import parse_pos
from paraset.corpus.tokens import folded, spelling
from paraset.errors import ParasetError
from paraset.instances import split_lexelt
from paraset.language.base import Language
from paraset.language.english import English
from paraset.language.english_search import is_word
from paraset.language.recorded import RecordedLanguage

__all__ = ["Search", "parse_pos"]

FINDERS_KEPT = 4096


def word_name(text: str) -> str:
    """A word as results name it."""
    return normalize("NFKC", " ".join(text.lower().split()))


class Search:
    def __init__(self, language: Language, options: InputOptions, notes: Notes) -> None:
        if options.pos and not parse_pos(options.pos):
            raise ParasetError(f"unknown POS {options.pos!r}; choose n, v, a or r")
        if not all(word.strip() for word in options.words):
            raise ParasetError("the word is empty")
        if options.forms and len(options.words) != 1:
            raise ParasetError("forms (--form) go with exactly one word; with several, write WORD=FORM")
        self.language = language
        self.options = options
        self.notes = notes
        self.pos = parse_pos(options.pos)
        self.wanted: list[Word] = list(dict.fromkeys(map(self.parse_word, options.words)))
        self._by_lemma: dict[str, list[Word]] = {}
        for word in self.wanted:
            self._by_lemma.setdefault(folded(word[0]), []).append(word)
        self._further_forms = {self.parse_word(lemma)[0]: forms for lemma, forms in options.word_forms.items()}
        self._finder = self._new_finder(*self.wanted)
        self._finder_of = lru_cache(FINDERS_KEPT)(self._new_finder)
        self.inflected_words = self._finder.inflected_words
        self.form_counts = FormCounts(language, self.wanted) if isinstance(language, RecordedLanguage) else None

    def name(self, text: str) -> str:
        """A word as results name it, in the small letters of its language."""
        return word_name(self.language.morphology.lower(text) if isinstance(self.language, RecordedLanguage) else text)

    def _new_finder(self, *words: Word) -> Finder:
        return Finder(self.language, {word: self.further_forms(word) for word in words})

    def further_forms(self, word: Word) -> list[str]:
        """The forms that the user added."""
        return [*self.options.forms, *self._further_forms.get(word[0], ())]

    def parse_word(self, text: str, pos: str = "") -> Word:
        """Read `bank`, `bank.n` or DWUG's `bank_nn`."""
        lemma, own_pos = split_lexelt(re.sub(r"_(nn|vb|jj)$", r".\1", self.name(text)))
        return lemma, own_pos or pos or self.pos

    def find(self, text: str) -> list[Hit]:
        """Every form of every wanted word. Outside English, some may prove to be other words in their context."""
        if self.form_counts:
            self.form_counts.read(text)
        return self._finder.find(text)

    def spans(self, text: str, word: Word) -> list[Span]:
        """The forms of one word, which need not be a wanted one. Far-fetched ones count only if there are no others."""
        spans = [(start, end) for start, end, _ in self._finder_of(word).find(text)]
        if self.inflected_words is None or len(spans) < 2:
            return spans
        given = set(map(folded, self.further_forms(word)))
        forms = (spelling(text[start:end]) for start, end in spans)
        are_likely = [folded(form) in given or self.language.matches(form, *word) for form in forms]
        return list(compress(spans, are_likely)) or spans

    def words_of(self, form: str) -> list[Word]:
        """The wanted words that have this form."""
        return self._finder.words_of(form)

    def words_named(self, lemma: str) -> list[Word]:
        return self._by_lemma.get(folded(lemma if lemma.islower() else self.name(lemma)), [])

    def is_form(self, form: str, word: Word) -> bool:
        if folded(form) == folded(word[0]) or self._finder_of(word).words_of(form):
            return True
        return self.language.matches(spelling(form), folded(word[0]), word[1])

    def resembles(self, form: str, word: Word) -> bool:
        """Whether a token that is no known word could be a form that is not known, such as an old spelling."""
        form = folded(form)
        lemma = folded(word[0])
        if not form.startswith(lemma[: max(3, len(lemma) - 2)]):
            return False
        if isinstance(self.language, English):
            return not is_word(form)
        return len(form) >= len(lemma) and self.language.lemma(form, word[1]).lower() == form

    def admit(self, word: Word) -> Word | None:
        """The word as it was asked for, or None if it was not."""
        lemma, pos = word
        if not self.wanted:
            return word if pos == self.pos or not (pos and self.pos) else None
        for wanted_lemma, wanted_pos in self.words_named(lemma):
            if pos == wanted_pos or not (pos and wanted_pos):
                return wanted_lemma, wanted_pos or pos
        return None
