"""Finding the words that are no single token: phrases, words with signs in them, and scripts without spaces."""

from collections.abc import Iterator
from unicodedata import normalize

import regex

from paraset.corpus.contents import Span, Word
from paraset.corpus.tokens import APOSTROPHES, LETTER, folded, is_unspaced, spelling
from paraset.language.base import Language
from paraset.language.english import English
from paraset.language.english_search import PARTICLES, PREPOSITIONS, ends_particle, forms_in_text, is_object

FLAGS = regex.V1 | regex.IGNORECASE
# Space between two words, with at most one line break.
GAP = r"(?:[^\S\n]*\n[^\S\n]*|[^\S\n]+|_)"
LONGEST_OBJECT = 4
SIGNS = {" ": GAP, "'": f"[{APOSTROPHES}]", "-": r"[-\u2010\u2011](?:[^\S\n]*\n[^\S\n]*)?"}


def _any_of(forms: set[str]) -> str:
    """A pattern for these forms, with the longest first."""
    spellings = forms | {normalize("NFD", form) for form in forms}
    ordered = sorted(spellings, key=lambda form: (-len(form), form))
    return "|".join("".join(SIGNS.get(sign) or regex.escape(sign) for sign in form) for form in ordered)


def _whole_words(pattern: str) -> regex.Pattern[str]:
    return regex.compile(f"(?<!{LETTER})(?:{pattern})(?!{LETTER})", FLAGS)


class Phrase:
    """The search for one such word, given those of its forms that can be listed."""

    def __init__(self, word: Word, forms: set[str], language: Language) -> None:
        self._lemma = folded(word[0])
        self._pos = word[1]
        self._language = language
        self._separated = self._inflected = None
        first, *rest = self._lemma.split() or [""]
        if is_unspaced(self._lemma):
            self._listed = regex.compile(_any_of(forms), FLAGS)
            return
        self._listed = _whole_words(_any_of(forms))
        word_after = rf"{GAP}{LETTER}[{LETTER}{APOSTROPHES}\-]*"
        if not isinstance(language, English):
            openings = _any_of({first[:2], *language.forms(first, "")})
            self._inflected = _whole_words(f"(?:{openings}){LETTER}*(?:{word_after}){{{len(rest)}}}") if rest else None
        elif len(rest) == 1 and rest[0] in PARTICLES | PREPOSITIONS and self._pos in ("v", ""):
            self._separated = _whole_words(
                f"(?P<verb>{_any_of(forms_in_text(first, 'v'))})(?P<object>(?:{word_after}){{1,{LONGEST_OBJECT}}}?)"
                f"{GAP}(?P<particle>{rest[0]})(?![-{APOSTROPHES}]{LETTER})(?=(?:{GAP}(?P<next>{LETTER}+))?)"
            )

    def _separated_verbs(self, text: str, pattern: regex.Pattern[str]) -> Iterator[Span]:
        """The verb alone is the target, so that the model still sees the object."""
        for match in pattern.finditer(text, overlapped=True):
            following = (match["next"] or "").lower()
            if is_object(folded(match["object"]).split()) and ends_particle(match["particle"].lower(), following):
                yield match.span("verb")

    def spans(self, text: str) -> list[Span]:
        ends = dict(match.span() for match in self._listed.finditer(text))
        if self._separated:
            ends = dict(self._separated_verbs(text, self._separated)) | ends
        if self._inflected:
            for match in self._inflected.finditer(text, overlapped=True):
                if self._language.matches(spelling(match[0]), self._lemma, self._pos):
                    ends.setdefault(*match.span())
        return sorted(ends.items())
