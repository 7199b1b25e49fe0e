"""Answers the rules' questions on one dataset: which files, systems and settings it needs."""

import os
from dataclasses import asdict, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from pydantic_core import to_jsonable_python

from paraset.corpus.passages import metadata_files, needs_words
from paraset.dictionaries.reading import WORDNET
from paraset.encoding.encoder_files import encoder_name
from paraset.evaluation.systems import System
from paraset.formats.files import PathLike, files_under
from paraset.locations import cache_folder
from paraset.pipeline.config import Config, DatasetEntry
from paraset.pipeline.configured import (
    autols_generators,
    generators_of,
    record_of,
    sense_systems,
    substitution_systems,
    with_config_options,
)
from paraset.pipeline.paths import HEADS, TEST_LEMMAS, embeddings_folder, file_states, model_receipt, receipt, slug
from paraset.plugins import is_plugin
from paraset.substitutes.generator import generator_module, model_needed
from paraset.substitutes.presets import preset_generator

# Keys of an entry that shape only what is made of its uses, and not the uses.
LATER_KEYS = {"systems", "corrections", "senses", "collocates", "export", "glosses", "define", "definer", "discover"}


class DatasetPlan:
    def __init__(self, config: Config, entry: DatasetEntry) -> None:
        self.config = config
        self.entry = entry
        self.record = record_of(entry)
        self.name = entry.name
        self.folder = f"results/{entry.name}"
        self.corpus = "paper" if self.record.benchmark else "default"
        self.autols = autols_generators(config, self.record)
        self.shards = range(config.text_shards if entry.is_own_text else config.loaded_shards)

    @cached_property
    def sense_systems(self) -> dict[str, System]:
        return {system.name: system for system in sense_systems(self.config, self.record)}

    @cached_property
    def substitution_systems(self) -> dict[str, System]:
        return {system.name: system for system in substitution_systems(self.config, self.record)}

    @cached_property
    def generators(self) -> dict[str, dict[str, Any]]:
        return generators_of(self.config, self.record)

    @cached_property
    def scored_systems(self) -> list[System]:
        systems = self.substitution_systems if self.record.is_substitution else self.sense_systems
        if self.entry.systems:
            return [systems[name] for name in dict.fromkeys(self.entry.systems)]
        return [system for system in systems.values() if system.by_default]

    @cached_property
    def is_discovery(self) -> bool:
        """Whether it is running text with no word to look for. A table that marks its targets is not."""
        entry = self.entry
        if not entry.is_own_text or entry.input_options.words or entry.dictionary:
            return False
        return entry.discover is not None or needs_words([*map(Path, entry.paths)], entry.input_options)

    def targets(self) -> list[str]:
        """What `all` makes of it."""
        if self.is_discovery:
            return [f"{self.folder}/discover/words.tsv"]
        entry = self.entry
        files = ["scores.tsv", "tables/scores.md"]
        if not self.record.is_substitution:
            if entry.paths or entry.kind or entry.by or entry.corrections:
                files.append("senses/report.html")
            if self.record.papers_systems and not entry.systems:
                files += ["tables/table2.md", "figures/pca_auto.png"]
            if self.record.gold_substitutes and not entry.systems:
                files += ["tables/table3.md", "figures/mixing_curve.png"]
        return [f"{self.folder}/{file}" for file in files]

    def user_files(self) -> list[Path]:
        """All that it may be read from."""
        entry = self.entry
        named: list[PathLike | None] = [*entry.paths, entry.gold_substitutes]
        if entry.dictionary != WORDNET:
            named.append(entry.dictionary)
        if entry.is_own_text:
            named += metadata_files([*map(Path, entry.paths)], entry.input_options)
        return files_under(filter(None, named))

    def inputs(self) -> dict[str, Any]:
        """The inputs of the rule that prepares it."""
        sources = list(self.record.sources)
        options = self.entry.input_options
        has_pos = options.pos or any("." in word for word in options.words)
        may_give_pos = self.entry.dictionary and not options.words
        needs_tagger = has_pos or may_give_pos or options.skip_names
        if self.entry.is_own_text and self.record.language == "en" and needs_tagger:
            sources.append("spacy_model")
        if self.entry.dictionary == WORDNET:
            sources.append("nltk_data")
        return {
            "receipts": [receipt(source) for source in sources],
            "files": self.user_files(),
            "test_lemmas": TEST_LEMMAS if self.record.avoids_held_out else [],
        }

    def loading(self) -> dict[str, Any]:
        """All settings that decide its uses, as plain values."""
        record = with_config_options(self.record, self.config)
        entry = self.entry.model_dump(exclude=LATER_KEYS, exclude_defaults=True, mode="json")
        seed = self.config.senses.seed if self.entry.sample else 0
        return {"record": to_jsonable_python(asdict(record)), "entry": entry, "seed": seed}

    def language_modules(self) -> list[str]:
        """The module of its language, if that is a user's."""
        language = self.record.language
        return [language] if is_plugin(language) and not language.startswith("spacy:") else []

    def modules(self) -> list[str]:
        """Those that are loaded by name: its loader, and a language of the user's."""
        return ([self.record.loader] if self.record.loader else []) + self.language_modules()

    def _shards(self, folder: str, ending: str) -> list[str]:
        return [f"{self.folder}/{folder}/{shard}.{ending}" for shard in self.shards]

    def instances(self) -> list[str]:
        return self._shards("instances", "jsonl")

    def substitutes(self, system: str) -> list[str]:
        """The files of a substitution system, which each of the config's generators is."""
        generator = self.substitution_systems[system].generator
        return self._shards(f"substitutes/{generator}", "jsonl") if generator else []

    def evidence(self, folder: str, preset: str) -> list[str]:
        """What the model with which a preset substitutes says for each word, which its weights are fitted on."""
        model = preset_generator(preset, self.config.presets[preset], "en")["model"]
        return self._shards(f"{folder}/{slug(model)}", "jsonl")

    def generator_module(self, generator: str) -> str:
        return generator_module(self.generators[generator]["kind"])

    def generator_inputs(self, generator: str, shard: str) -> dict[str, Any]:
        entry = self.generators[generator]
        needed = model_needed(entry)
        trained = {
            "embeddings": embeddings_folder(self.config, self.corpus),
            "context2vec": f"results/models/{self.corpus}/context2vec",
        }
        return {
            "instances": f"{self.folder}/{'parsed' if needed in trained else 'instances'}/{shard}.jsonl",
            "model": trained.get(needed, []),
            "receipt": model_receipt(entry["model"]) if needed == "masked" else [],
            "nltk": receipt("nltk_data") if needed == "masked" and entry.get("wordnet") else [],
        }

    def _reading_folders(self, name: str) -> list[str]:
        """One for each of the system's models. Without its encoder, a model reads frequent words in another way."""
        system = self.sense_systems[name]
        folders = [f"readings/{slug(model)}" for model in system.models]
        if system.head == "none" and encoder_name(system.models[0], self.config.senses.head):
            folders[0] += "/unsupervised"
        return folders

    def readings(self, system: str, shard: int | str) -> list[str]:
        return [f"{self.folder}/{folder}/{shard}.npz" for folder in self._reading_folders(system)]

    def model_receipts(self, system: str) -> list[str]:
        return [model_receipt(model) for model in self.sense_systems[system].models]

    def head_inputs(self, system: str) -> list[str]:
        """An encoder of the user's, or one that the workflow trains. The shipped ones count as code."""
        head = self.sense_systems[system].head
        return [] if head in ("auto", "none") else [os.path.expanduser(head)]

    def head_state(self, system: str) -> str:
        return file_states(head for head in self.head_inputs(system) if not head.startswith(HEADS))

    def encoder_choice(self, model: str) -> str:
        """The `senses.head` with which a model reads. An encoder reads only a system's first model."""
        is_first = any(system.clustering and system.models[0] == model for system in self.sense_systems.values())
        return self.config.senses.head if is_first else "none"

    def encoder_inputs(self, model: str) -> list[str]:
        return [] if self.encoder_choice(model) == "none" else self.head_inputs("paraset")

    def _shared_arguments(self, models: list[str]) -> dict[str, Any]:
        return {
            "model": models,
            "language": self.record.language,
            "settings": {"reading": asdict(self.config.reading)},
            "cache": str(cache_folder(self.config.cache_dir)),
        }

    def _runtime_arguments(self) -> dict[str, Any]:
        return {"device": self.config.device, "precision": self.config.precision}

    def reading_arguments(self, model: str) -> dict[str, Any]:
        """For `paraset.Paraset`, to read. They hold no setting of clustering, which so reruns no model."""
        return self._shared_arguments([model]) | self._runtime_arguments()

    def core_arguments(self, name: str) -> dict[str, Any]:
        """For `paraset.Paraset`, to be one of Paraset's sense systems on readings that are there."""
        system = self.sense_systems[name]
        arguments = self._shared_arguments(system.models)
        arguments["settings"]["senses"] = asdict(replace(self.config.senses, head=system.head))
        if self.record.has_dictionary:
            # Its models still have the dictionary to read.
            arguments |= self._runtime_arguments()
        return arguments | {"clusterer": system.clusterer}

    def clusterers(self, system: str) -> list[str]:
        """The module of the system's clusterer, if it is a user's."""
        clusterer = self.sense_systems[system].clusterer
        return [clusterer["kind"]] if clusterer else []

    def similarity_inputs(self, name: str, shard: str) -> dict[str, Any]:
        system = self.sense_systems[name]
        return {
            "matrices": f"{self.folder}/similarity/{system.similarity}/{shard}.npz",
            "preferences": [f"{self.folder}/preferences/{system.similarity}.json"] if system.with_prior else [],
        }

    def matrices(self, similarity: str) -> list[str]:
        return self._shards(f"similarity/{similarity}", "npz")

    def mixing_shards(self, generator: str) -> list[str]:
        return self._shards(f"mixing/{generator}", "tsv")

    def mixing_curves(self) -> list[str]:
        return [f"{self.folder}/mixing/{generator}.tsv" for generator in self.autols]

    def corrections(self) -> list[str]:
        return [self.entry.corrections] if self.entry.corrections else []

    def dictionary(self) -> list[str]:
        return [f"{self.folder}/dictionary.jsonl"] if self.record.has_dictionary else []

    def report_sources(self) -> list[str]:
        """The receipts of what its report takes from the cache."""
        needs = {"spacy_model": self.entry.collocates == "parser", "nltk_data": self.entry.glosses}
        return [receipt(source) for source, needed in needs.items() if needed and self.record.language == "en"]

    def for_each_system(self, pattern: str) -> list[str]:
        return [f"{self.folder}/{pattern.format(system.name)}" for system in self.scored_systems]

    def key_shards(self, name: str) -> list[str]:
        system = self.sense_systems[name]
        return self._shards(f"clusters/{system.clustering or name}", "subsenses.key" if system.subsenses else "key")

    def change_files(self) -> list[str]:
        """Graded change, where the dataset has gold for it."""
        systems = self.scored_systems if self.record.groups else []
        clusterings = dict.fromkeys(system.clustering for system in systems if system.family == "paraset")
        return [file for clustering in clusterings for file in self._shards(f"change/{clustering}", "json")]

    def all_readings(self, system: str, ending: str) -> list[str]:
        """By model and then by shard: the readings (`npz`), or what their jobs say of them (`json`)."""
        return [file for folder in self._reading_folders(system) for file in self._shards(folder, ending)]

    def provenance_files(self) -> list[str]:
        """What the jobs that ran masked models for the scored systems have said of them."""
        files = []
        for system in self.scored_systems:
            if system.clustering and self.record.has_dictionary:
                files += self._shards(f"clusters/{system.clustering}", "json")
            elif system.clustering:
                files += self.all_readings(system.name, "json")
            elif system.models:
                files += self._shards(f"substitutes/{system.generator}", "json")
        return list(dict.fromkeys(files))

    def scoring_inputs(self) -> dict[str, Any]:
        """The inputs of the rule that scores its systems."""
        files = {"truth": f"{self.folder}/truth.json", "provenance": self.provenance_files()}
        if not self.record.is_substitution:
            return files | {"assignments": self.for_each_system("keys/{}.key"), "changes": self.change_files()}
        return files | {
            "instances": self.instances(),
            "best": self.for_each_system("answers/{}.best"),
            "oot": self.for_each_system("answers/{}.oot"),
            "gap": self.for_each_system("answers/{}.ranked"),
            "nltk": receipt("nltk_data") if self.record.task == "judged_substitution" else [],
        }

    def masked_priority(self, generator: str) -> int:
        """Masked models substitute last, and their longest jobs first, so that the cores finish together."""
        if not self.record.is_substitution:
            # Clustering waits for these.
            return -2
        is_first_model = self.generators[generator]["model"] in [models[0] for models in self.config.presets.values()]
        return -4 if is_first_model else -3
