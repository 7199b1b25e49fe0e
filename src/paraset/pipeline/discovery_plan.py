"""Answers the rules' questions on a dataset whose whole vocabulary is ranked."""

from dataclasses import asdict, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from pydantic_core import to_jsonable_python

from paraset.corpus.passages import input_files, metadata_files
from paraset.discovery.discovery_settings import DiscoverySettings
from paraset.instances import stable_hash
from paraset.pipeline.dataset_plan import DatasetPlan
from paraset.pipeline.paths import file_states, model_receipt, receipt

SYSTEM = "paraset"


class DiscoveryPlan:
    def __init__(self, dataset: DatasetPlan) -> None:
        self.dataset = dataset
        entry = dataset.entry
        self.options = entry.input_options
        self.settings = entry.discover or DiscoverySettings()
        if entry.sample:
            self.settings = replace(self.settings, sample=entry.sample)
        self.grouping = to_jsonable_python(asdict(entry.by)) if entry.by else None
        self.models = dataset.sense_systems[SYSTEM].models

    @cached_property
    def _files_by_shard(self) -> dict[str, list[Path]]:
        """A file's shard follows from its path alone, so a new file moves no other."""
        shards: dict[str, list[Path]] = {}
        for file in input_files([*map(Path, self.dataset.entry.paths)], self.options):
            shards.setdefault(str(stable_hash(file.as_posix()) % self.dataset.config.text_shards), []).append(file)
        return shards

    def of_corpus_shards(self, name: str) -> list[str]:
        """A file under `corpus/` for each shard that has text; `name` has `{}` for the shard."""
        return [f"{self.dataset.folder}/corpus/{name.format(shard)}" for shard in sorted(self._files_by_shard)]

    def text_inputs(self, shard: str) -> dict[str, Any]:
        return {
            "files": self._files_by_shard.get(shard, []),
            "metadata": metadata_files([*map(Path, self.dataset.entry.paths)], self.options),
            "tagger": receipt("spacy_model") if self.dataset.record.language == "en" else [],
        }

    def text_state(self, shard: str) -> str:
        inputs = self.text_inputs(shard)
        return file_states([*inputs["files"], *inputs["metadata"]])

    def texts(self) -> dict[str, Any]:
        """The paths and the reading options, as plain values."""
        return {"paths": self.dataset.entry.paths, "options": to_jsonable_python(asdict(self.options))}

    def model_inputs(self) -> list[str]:
        return [*map(model_receipt, self.models), *self.dataset.head_inputs(SYSTEM)]

    def plain_arguments(self) -> dict[str, Any]:
        """For a `VectorReader`. No other setting is among them, and so none reruns the reading."""
        shared = self.dataset.reading_arguments(self.models[0])
        runtime = {name: shared[name] for name in ("device", "precision", "cache")}
        window = self.dataset.config.reading.window
        return {"model": self.models[0], "head": self.dataset.sense_systems[SYSTEM].head, "window": window, **runtime}

    def core_arguments(self) -> dict[str, Any]:
        """For `paraset.Paraset`, to read with the pattern and to find senses."""
        return self.dataset.reading_arguments(self.models[0]) | self.dataset.core_arguments(SYSTEM)
