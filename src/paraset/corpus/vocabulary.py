"""The words that texts may have, by which most of a large dictionary is passed over."""

from collections.abc import Iterator
from functools import cached_property

from paraset.corpus.collection import Texts
from paraset.corpus.inflected_words import InflectedWords
from paraset.corpus.options import InputOptions
from paraset.corpus.passages import stream_passages
from paraset.corpus.tokens import TOKEN, folded, is_unspaced, parts, spelling
from paraset.language.base import Language
from paraset.language.english_search import headwords
from paraset.language.recorded import RecordedLanguage


class Vocabulary:
    """The texts are read at the first question. It errs on the side of yes, since the search itself comes after it."""

    def __init__(self, texts: Texts, options: InputOptions, language: Language) -> None:
        self._texts = texts
        self._options = options
        self._language = language

    def _tokens(self) -> set[str]:
        chunks: set[str] = set()
        for passage in stream_passages(self._texts, self._options):
            chunks.update(passage.text.split())
        return {token for chunk in chunks for token in TOKEN.findall(chunk)}

    def _recorded_lemmas(self, language: RecordedLanguage) -> Iterator[str]:
        words = InflectedWords(language, ())
        particles = [language.morphology.key(particle) for particle in language.record.particles]
        for token in self._tokens():
            for start, end in words.spans_in(token):
                form = spelling(token[start:end])
                for key in {language.morphology.key(form), *language.morphology.could_be(form)}:
                    yield key
                    if particles and language.morphology.is_infinitive(key):
                        yield from (particle + key for particle in particles)

    def _other_lemmas(self) -> Iterator[str]:
        is_english = self._language.code == "en"
        tokens = self._tokens()
        pieces = (token[start:end] for token in tokens for start, end in parts(token, english=is_english))
        for form in set(map(folded, (*tokens, *pieces))):
            yield form
            yield from headwords(form, "", "") if is_english else [folded(self._language.lemma(form, ""))]

    @cached_property
    def _lemmas(self) -> set[str]:
        language = self._language
        return set(self._recorded_lemmas(language) if isinstance(language, RecordedLanguage) else self._other_lemmas())

    def may_have(self, word: str) -> bool:
        """Of a phrase, whether the texts have each of its words."""
        if is_unspaced(word):
            return True
        keys = TOKEN.findall(folded(word))
        if isinstance(self._language, RecordedLanguage):
            keys = list(map(self._language.morphology.key, keys))
        return bool(keys) and self._lemmas.issuperset(keys)
