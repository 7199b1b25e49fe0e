"""What the stages need to know of a language, and how a user's choice becomes one."""

from dataclasses import replace
from importlib.metadata import version
from typing import Any, Protocol, runtime_checkable

from paraset.errors import ParasetError
from paraset.language.english import English
from paraset.language.recorded import RecordedLanguage
from paraset.language.records import MULTILINGUAL_MODELS, LanguageRecord, find_record
from paraset.language.spacy_lemmas import is_pipeline, load_pipeline, record_with_pipeline
from paraset.language.stemmed import StemmedLanguage
from paraset.plugins import is_plugin, load_plugin
from paraset.settings import PRESETS

SPACY_PREFIX = "spacy:"
DICTIONARY_PREFIX = "dictionary:"
CAPTION_WORDS = frozenset({"foto", "photo", "фото", "video", "vídeo", "vidéo", "видео", "відео", "图片", "圖片"})


@runtime_checkable
class Language(Protocol):
    """A `pos` is n, v, a, r or empty."""

    code: str
    aside: str
    """Goes after the target, around a mask, to ask a masked language model for a word like it."""

    @property
    def stop_words(self) -> frozenset[str]:
        """Lower-case forms that are never substitutes."""

    def lemma(self, form: str, pos: str) -> str:
        """The form's lemma, in the letter case that the language writes."""

    def forms(self, lemma: str, pos: str) -> set[str]:
        """The lemma's forms in lower case, as far as they can be listed."""

    def matches(self, form: str, lemma: str, pos: str) -> bool:
        """Whether `form` is a form of `lemma`."""

    def inflect_like(self, lemma: str, pos: str, model_form: str, model_lemma: str) -> str:
        """`lemma` in the form that `model_form` is of `model_lemma`."""

    def can_be(self, form: str, pos: str) -> bool:
        """Whether the form is a word of the language, and can have this POS."""


def load_language(choice: str | Language | LanguageRecord | Any, *, method: int = 2) -> Language:
    """The language that a user chose.

    Args:
        choice: A code or name (`de`, `deu`, `German`), `dictionary:CODE` for that language without its tagger,
            `spacy:NAME` or a loaded spaCy pipeline, a `LanguageRecord`, an object that is a `Language` already,
            or the name of a module whose `load()` gives one of these.
        method: `Reading.method`. With 1, a code gives the language as inventories of format 1 know it.

    Example:
        >>> load_language("deu").lemma("Häuser", "")
        'Haus'
    """
    if isinstance(choice, str):
        if method == 1 and choice.lower() != "en":
            return StemmedLanguage(choice.lower())
        choice = _named(choice)
    if is_pipeline(choice):
        choice = record_with_pipeline(choice)
        if choice.code == "en":
            raise ParasetError("English has lemmas of its own and takes no spaCy pipeline; give the language en")
    if isinstance(choice, LanguageRecord):
        return English() if choice.code == "en" else RecordedLanguage(choice)
    if not isinstance(choice, Language):
        raise ParasetError(f"{choice!r} is no language: give a code, a spaCy pipeline, a LanguageRecord or a Language")
    return choice


def _named(name: str) -> Any:
    if name.startswith(SPACY_PREFIX):
        return load_pipeline(name.removeprefix(SPACY_PREFIX))
    if name.startswith(DICTIONARY_PREFIX):
        return replace(find_record(name.removeprefix(DICTIONARY_PREFIX)), tagger="")
    return load_plugin(name, None) if is_plugin(name) else find_record(name)


def preset_models(language: Language, preset: str) -> list[str]:
    """The masked language models that the preset means for this language."""
    if isinstance(language, RecordedLanguage):
        presets = language.record.models
    else:
        presets = PRESETS if language.code == "en" else MULTILINGUAL_MODELS
    if preset not in presets:
        raise ParasetError(f"unknown preset {preset!r}; choose one of {', '.join(presets)}")
    return list(presets[preset])


def language_notes(language: Language) -> list[str]:
    """What the language lacks, for the notes of a result."""
    return language.notes if isinstance(language, RecordedLanguage) else []


def is_caption_word(word: str) -> bool:
    """Web text puts `(Foto)` or `(video)` after any noun, so such a word says nothing of a sense."""
    return word.lower() in CAPTION_WORDS


def reading_identity(language: Language) -> list[Any]:
    """What shapes a model's readings in this language besides its pattern and stop words, for the store's key."""
    if not isinstance(language, RecordedLanguage):
        return []
    record = language.record
    return [list(record.scripts), record.dictionary, record.capital_nouns, record.dictionary and version("simplemma")]
