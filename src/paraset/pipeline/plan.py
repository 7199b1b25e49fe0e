"""Answers the rules' questions on sources, models and corpora. `dataset_plan` answers those on one dataset."""

import os
from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict, replace
from functools import cached_property
from pathlib import Path
from re import escape
from typing import Any

from paraset.encoding.encoder_files import SHIPPED_FOR_MODEL
from paraset.errors import ParasetError
from paraset.evaluation.datasets.registry import DATASETS, READ_AFTER
from paraset.evaluation.systems import System
from paraset.formats.files import files_under
from paraset.language.records import MULTILINGUAL_MODELS
from paraset.locations import cache_folder
from paraset.machine import usable_cpus
from paraset.papers.melamud.open_english import CORPORA
from paraset.pipeline.config import Config, DatasetEntry
from paraset.pipeline.configured import all_models
from paraset.pipeline.dataset_plan import DatasetPlan
from paraset.pipeline.paper_plan import paper_plans
from paraset.pipeline.paths import model_receipt, receipt, short_name, slug
from paraset.retrieval.hub import PINNED_REVISIONS
from paraset.retrieval.known_models import known_model
from paraset.retrieval.sources import load_sources
from paraset.substitutes.generator import model_needed

MODEL_FILES = ("*.safetensors", "config.json", "tokenizer.json")
MATCHES_NOTHING = "(?!)"


def one_of(names: Iterable[str]) -> str:
    """A wildcard's constraint."""
    return "|".join(map(escape, dict.fromkeys(names))) or MATCHES_NOTHING


class Plan:
    """What a config asks for. `plan["starter"]` is the plan of one dataset."""

    def __init__(self, config: Config) -> None:
        self.config = config
        self.shards = range(config.text_shards)
        self.sources = load_sources()
        self.cache = str(cache_folder(config.cache_dir))
        entries = [*(DatasetEntry(name=name) for name in DATASETS), *config.datasets]
        self.datasets = {entry.name: DatasetPlan(config, entry) for entry in entries}
        self.paper = paper_plans(self.datasets)
        self.most_threads = usable_cpus()
        self.neural_threads = max(1, self.most_threads // config.text_shards)
        self.gpu = {"gpu": 1} if config.device.startswith("cuda") else {}

    def __getitem__(self, dataset: str) -> DatasetPlan:
        return self.datasets[dataset]

    def threads_for(self, dataset: str) -> int:
        """Of a job that runs a model on one shard, so that all shards together fill the machine."""
        return max(1, self.most_threads // len(self[dataset].shards))

    def earlier_readings(self, dataset: str, model: str) -> list[str]:
        """Those of a dataset with the same uses. Side by side, both would send them through the model."""
        first = READ_AFTER.get(dataset)
        return [f"results/{first}/readings/{model}/{shard}.json" for shard in self[first].shards] if first else []

    def check_cluster_device(self) -> None:
        if self.config.device not in ("cuda", "cuda:0") and self.gpu:
            cause = f"a cluster gives each job its GPU as number 0, so write cuda and not {self.config.device}"
            raise ParasetError(f"config key device: {cause}")

    def datasets_that(self, wanted: Callable[[DatasetPlan], object]) -> str:
        """A constraint for the wildcard `dataset`."""
        return one_of(name for name, dataset in self.datasets.items() if wanted(dataset))

    def sense_systems_that(self, wanted: Callable[[System], object]) -> str:
        """A constraint for the wildcard `system`. Systems have the same names on every dataset."""
        return one_of(name for name, system in self["starter"].sense_systems.items() if wanted(system))

    def generators_that(self, *, are_masked: bool) -> str:
        """A constraint for the wildcard `generator`."""
        generators = (item for dataset in self.datasets.values() for item in dataset.generators.items())
        return one_of(name for name, entry in generators if (model_needed(entry) == "masked") == are_masked)

    def targets(self) -> list[str]:
        """What `all` makes."""
        if not self.config.datasets:
            raise ParasetError("config key datasets: it is empty, so `all` has nothing to make")
        return [file for entry in self.config.datasets for file in self[entry.name].targets()]

    def downloads(self, datasets: Iterable[str]) -> list[str]:
        """The receipts of all that some datasets, `paper` and the config's datasets need from the network."""
        plans = [self[name] for name in (*datasets, *(entry.name for entry in self.config.datasets))]
        plans += self.paper.values()
        sources = ["nltk_data", "spacy_model", *(source for one in plans for source in one.record.sources)]
        models = [model for one in plans for system in one.scored_systems for model in system.models]
        return list(dict.fromkeys([*map(receipt, sources), *map(model_receipt, models)]))

    def source(self, name: str) -> dict[str, Any]:
        source = self.sources[name]
        return asdict(replace(source, base=self.config.mirrors.get(name, source.base)))

    def local_copy(self, source: str) -> str | None:
        """The folder in `data_dir` that a source is read from, if it is."""
        folder = self.config.data_dir or os.environ.get("PARASET_DATA")
        return str(Path(folder, source).resolve()) if folder and self.sources[source].benchmark else None

    def local_files(self, source: str) -> list[Path]:
        folder = self.local_copy(source)
        return files_under([folder]) if folder and os.path.isdir(folder) else []

    @cached_property
    def models(self) -> dict[str, str]:
        """Every masked model that a system may need, by its slug."""
        return {slug(model): model for model in [*all_models(self.config), *SHIPPED_FOR_MODEL]}

    def head_model(self, name: str) -> str:
        """The model that `results/heads/{name}.safetensors` is trained for."""
        return next(model for model in self.models.values() if short_name(model) == name)

    def trains_other_languages(self, name: str) -> bool:
        multilingual = {model for models in MULTILINGUAL_MODELS.values() for model in models}
        return self.config.encoder.other_languages or known_model(self.head_model(name)) in multilingual

    def encoder_sources(self, name: str) -> list[str]:
        return ["noad", "nltk_data", *(["wic-tsv", "nordiachange"] if self.trains_other_languages(name) else [])]

    def labelled_readings(self, datasets: Iterable[str], models: Sequence[str]) -> dict[str, list[str]]:
        """The inputs of tuning. `models` are slugs."""
        plans = [self[name] for name in datasets]
        return {
            "instances": [file for dataset in plans for file in dataset.instances()],
            "truths": [f"{dataset.folder}/truth.json" for dataset in plans],
            "readings": [
                f"{dataset.folder}/readings/{model}/{shard}.npz"
                for dataset in plans
                for model in models
                for shard in dataset.shards
            ],
        }

    def model_files(self, model: str) -> list[Path]:
        """Of a local folder, so that a model trained anew is read anew."""
        folder = Path(self.models[model]).expanduser()
        return [file for pattern in MODEL_FILES for file in sorted(folder.glob(pattern))]

    def pinned_revision(self, model: str) -> str:
        return PINNED_REVISIONS.get(self.models[model], "")

    def corpus_shards(self, corpus: str) -> range:
        return range(self.config.paper.corpus_shards if corpus == "paper" else self.config.corpus.shards)

    def corpus_sources(self, corpus: str) -> list[str]:
        return self.config.paper.corpus if corpus == "paper" else self.config.corpus.sources

    def corpus_files(self, corpus: str) -> list[Path]:
        return files_under(source for source in self.corpus_sources(corpus) if source not in CORPORA)

    def corpus_inputs(self, corpus: str) -> dict[str, Any]:
        needs_nltk = not CORPORA.keys().isdisjoint(self.corpus_sources(corpus))
        return {"nltk": receipt("nltk_data") if needs_nltk else [], "files": self.corpus_files(corpus)}

    @property
    def start_vectors(self) -> str | list[str]:
        start = self.config.vectors.start
        return "results/models/similarity" if start == "similarity" else start or []
