"""Languages other than English. Substitutes stay as the model wrote them; stems find the forms of the target."""

from collections.abc import Callable, Iterable
from functools import cached_property, lru_cache
from importlib import import_module

from paraset.errors import ParasetError

UNKNOWN = "xx"
STEMMERS = {
    "ar": "arabic", "da": "danish", "de": "german", "es": "spanish", "fi": "finnish", "fr": "french",
    "hu": "hungarian", "it": "italian", "nb": "norwegian", "nl": "dutch", "no": "norwegian", "pt": "portuguese",
    "ro": "romanian", "ru": "russian", "sv": "swedish",
}  # fmt: skip
# Common in English, and no common word of another European language.
ENGLISH_MARKERS = frozenset(("the", "and", "of", "that", "with", "this", "from", "they", "she", "his", "which", "it"))
ENGLISH_SHARE = 0.04


def guess_language(texts: Iterable[str]) -> str:
    words = [word for text in texts for word in text.lower().split()]
    return "en" if sum(word in ENGLISH_MARKERS for word in words) > ENGLISH_SHARE * len(words) else UNKNOWN


class OtherLanguage:
    aside = " ({})"

    def __init__(self, code: str) -> None:
        if not (code.isascii() and code.isalpha() and len(code) in (2, 3)):
            raise ParasetError(f"the language {code!r} is no ISO code such as en, de or ru")
        self.code = code
        self.stop_words = self._stop_words()

    def _stop_words(self) -> frozenset[str]:
        if self.code == UNKNOWN:
            return frozenset()
        try:
            return frozenset(
                import_module(f"spacy.lang.{'nb' if self.code == 'no' else self.code}.stop_words").STOP_WORDS
            )
        except ModuleNotFoundError:
            return frozenset()

    @cached_property
    def _stem(self) -> Callable[[str], str]:
        if self.code not in STEMMERS:
            return str.lower
        from nltk.stem.snowball import SnowballStemmer

        return lru_cache(2**16)(SnowballStemmer(STEMMERS[self.code]).stem)

    def lemma(self, form: str, pos: str) -> str:
        return form.lower()

    def forms(self, lemma: str, pos: str) -> set[str]:
        return {lemma.lower()}

    def matches(self, form: str, lemma: str, pos: str) -> bool:
        return form[:1].lower() == lemma[:1].lower() and self._stem(form.lower()) == self._stem(lemma.lower())

    def inflect_like(self, lemma: str, pos: str, model_form: str, model_lemma: str) -> str:
        return lemma

    def can_be(self, form: str, pos: str) -> bool:
        return True
