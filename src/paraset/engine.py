"""The part of the core that holds the models, the language, the settings and the store, and runs the models."""

import os
from collections.abc import Mapping, Sequence
from contextlib import closing
from copy import copy
from functools import partial
from pathlib import Path
from typing import Any, Self, get_args

from paraset.corpus.options import InputOptions
from paraset.corpus.uses import Texts, sample_texts
from paraset.encoding.handle import ModelHandle
from paraset.encoding.reader import Reader
from paraset.encoding.readings import Readings
from paraset.errors import ParasetError
from paraset.formats.files import PathLike
from paraset.instances import Instance
from paraset.language.base import language_notes, preset_models
from paraset.language.guess import guess_language
from paraset.language.records import UNKNOWN
from paraset.locations import cache_folder
from paraset.plugins import load_plugin
from paraset.retrieval.cache import retrieve_checked
from paraset.retrieval.hub import is_folder
from paraset.retrieval.known_models import known_model
from paraset.settings import DEFAULT_PRESET, PRESETS, Precision, Reading, Senses
from paraset.steps.choices import with_sense_settings
from paraset.steps.loaded import kept_language, kept_part, kept_store
from paraset.steps.progress import ReadingProgress
from paraset.substitutes.generator import Generator, Resources
from paraset.substitutes.presets import preset_generator

Models = PathLike | Sequence[PathLike] | None


def _model_names(model: Models) -> list[str]:
    """Give a folder its whole path, so that an inventory works from anywhere."""
    models = [model] if isinstance(model, str | os.PathLike) else model or []
    names = [os.fspath(one) for one in models]
    return [str(Path(name).expanduser().resolve()) if is_folder(name) else name for name in names]


class Engine:
    """`paraset.Paraset` builds on this, and explains the arguments."""

    def __init__(
        self,
        model: Models = None,
        *,
        preset: str = DEFAULT_PRESET,
        language: Any = None,
        settings: Mapping[str, Any] | None = None,
        generator: Any = None,
        clusterer: Any = None,
        glosses: bool | None = None,
        device: str = "cpu",
        precision: Precision = "auto",
        cache: PathLike | None = None,
        progress: bool = False,
    ) -> None:
        if precision not in get_args(Precision):
            raise ParasetError(f"unknown precision {precision!r}; choose one of {', '.join(get_args(Precision))}")
        self.reading = Reading()
        self.senses_settings = Senses()
        if settings:
            from paraset.steps.settings_check import checked_settings

            self.reading, self.senses_settings = checked_settings(with_sense_settings(settings))
        self._chosen_models = _model_names(model)
        self._chosen_language = language or None
        self._chosen_generator = generator
        self.preset = preset
        self.language = kept_language(language or "en", self.reading.method)
        self.clusterer = None if clusterer is None else load_plugin(clusterer, "cluster")
        self.glosses = glosses
        self.device = device
        self.precision = precision
        self.cache = cache_folder(cache)
        self.store = kept_store(self.cache)
        self.progress = progress
        of_preset = preset_models(self.language, preset)
        self.models = self._chosen_models or of_preset

    @property
    def handles(self) -> list[ModelHandle]:
        """A handle for each model, which gives its revision and its precision on this machine."""
        return [ModelHandle(name, device=self.device, precision=self.precision) for name in self.models]

    def tagger(self) -> Path:
        """Give the folder of spaCy's English model, which is downloaded on first use."""
        return retrieve_checked("spacy_model", self.cache)

    def for_texts(self, texts: Texts, options: InputOptions) -> Self:
        """Settle the language. The presets take English unless told otherwise; with a model, the text decides."""
        if self._chosen_language is not None or not self._chosen_models:
            return self
        settled = copy(self)
        settled.language = kept_language(guess_language(sample_texts(texts, options)), self.reading.method)
        return settled

    def language_notes(self) -> list[str]:
        """Say how the language was settled, what it lacks, and whether the models know it."""
        code = self.language.code
        notes = list(language_notes(self.language))
        if self._chosen_language is None and code not in ("en", UNKNOWN):
            notes.append(f"the language was taken for {code}; --language names another")
        english_only = {name for names in PRESETS.values() for name in names}
        if code != "en" and english_only.intersection(map(known_model, self.models)):
            notes.append("the model knows only English, and the text is not English; use --language without --model")
        return notes

    def read(self, uses: Sequence[Instance]) -> list[Readings]:
        """Give each model's readings of the uses. Only those that the store lacks go through a model."""
        self.store.fault = ""
        readings = []
        for handle in self.handles:
            make = partial(Reader, handle, self.language, self.reading, self.store)
            reader = kept_part(make, handle, self.language, self.reading, self.cache)
            with closing(ReadingProgress(Path(handle.name).name)) as progress:
                readings.append(reader.read(uses, progress if self.progress else None))
        return readings

    def _preset_generator(self) -> Generator:
        from paraset.substitutes.masked_lm import build

        options = preset_generator(self.preset, self.models, self.language.code)
        handle = self.handles[self.models.index(options.pop("model"))]

        def make() -> Generator:
            return build(handle.load(), self.language, cache=self.cache, **options)

        return kept_part(make, handle, self.language, self.preset, self.cache)

    @property
    def generator(self) -> Generator:
        """What proposes substitutes: the one that was chosen, or else the preset's."""
        if self._chosen_generator is None:
            return self._preset_generator()
        resources = Resources(self.models[0], self.device, self.precision, self.language.code)
        generator: Generator = load_plugin(self._chosen_generator, "generate", resources)
        self._chosen_generator = generator
        return generator
