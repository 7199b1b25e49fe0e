"""The spaCy pipeline that tags and parses a language other than English."""

import warnings
from functools import lru_cache
from pathlib import Path
from typing import Any

from paraset.language.base import Language
from paraset.language.recorded import RecordedLanguage
from paraset.retrieval.cache import retrieve_checked

# The only Russian pipeline on conda-forge was trained with spaCy 3.4, and names pymorphy3's forerunner.
OVERRIDES = {"ru_core_news_lg": {"components.lemmatizer.mode": "pymorphy3"}}


def has_pipeline(language: Language) -> bool:
    return isinstance(language, RecordedLanguage) and bool(language.record.tagger)


@lru_cache(1)
def _load(name: str, folder: Path) -> Any:
    import spacy

    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", r"\[W095\]")
        return spacy.load(folder, exclude=["ner", "senter"], config=OVERRIDES.get(name, {}))


def pipeline_of(language: Language, cache: Path) -> Any:
    """The pipeline of a language that `has_pipeline`. It is downloaded on first use, and loaded once.

    Its tokens have `pos_` in Universal Dependencies' tags, `lemma_` and `dep_`. The relations are those of
    Universal Dependencies too, but for German, which has TIGER's.
    """
    assert isinstance(language, RecordedLanguage)
    tagger = language.record.tagger
    return _load(tagger, retrieve_checked(tagger, cache)) if isinstance(tagger, str) else tagger
