"""The tagger of one search, which is fetched and loaded only when something has to be asked of it."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from paraset.corpus.tokens import sentence_around, spelling
from paraset.errors import DownloadError, ParasetError
from paraset.instances import Instance
from paraset.language.base import Language
from paraset.language.pipelines import has_pipeline, licence_notes, pipeline_of
from paraset.language.recorded import RecordedLanguage
from paraset.language.russian import RussianTagger
from paraset.language.sentence_tagger import Place, SentenceTagger, Tagged
from paraset.language.tagger import tag_targets
from paraset.retrieval.cache import retrieve_checked


def has_tagger(language: Language) -> bool:
    if isinstance(language, RecordedLanguage):
        return bool(language.record.tagger or language.record.pymorphy)
    return language.code == "en"


def _place(use: Instance) -> Place:
    """The use's sentence in today's letters, and the target's offset in it."""
    first, last = sentence_around(use.text, (use.start, use.end))
    # The letter after it keeps the space at its end.
    before = spelling(use.text[first : use.start] + "x")[:-1]
    return before + (spelling(use.text[use.start : last]) or "_"), len(before)


class Tagging:
    def __init__(self, language: Language, cache: Path) -> None:
        self._language = language
        self._cache = cache
        self.notes: list[str] = []

    @cached_property
    def _tagger(self) -> SentenceTagger | RussianTagger | None:
        if not (isinstance(self._language, RecordedLanguage) and has_tagger(self._language)):
            return None
        if not has_pipeline(self._language):
            return RussianTagger(self._language.morphology)
        try:
            tagger = SentenceTagger(pipeline_of(self._language, self._cache))
        except DownloadError as error:
            self.notes.append(f"no tagger checked a POS or a form that several words have: {error}")
            return None
        self.notes += licence_notes(self._language)
        return tagger

    def tag(self, uses: Sequence[Instance]) -> list[Tagged] | None:
        """None in English, and if there is no tagger."""
        return self._tagger.tag([_place(use) for use in uses]) if uses and self._tagger else None

    def parts_of_speech(self, uses: Sequence[Instance]) -> list[str]:
        """n, v, a, r or empty. If the tagger can't be downloaded, each use keeps its POS, with a note."""
        if self._language.code == "en":
            return [pos for _, pos in tag_targets(uses, retrieve_checked("spacy_model", self._cache))]
        if not has_tagger(self._language):
            raise ParasetError(
                f"there is no tagger for the language {self._language.code!r}: drop the POS, or give a tagged corpus"
            )
        return [word.pos for word in self.tag(uses) or uses]
