"""What is wrong with a config of the right shape.

Where Snakemake can't work out how to make a file that exists, it takes the file as it is and reports success. So
whatever could break its plan is refused here, before any job.
"""

import os
import re
from collections import Counter
from collections.abc import Collection, Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from paraset.dictionaries.reading import WORDNET
from paraset.errors import ParasetError
from paraset.evaluation.datasets.registry import DATASETS
from paraset.evaluation.systems import EMBEDDING_MEASURES
from paraset.language.base import load_language
from paraset.papers.melamud.open_english import CORPORA
from paraset.pipeline.config import DICTIONARY_KEYS, Config, DatasetEntry
from paraset.pipeline.config_files import KeyPath
from paraset.pipeline.configured import all_models, record_of, sense_systems, substitution_systems
from paraset.pipeline.paths import HEADS, RESULTS, trained_head
from paraset.plugins import module_file
from paraset.retrieval.sources import load_sources
from paraset.settings import COLLOCATE_METHODS
from paraset.substitutes.generator import KINDS, generator_module

RESERVED_FOLDERS = {"benchmarks", "corpora", "heads", "logs", "models", "paper", "resources", "tune"}
RESERVED_GENERATORS = re.compile(r"gold|random|paraset.*|.*-wn")
Fault = tuple[KeyPath, str]


def _unknown(key: KeyPath, names: Collection[str], known: Collection[str]) -> Iterator[Fault]:
    for name in names:
        if name not in known:
            closest = get_close_matches(name, known, 1)
            hint = f"; did you mean {closest[0]!r}?" if closest else ""
            yield key, f"{name!r} is none of {', '.join(known)}{hint}"


def _path_faults(key: KeyPath, *paths: str | None) -> Iterator[Fault]:
    results = Path(RESULTS).resolve()
    for path in filter(None, paths):
        if not os.path.exists(path):
            yield key, f"no such file or folder: {path}"
        elif results.is_relative_to(Path(path).resolve()):
            yield key, f"{path} holds the workflow's own results; name the files, or give them a folder of their own"
        elif Path(path).resolve().is_relative_to(results):
            yield key, f"{path} is among the results, which a run replaces; copy it to another folder"


def _file_faults(config: Config) -> Iterator[Fault]:
    for name, path in config.vectors:
        if (name, path) != ("start", "similarity"):
            yield from _path_faults(("vectors", name), path)
    if bool(config.vectors.words) != bool(config.vectors.contexts):
        yield ("vectors", "words"), "give both vectors.words and vectors.contexts, or neither"
    for key, sources in ((("corpus", "sources"), config.corpus.sources), (("paper", "corpus"), config.paper.corpus)):
        yield from _path_faults(key, *(source for source in sources if source not in CORPORA))
    if config.data_dir and not os.path.isdir(config.data_dir):
        yield ("data_dir",), f"no such file or folder: {config.data_dir}"
    head = config.senses.head
    if head not in ("auto", "none") and not head.startswith(HEADS) and not Path(head).expanduser().is_file():
        yield ("senses", "head"), f"choose auto, none or a file; there is no file {head}"


def _module_faults(key: KeyPath, kind: Any) -> Iterator[Fault]:
    if not isinstance(kind, str):
        yield (*key, "kind"), "name a module"
    elif not module_file(kind):
        yield (*key, "kind"), f"there is no module {kind.partition(':')[0]!r}, installed or in the working folder"


def _generator_faults(name: str, entry: dict[str, Any]) -> Iterator[Fault]:
    key = ("generators", name)
    kind = entry.get("kind")
    if RESERVED_GENERATORS.fullmatch(name):
        yield key, "this name is taken"
    if not isinstance(kind, str) or kind not in KINDS:
        yield from _module_faults(key, generator_module(kind) if isinstance(kind, str) else kind)
        return
    yield from (((*key, option), "unknown key") for option in entry if option not in ("kind", *KINDS[kind].options))
    if kind == "embedding" and entry.get("measure") not in EMBEDDING_MEASURES:
        yield (*key, "measure"), f"choose one of {', '.join(EMBEDDING_MEASURES)}"
    if kind == "masked_lm" and not isinstance(entry.get("model"), str):
        yield (*key, "model"), "name a model or a folder"


def _origin_faults(key: KeyPath, entry: DatasetEntry) -> Iterator[Fault]:
    """Whether it is clear where the dataset's uses come from."""
    base = entry.base or entry.name
    if entry.paths or entry.kind:
        if base in DATASETS or entry.base:
            yield key, f"{base!r} is built in, and takes no paths or kind"
    elif base not in DATASETS:
        yield key, f"unknown dataset {base!r}; give it paths or a kind, or choose one of {', '.join(DATASETS)}"
    else:
        for option in entry.given_input_options.keys() - {"words"}:
            yield (*key, option), "this is an option for reading files, and the dataset has no paths"
    if entry.kind:
        yield from _module_faults(key, entry.kind)


def _dictionary_faults(key: KeyPath, entry: DatasetEntry) -> Iterator[Fault]:
    if not entry.dictionary:
        for name in DICTIONARY_KEYS:
            if getattr(entry, name) != DatasetEntry.model_fields[name].default:
                yield (*key, name), "the dataset has no `dictionary`"
    elif not entry.is_own_text:
        yield (*key, "dictionary"), "this is for a dataset with paths"
    elif entry.dictionary != WORDNET:
        yield from _path_faults((*key, "dictionary"), entry.dictionary)
    if entry.dictionary or record_of(entry).has_dictionary:
        for name in ("corrections", "senses", "discover", "gold_substitutes", "task"):
            if getattr(entry, name) not in (None, "dictionary"):
                yield (*key, name), "this key does not go with a dictionary"


def _dataset_faults(key: KeyPath, entry: DatasetEntry) -> Iterator[Fault]:
    origin_faults = list(_origin_faults(key, entry))
    yield from origin_faults or _dictionary_faults(key, entry)
    yield from _path_faults((*key, "paths"), *entry.paths)
    yield from _path_faults((*key, "gold_substitutes"), entry.gold_substitutes)
    yield from _path_faults((*key, "corrections"), entry.corrections)
    yield from _path_faults((*key, "metadata"), os.fspath(entry.input_options.metadata or ""))
    yield from _unknown((*key, "collocates"), [entry.collocates], COLLOCATE_METHODS)
    if entry.export:
        # Its writers are slow to import.
        from paraset.outputs.exports.registry import EXPORTS

        yield from _unknown((*key, "export"), entry.export, EXPORTS)
    if entry.discover and (entry.input_options.words or not entry.is_own_text):
        yield (*key, "discover"), "this is for a dataset with paths and no words"
    if entry.corrections and entry.senses:
        yield (*key, "senses"), "the corrections decide the number of senses; give one or the other"
    try:
        load_language(entry.language or "en")
    except ParasetError as error:
        yield (*key, "language"), str(error)


def _system_faults(key: KeyPath, config: Config, entry: DatasetEntry) -> Iterator[Fault]:
    record = record_of(entry)
    systems = substitution_systems(config, record) if record.is_substitution else sense_systems(config, record)
    by_name = {system.name: system for system in systems}
    yield from _unknown(key, entry.systems or [], by_name)
    for name in entry.systems or []:
        if name in by_name and by_name[name].family == "oracle" and not record.gold_substitutes:
            yield key, f"{name!r} needs gold substitutes, and the dataset has none; give it a gold_substitutes table"


def _name_faults(config: Config) -> Iterator[Fault]:
    """Two systems of one name would hide each other."""
    counts = Counter(system.name for system in sense_systems(config, DATASETS["starter"]))
    for name, count in counts.items():
        if count > 1:
            key = ("clusterers", name) if name in config.clusterers else ("presets",)
            yield key, f"the name {name!r} is taken by another system"


def _faults_of_parts(config: Config) -> Iterator[Fault]:
    yield from _file_faults(config)
    for name, generator in config.generators.items():
        yield from _generator_faults(name, generator)
    for name, clusterer in config.clusterers.items():
        yield from _module_faults(("clusterers", name), clusterer.get("kind"))
    for index, entry in enumerate(config.datasets):
        if entry.name in RESERVED_FOLDERS or entry.name in [other.name for other in config.datasets[:index]]:
            yield ("datasets", index), f"the name {entry.name!r} is taken"
        yield from _dataset_faults(("datasets", index), entry)
    yield from _unknown(("autols",), config.autols, config.generators)
    yield from _unknown(("paper", "autols"), config.paper.autols, config.generators)
    yield from _unknown(("preset",), [config.preset], config.presets)
    yield from _unknown(("paper", "preset"), [config.paper.preset], config.presets)
    yield from _unknown(("mirrors",), config.mirrors, load_sources())


def faults_of(config: Config) -> list[Fault]:
    """Systems are made of the other parts, and so are checked once those are sound."""
    faults = list(_faults_of_parts(config))
    if not faults:
        faults += _name_faults(config)
        if config.senses.head.startswith(HEADS):
            faults += _unknown(("senses", "head"), [config.senses.head], [*map(trained_head, all_models(config))])
        for index, entry in enumerate(config.datasets):
            faults += _system_faults(("datasets", index, "systems"), config, entry)
    return faults
