"""Answers the rules' questions on a dataset whose whole vocabulary is ranked."""

from dataclasses import asdict, dataclass, replace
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
SMALLEST_CUT_BYTES = 2**16


@dataclass
class TextShard:
    """Some whole files, or one part of a file that is cut."""

    files: list[Path]
    cut: str = ""
    """The name of the folder with the file's parts."""
    part: int = 0


def part_count(size: int, total: int, shards: int) -> int:
    """For a file of a corpus, in bytes. It doubles in steps, so that a new file seldom has another cut anew."""
    parts = 1
    while size >= SMALLEST_CUT_BYTES and size * shards > total * parts:
        parts *= 2
    return min(parts, shards)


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
    def text_shards(self) -> dict[str, TextShard]:
        """By name. A whole file's shard follows from its path alone, so a new file moves no other."""
        count = len(self.dataset.shards)
        sizes = {
            file: file.stat().st_size for file in input_files([*map(Path, self.dataset.entry.paths)], self.options)
        }
        total = sum(sizes.values())
        shards: dict[str, TextShard] = {}
        for file, size in sizes.items():
            key = stable_hash(file.as_posix())
            if (parts := part_count(size, total, count)) > 1:
                cut = f"{key:08x}-{parts}"
                shards |= {f"{cut}-{part}": TextShard([file], cut, part) for part in range(parts)}
            else:
                shards.setdefault(str(key % count), TextShard([])).files.append(file)
        return shards

    def of_corpus_shards(self, name: str) -> list[str]:
        """A file under `corpus/` for each shard that has text; `name` has `{}` for the shard."""
        return [f"{self.dataset.folder}/corpus/{name.format(shard)}" for shard in sorted(self.text_shards)]

    def text_shard(self, name: str) -> TextShard:
        return self.text_shards.get(name, TextShard([]))

    @cached_property
    def _metadata(self) -> list[Path]:
        return metadata_files([*map(Path, self.dataset.entry.paths)], self.options)

    def cut_inputs(self, cut: str) -> dict[str, Any]:
        return {"files": self.text_shard(f"{cut}-0").files, "metadata": self._metadata}

    def text_inputs(self, name: str) -> dict[str, Any]:
        """A part names its file too, since the parts are deleted once they are read."""
        shard = self.text_shard(name)
        return {
            "files": shard.files,
            "parts": f"{self.dataset.folder}/corpus/parts/{shard.cut}" if shard.cut else [],
            "metadata": self._metadata,
            "tagger": receipt("spacy_model") if self.dataset.record.language == "en" else [],
        }

    def text_state(self, name: str) -> str:
        return file_states([*self.text_shard(name).files, *self._metadata])

    def texts(self) -> dict[str, Any]:
        """The paths and the reading options, as plain values."""
        return {"paths": self.dataset.entry.paths, "options": to_jsonable_python(asdict(self.options))}

    def model_inputs(self) -> list[str]:
        return [*map(model_receipt, self.models), *self.dataset.head_inputs(SYSTEM)]

    def plain_arguments(self) -> dict[str, Any]:
        """For a `VectorReader`. No other setting is among them, and so none reruns the reading."""
        shared = self.dataset.reading_arguments(self.models[0])
        runtime = {name: shared[name] for name in ("device", "precision", "cache")}
        return {"model": self.models[0], "head": self.dataset.sense_systems[SYSTEM].head, **runtime}

    def core_arguments(self) -> dict[str, Any]:
        """For `paraset.Paraset`, to read with the pattern and to find senses."""
        return self.dataset.reading_arguments(self.models[0]) | self.dataset.core_arguments(SYSTEM)
