"""A language that is built from its record: every one but English."""

import runpy
from functools import cached_property, lru_cache
from importlib.util import find_spec
from pathlib import Path
from unicodedata import normalize

import regex

from paraset.errors import ParasetError
from paraset.language.dictionary import load_dictionary
from paraset.language.morphology import Morphology
from paraset.language.records import UNKNOWN, LanguageRecord

LEMMAS_KEPT = 2**17


def _spacy_stop_words(code: str) -> set[str]:
    # Run as a file: importing spaCy would take seconds, and load torch.
    package = find_spec("spacy")
    assert package and package.origin
    path = Path(package.origin).parent / "lang" / code / "stop_words.py"
    return set(runpy.run_path(str(path))["STOP_WORDS"]) if path.exists() else set()


class RecordedLanguage:
    """It knows no parts of speech, so every `pos` is ignored."""

    def __init__(self, record: LanguageRecord) -> None:
        self.record = record
        self.code = record.code
        self.aside = record.pattern
        self.dictionary = load_dictionary(record.dictionary) if record.dictionary else None
        self._lemma = lru_cache(LEMMAS_KEPT)(self._look_up)
        self._lemmas_of = lru_cache(LEMMAS_KEPT)(self._possible_lemmas)
        # The last is the Japanese mark of a long vowel, which belongs to no one script.
        letters = "".join(rf"\p{{Script={script}}}" for script in record.scripts) or r"\p{L}"
        try:
            self._letters = regex.compile(rf"[{letters}][{letters}\p{{M}}ー]*")
        except regex.error:
            raise ParasetError(f"the scripts {list(record.scripts)} are not Unicode's, such as Latin or Han") from None

    @cached_property
    def stop_words(self) -> frozenset[str]:
        if self.record.stop_words or self.code == UNKNOWN:
            return frozenset(self.record.stop_words)
        # spaCy's lists hold common nouns and verbs too. Those inflect, and most function words do not.
        listed = _spacy_stop_words(self.code)
        if not self.dictionary:
            return frozenset(listed)
        return frozenset(word for word in listed if self.dictionary.forms(self.dictionary.lemma(word)) <= {word})

    @cached_property
    def morphology(self) -> Morphology:
        function_words = frozenset(self.record.stop_words or _spacy_stop_words(self.code))
        return Morphology(self.record, self.dictionary, self._lemma, function_words)

    @property
    def notes(self) -> list[str]:
        """What a user should know is lacking, as one sentence or none."""
        record = self.record
        lacks = []
        if not (record.dictionary or record.lemmatiser) and (record.has_spaces or "Hiragana" in record.scripts):
            lacks.append("no lemmatiser, so a word is found only as given (add its other forms with --form)")
        if not self.stop_words:
            lacks.append("no stop words, so function words may name senses")
        if not record.scripts:
            lacks.append("no known script, so substitutes may be in other languages")
        if not record.in_models:
            lacks.append("no default model that is known to be trained on it (see --model)")
        name = "a text of unknown language" if self.code == UNKNOWN else f"the language {self.code!r}"
        return [f"for {name} there is {'; '.join(lacks)}"] if lacks else []

    def _as_listed(self, form: str) -> str:
        """Without a capital that it owes to a sentence's start, and with one that it has lost."""
        if not self.dictionary:
            return form.lower()
        if self.record.capital_nouns and not form.islower():
            usual = [form, form.capitalize(), form.lower()]
        else:
            usual = [form.lower(), form, form.capitalize()]
        return next(filter(self.dictionary.has, usual), form)

    def _look_up(self, form: str) -> str:
        form = normalize("NFC", form)
        if self.record.lemmatiser:
            return self.record.lemmatiser(form) or form
        if " " in form:
            return form
        listed = self._as_listed(form)
        if not self.dictionary:
            return listed
        lemma = self.dictionary.lemma(listed)
        if listed.startswith(lemma):
            return lemma
        singulars = (listed.removesuffix(ending) for ending in self.record.plural_endings)
        return next(filter(self.dictionary.is_lemma, singulars), lemma)

    def lemma(self, form: str, pos: str) -> str:
        """In the case that the language writes: German `Häuser` gives `Haus`, and Spanish `Casas` gives `casa`."""
        return self._lemma(form)

    def forms(self, lemma: str, pos: str) -> set[str]:
        """Lower-case, as far as the dictionary lists them. `matches` knows more: compounds and phrases."""
        forms = {lemma}
        if self.dictionary:
            for written in (lemma.lower(), lemma.capitalize()):
                forms |= self.dictionary.forms(written)
        return {form.lower() for form in forms}

    def _possible_lemmas(self, form: str) -> set[str]:
        """Without a context, a guess counts only for a form that the dictionary gives to no other word."""
        morphology = self.morphology
        nouns = morphology.nouns(form)
        listed = set(map(morphology.key, nouns or morphology.listed(form)))
        possible = morphology.could_be(form)
        if not nouns and (listed == {morphology.key(form)} or not morphology.is_listed(form)):
            return possible
        return listed | (possible & {morphology.key(form), *(() if nouns else morphology.by_patterns(form))})

    def matches(self, form: str, lemma: str, pos: str) -> bool:
        """The letter case of `form` counts where nouns have capitals. A phrase matches word by word."""
        if " " not in lemma:
            return self.morphology.key(lemma) in self._lemmas_of(form)
        forms = form.split()
        words = lemma.split()
        if len(forms) != len(words):
            return False
        return all(self._lemmas_of(one) & self._lemmas_of(word) for one, word in zip(forms, words, strict=True))

    def inflect_like(self, lemma: str, pos: str, model_form: str, model_lemma: str) -> str:
        return lemma

    def in_script(self, text: str) -> bool:
        return bool(self._letters.fullmatch(text))

    def can_be(self, form: str, pos: str) -> bool:
        """Whether this is a word of the language: in its script, and in its dictionary if it has one."""
        if not self.in_script(form):
            return False
        if self.dictionary:
            return self.dictionary.has(self._as_listed(form))
        return self.record.has_spaces or len(form) == 1 or not self._is_stop_phrase(form)

    def _is_stop_phrase(self, text: str) -> bool:
        """Without spaces, a model's token may be several function words, such as `我的` or `他在`."""
        splits = ((text[:place], text[place:]) for place in range(1, len(text)))
        return any(first in self.stop_words and rest in self.stop_words for first, rest in splits)
