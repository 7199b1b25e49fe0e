"""Finding every form of some words in a text, without looking at most of its tokens."""

import string
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, lru_cache

from paraset.corpus.contents import Span, Word
from paraset.corpus.inflected_words import InflectedWords
from paraset.corpus.phrases import Phrase
from paraset.corpus.tokens import DETACHED_NOT, TOKEN, folded, is_unspaced, parts, spelling
from paraset.language.base import Language
from paraset.language.english import English
from paraset.language.english_search import forms_in_text
from paraset.language.recorded import RecordedLanguage

Hit = tuple[int, int, Word]

# With more strings to look for than this, it is faster to go through all tokens once.
MOST_NEEDLES = 24
LONGEST_TOKEN = 60
TOKENS_KEPT = 2**19
# Where one of these stands, a word may be spelt otherwise than its letters show: hyphens, the long s, ligatures,
# and the vowels of full-width type.
ODD_SIGNS = (
    "\u00ad\u00ac\u2010\u2e17\u2060\u017f\ufb00\ufb01\ufb02\ufb03\ufb04\ufb05\ufb06\uff41\uff45\uff49\uff4f\uff55"
)
LINE_END_HYPHENS = ("-\n", "- \n", "-\r", "-\u2028")
SMALL_LETTERS = bytes(ord(chr(code).lower()) if chr(code) in string.ascii_letters else 32 for code in range(256))


def _places_of(text: str, needle: str) -> Iterator[Span]:
    start = text.find(needle)
    while start >= 0:
        yield start, start + len(needle)
        start = text.find(needle, start + 1)


class Finder:
    """`words` gives each word's further forms, beside those that the language knows."""

    def __init__(self, language: Language, words: Mapping[Word, Sequence[str]]) -> None:
        self._language = language
        self._is_english = isinstance(language, English)
        self._by_form: dict[str, list[Word]] = {}
        self._phrases: dict[Word, Phrase] = {}
        self._by_language: list[tuple[Word, str]] = []
        for word, further in words.items():
            self._add(word, further)
        self.inflected_words = None
        if isinstance(language, RecordedLanguage):
            self.inflected_words = InflectedWords(language, (word for word, _ in self._by_language))
        self.words_of = lru_cache(TOKENS_KEPT)(self._look_up)
        self._stems = self._ascii_stems()
        self._other_chunks: set[str] = set()

    def _add(self, word: Word, further: Sequence[str]) -> None:
        lemma = folded(word[0]) or word[0]
        pos = word[1]
        is_token = bool(TOKEN.fullmatch(lemma))
        forms = set(filter(None, map(folded, further)))
        if self._is_english:
            forms |= forms_in_text(lemma, pos)
        elif is_token:
            self._by_language.append((word, lemma))
        else:
            forms |= self._language.forms(lemma, pos) | {lemma}
        for form in forms:
            self._by_form.setdefault(form, []).append(word)
        if longer := {form for form in forms if not TOKEN.fullmatch(form) or is_unspaced(lemma)}:
            self._phrases[word] = Phrase(word, longer, self._language)

    def _look_up(self, token: str) -> list[Word]:
        """The words of which this token, or this phrase, is a form."""
        words = self._by_form.get(folded(token), [])
        if not self._by_language:
            return words
        if self.inflected_words:
            return list(dict.fromkeys(words + self.inflected_words.words_of(token)))
        form = spelling(token)
        matches = self._language.matches
        return words + [
            word for word, lemma in self._by_language if word not in words and matches(form, lemma, word[1])
        ]

    def _ascii_stems(self) -> list[bytes] | None:
        """The few beginnings that all forms have, or None if the forms can't be listed in ASCII."""
        if self._by_language or not all(form.isascii() and form[0].isalpha() for form in self._by_form):
            return None
        stems: list[bytes] = []
        for form in sorted(self._first_words):
            if not (stems and form.startswith(stems[-1])):
                stems.append(form)
        return stems if len(stems) <= MOST_NEEDLES else None

    @cached_property
    def _has_tokens(self) -> bool:
        return bool(self._by_language) or any(map(TOKEN.fullmatch, self._by_form))

    @cached_property
    def _first_words(self) -> set[bytes]:
        return {form.encode().translate(SMALL_LETTERS).split()[0] for form in self._by_form}

    def _places_by_stem(self, text: str, stems: list[bytes]) -> Iterator[Span]:
        # One byte a character, so the offsets stay: small letters, and a space for anything else.
        letters = b" " + text.encode("ascii", "replace").translate(SMALL_LETTERS) + b" "
        for stem in stems:
            start = letters.find(b" " + stem)
            while start >= 0:
                end = letters.find(b" ", start + 1)
                if letters[start + 1 : end] in self._first_words:
                    yield start, start + 1
                start = letters.find(b" " + stem, end)

    def _has_verb_part(self, chunk: str) -> bool:
        return bool(self.inflected_words and any(map(self.inflected_words.may_be_verb_part, TOKEN.findall(chunk))))

    def _places_by_chunk(self, text: str) -> list[Span]:
        """Each distinct run between spaces is judged once."""
        if len(self._other_chunks) > TOKENS_KEPT:
            self._other_chunks.clear()
        needles = []
        for chunk in set(text.split()) - self._other_chunks:
            if any(self._hits_in(chunk, 0, len(chunk))) or self._has_verb_part(chunk):
                needles.append(chunk)
                if len(needles) > MOST_NEEDLES:
                    return [(0, len(text))]
            else:
                self._other_chunks.add(chunk)
        return [place for needle in needles for place in _places_of(text, needle)]

    def _places(self, text: str) -> list[Span]:
        """Spans that touch every token that could be a form."""
        places = self._places_by_chunk(text) if self._stems is None else list(self._places_by_stem(text, self._stems))
        for sign in LINE_END_HYPHENS if text.isascii() else (*LINE_END_HYPHENS, *ODD_SIGNS):
            places += _places_of(text, sign)
        return sorted(places)

    def _inflected_hits(self, text: str, start: int, token: str, inflected: InflectedWords) -> Iterator[Hit]:
        found: set[Word] = set()
        for left, right in inflected.spans_in(token):
            span = start + left, start + right
            words = {*self.words_of(token[left:right]), *inflected.separated_verbs(text, span)}
            yield from ((*span, word) for word in words - found)
            found |= words

    def _hits_in(self, text: str, first: int, last: int) -> Iterator[Hit]:
        """The hits in the tokens that touch `text[first:last]`."""
        begin = max(0, first - LONGEST_TOKEN)
        space = text.rfind(" ", begin, first)
        if space > 0 and text[space - 1].isalpha():
            begin = space
        for match in TOKEN.finditer(text, begin, last + LONGEST_TOKEN):
            start, end = match.span()
            if start >= last:
                return
            if end <= first:
                continue
            token = match[0]
            if self.inflected_words:
                yield from self._inflected_hits(text, start, token, self.inflected_words)
            elif words := self.words_of(token):
                if not (self._is_english and DETACHED_NOT.match(text, end)):
                    yield from ((start, end, word) for word in words)
            elif not token.isalpha() or "\u02bc" in token:
                for left, right in parts(token, english=self._is_english):
                    yield from ((start + left, start + right, word) for word in self.words_of(token[left:right]))

    def find(self, text: str) -> list[Hit]:
        """Every form of every word, in the order of the text."""
        hits = {(*span, word) for word, phrase in self._phrases.items() for span in phrase.spans(text)}
        if self._has_tokens:
            done = 0
            for first, last in self._places(text):
                if last > done:
                    hits.update(self._hits_in(text, first, last))
                    done = last
        return sorted(hits)
