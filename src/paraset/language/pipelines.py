"""The spaCy pipeline that tags and parses a language other than English."""

from functools import lru_cache
from pathlib import Path
from typing import Any

from paraset.language.base import DICTIONARY_PREFIX, Language
from paraset.language.recorded import RecordedLanguage
from paraset.language.spacy_models import load_spacy_model
from paraset.retrieval.cache import retrieve_checked
from paraset.retrieval.sources import load_sources


def has_pipeline(language: Language) -> bool:
    return isinstance(language, RecordedLanguage) and bool(language.record.tagger)


@lru_cache(1)
def _load(folder: Path) -> Any:
    return load_spacy_model(folder)


def pipeline_of(language: Language, cache: Path) -> Any:
    """The pipeline of a language that `has_pipeline`. It is downloaded on first use, and loaded once.

    Its tokens have `pos_` in Universal Dependencies' tags, `lemma_` and `dep_`. The relations are those of
    Universal Dependencies too, but for German, which has TIGER's.
    """
    assert isinstance(language, RecordedLanguage)
    tagger = language.record.tagger
    return _load(retrieve_checked(tagger, cache)) if isinstance(tagger, str) else tagger


def licence_notes(language: Language) -> list[str]:
    """A warning if the language's pipeline may not be used commercially."""
    assert isinstance(language, RecordedLanguage)
    name = language.record.tagger
    licence = load_sources()[name].licence if isinstance(name, str) else ""
    if "-NC" not in licence:
        return []
    advice = f"--language {DICTIONARY_PREFIX}{language.code} does without it"
    return [f"the tagger {name} is for non-commercial use ({licence}); {advice}"]
