"""The records of the datasets and systems that a config defines."""

from collections.abc import Iterator
from dataclasses import replace
from operator import attrgetter
from typing import Any

from pydantic_core import to_jsonable_python

from paraset.encoding.encoder_files import encoder_name
from paraset.evaluation.datasets.record import HUMAN, DatasetRecord
from paraset.evaluation.datasets.registry import DATASETS
from paraset.evaluation.systems import (
    FIRST_SENSE,
    FITTED,
    LEARNED,
    SENSE_BASELINES,
    System,
    autols_system,
    contexts_system,
    goldls_system,
    with_variants,
)
from paraset.language.base import load_language, preset_models
from paraset.pipeline.config import Config, DatasetEntry
from paraset.pipeline.paths import slug
from paraset.settings import PRESETS
from paraset.substitutes.generator import KINDS, model_needed
from paraset.substitutes.presets import preset_generator


def record_of(entry: DatasetEntry) -> DatasetRecord:
    """The registry's record, or one for the user's files or loader, with what the entry changes."""
    if entry.kind:
        paths = {"paths": entry.paths} if entry.paths else {}
        groups = entry.by.by if entry.by else ""
        record = DatasetRecord(loader=entry.kind, options=entry.loader_options | paths, groups=groups)
    elif entry.paths:
        record = DatasetRecord(task="dictionary" if entry.dictionary else "senses")
    else:
        record = DATASETS[entry.base or entry.name]
    if entry.gold_substitutes:
        record = replace(record, gold_substitutes=HUMAN, papers_systems=True)
    return replace(record, task=entry.task or record.task, language=entry.language or record.language)


def with_config_options(record: DatasetRecord, config: Config) -> DatasetRecord:
    """With those options of its loader that the config sets, as plain values."""
    values = {option: attrgetter(key)(config) for option, key in record.config_keys.items()}
    return replace(record, options={**record.options, **to_jsonable_python(values)})


def default_preset(config: Config, record: DatasetRecord) -> str:
    return config.paper.preset if record.benchmark else config.preset


def autols_generators(config: Config, record: DatasetRecord) -> list[str]:
    return config.paper.autols if record.benchmark else config.autols


def models_of(config: Config, preset: str, language: str) -> list[str]:
    """A preset that the user has changed holds for every language."""
    if language == "en" or config.presets[preset] != PRESETS.get(preset):
        return config.presets[preset]
    return preset_models(load_language(language), preset)


def all_models(config: Config) -> list[str]:
    """Every masked model that a system may need, on any dataset."""
    languages = [record.language for record in (*DATASETS.values(), *map(record_of, config.datasets))]
    models = [
        model
        for language in dict.fromkeys(languages)
        for preset in config.presets
        for model in models_of(config, preset, language)
    ]
    models += (entry["model"] for entry in config.generators.values() if model_needed(entry) == "masked")
    return list(dict.fromkeys(models))


def generators_of(config: Config, record: DatasetRecord) -> dict[str, dict[str, Any]]:
    """Those of the config, and before them one for each preset."""
    return dict(_preset_generator(config, preset, record.language) for preset in config.presets) | config.generators


def _preset_generator(config: Config, preset: str, language: str) -> tuple[str, dict[str, Any]]:
    """Its name and its entry."""
    options = preset_generator(preset, models_of(config, preset, language), language)
    return f"paraset-{preset}-{slug(options['model'])}", {"kind": "masked_lm", **options}


def _with_generator(system: System, generators: dict[str, dict[str, Any]]) -> System:
    """Equal generators share the name of the last, and so their files."""
    entry = generators[system.generator]
    shared_name = [name for name in generators if generators[name] == entry][-1]
    return replace(system, generator=shared_name, models=[entry["model"]] if model_needed(entry) == "masked" else [])


def _preset_names(config: Config, record: DatasetRecord) -> Iterator[tuple[str, str, bool]]:
    """Each name of Paraset's own system, with its preset and whether it is scored by default."""
    yield "paraset", default_preset(config, record), True
    yield from ((f"paraset-{preset}", preset, record.benchmark) for preset in config.presets)


def _papers_sense_systems(config: Config, record: DatasetRecord) -> Iterator[System]:
    chosen = autols_generators(config, record)
    systems = [contexts_system()]
    for name in dict.fromkeys([*chosen, *config.generators]):
        system = _with_generator(autols_system(name), config.generators)
        systems.append(replace(system, by_default=name in chosen))
    systems.append(replace(goldls_system(record.gold_substitutes), by_default=bool(record.gold_substitutes)))
    for system in with_variants(systems):
        yield replace(system, by_default=system.by_default and record.papers_systems)


def _clustering(config: Config, record: DatasetRecord, name: str, preset: str) -> System:
    models = models_of(config, preset, record.language)
    note = LEARNED if encoder_name(models[0], config.senses.head) else ""
    return System(name=name, family="paraset", note=note, models=models, clustering=name, head=config.senses.head)


def _preset_systems(config: Config, record: DatasetRecord) -> list[System]:
    """`paraset`, and the same with each preset named."""
    return [
        replace(_clustering(config, record, f"paraset-{preset}", preset), name=name, by_default=by_default)
        for name, preset, by_default in _preset_names(config, record)
    ]


def _paraset_sense_systems(config: Config, record: DatasetRecord) -> Iterator[System]:
    systems = _preset_systems(config, record)
    for name, preset, _ in _preset_names(config, record):
        system = _clustering(config, record, f"paraset-unsupervised-{preset}", preset)
        # A user's own text has no published, unsupervised records to stand beside.
        by_default = name == "paraset" and bool(record.loader)
        name = name.replace("paraset", "paraset-unsupervised", 1)
        systems.append(replace(system, name=name, head="none", note="", by_default=by_default))
    for system in systems:
        yield system
        yield replace(system, name=f"{system.name}-subsenses", subsenses=True)


def sense_systems(config: Config, record: DatasetRecord) -> list[System]:
    """Every system that can give senses on a dataset, in the order of the tables."""
    if record.has_dictionary:
        return [*_preset_systems(config, record), FIRST_SENSE]
    preset = default_preset(config, record)
    plugins = [
        replace(_clustering(config, record, name, preset), family="plugin", clusterer=clusterer)
        for name, clusterer in config.clusterers.items()
    ]
    return [*_papers_sense_systems(config, record), *_paraset_sense_systems(config, record), *plugins, *SENSE_BASELINES]


def substitution_systems(config: Config, record: DatasetRecord) -> list[System]:
    """Every system that can substitute on a dataset, in the order of the tables."""
    generators = generators_of(config, record)
    systems = []
    for name, entry in config.generators.items():
        if entry["kind"] not in KINDS:
            systems.append(System(name=name, family="plugin", generator=name))
        elif model_needed(entry) == "masked":
            systems.append(System(name=name, family="paraset", generator=name, note=FITTED, by_default=False))
        else:
            systems.append(System(name=name, family="papers", generator=name, by_default=record.papers_systems))
    for name, preset, by_default in _preset_names(config, record):
        generator, _ = _preset_generator(config, preset, record.language)
        systems.append(System(name=name, family="paraset", generator=generator, note=FITTED, by_default=by_default))
    random = System(name="random", family="baseline", by_default=record.task == "substitution")
    return [random, *(_with_generator(system, generators) for system in systems)]
