"""A spaCy pipeline of the user's as a language's lemmatiser and tagger."""

from dataclasses import replace
from typing import Any

from paraset.errors import ParasetError
from paraset.language.records import LanguageRecord, find_record

NOT_NEEDED = ["ner", "senter"]


def load_pipeline(name: str) -> Any:
    """`name` is an installed pipeline or its folder."""
    import spacy

    try:
        return spacy.load(name, exclude=NOT_NEEDED)
    except OSError:
        raise ParasetError(f"the spaCy pipeline {name!r} is neither installed nor a folder") from None


def is_pipeline(candidate: object) -> bool:
    return all(hasattr(candidate, name) for name in ("lang", "pipe_names", "make_doc"))


def record_with_pipeline(pipeline: Any) -> LanguageRecord:
    """The record of the pipeline's language, with the lemmas that the pipeline gives to words on their own."""

    def lemmatise(form: str) -> str:
        words = pipeline(form, disable=["parser"])
        return "".join((token.lemma_ or token.text) + token.whitespace_ for token in words)

    knows_pos = not {"tagger", "morphologizer"}.isdisjoint(pipeline.pipe_names)
    return replace(find_record(pipeline.lang), lemmatiser=lemmatise, tagger=pipeline if knows_pos else "")
