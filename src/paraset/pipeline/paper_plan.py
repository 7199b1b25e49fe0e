"""Which systems the target `paper` scores on which datasets: those of its tables, without the ones that cost hours."""

from collections.abc import Iterator, Mapping

from paraset.evaluation.datasets.registry import PAPER, PAPER_ON_REQUEST
from paraset.evaluation.systems import ONE_CLUSTER, System
from paraset.pipeline.dataset_plan import DatasetPlan

CHEAP_PRESET = "fast"
COSTLY_PRESET = "best"


def _shows_substitutes(dataset: DatasetPlan, system: System) -> bool:
    if system.name == "paraset":
        # It is another name for one of the presets, which are all scored.
        return False
    if dataset.name == "ls-cic":
        return not system.models
    return dataset.name != "ls-cic-sample" or bool(system.models)


def _shows_senses(dataset: DatasetPlan, system: System) -> bool:
    if dataset.name == "erk2013":
        return system.with_prior
    if system.similarity:
        return dataset.name != "semeval2013" or not system.models
    if system.family == "baseline":
        return dataset.record.papers_systems or dataset.record.has_dictionary or system.name == ONE_CLUSTER
    return True


def _with_cheap_preset(dataset: DatasetPlan, system: System) -> System:
    """The same system with the cheap preset, if a benchmark would run it with the costly one."""
    if not (
        dataset.record.benchmark and system.family == "paraset" and system.clustering.endswith(f"-{COSTLY_PRESET}")
    ):
        return system
    name = system.clustering.removesuffix(COSTLY_PRESET) + CHEAP_PRESET + ("-subsenses" if system.subsenses else "")
    return dataset.sense_systems.get(name, system)


def _systems(dataset: DatasetPlan) -> Iterator[System]:
    """A dataset whose entry in the config lists its systems gets those."""
    for system in dataset.scored_systems:
        if dataset.entry.systems:
            yield system
            continue
        if dataset.record.is_substitution:
            if _shows_substitutes(dataset, system):
                yield system
        elif _shows_senses(dataset, system):
            yield _with_cheap_preset(dataset, system)
        if dataset.config.paper.everything:
            yield system


def paper_plans(datasets: Mapping[str, DatasetPlan]) -> dict[str, DatasetPlan]:
    """The plans of the papers' datasets, each with the systems that `paper` scores on it."""
    plans = {}
    for name in PAPER:
        dataset = datasets[name]
        if name not in PAPER_ON_REQUEST or dataset.config.paper.everything:
            chosen = {system.name for system in _systems(dataset)}
            known = dataset.substitution_systems if dataset.record.is_substitution else dataset.sense_systems
            entry = dataset.entry.model_copy(update={"systems": [one for one in known if one in chosen]})
            plans[name] = DatasetPlan(dataset.config, entry)
    return plans
