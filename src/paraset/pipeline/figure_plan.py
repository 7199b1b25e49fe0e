"""Answers the rules' questions on the figure of one system's senses."""

from dataclasses import asdict, replace
from typing import Any

from paraset.errors import ParasetError
from paraset.pipeline.dataset_plan import DatasetPlan

DEFAULT_SYSTEM = "paraset"


def figure_system(dataset: DatasetPlan, named: str | None) -> str:
    """The system that a target names, or else the dataset's own."""
    if named and named not in dataset.sense_systems:
        raise ParasetError(f"{dataset.name} has no system {named!r}; it has {', '.join(dataset.sense_systems)}")
    listed = [name for name in dataset.entry.systems or () if name in dataset.sense_systems]
    return named or (listed[0] if listed and DEFAULT_SYSTEM not in listed else DEFAULT_SYSTEM)


def figure_inputs(dataset: DatasetPlan, name: str) -> dict[str, Any]:
    """Only files that the system's key needs too."""
    system = dataset.sense_systems[name]
    shards = [str(shard) for shard in dataset.shards] if system.similarity else []
    return {
        "instances": dataset.instances(),
        "truth": f"{dataset.folder}/truth.json",
        "key": f"{dataset.folder}/keys/{name}.key",
        "matrices": [dataset.similarity_inputs(name, shard)["matrices"] for shard in shards],
        "readings": dataset.all_readings(name, "npz") if system.clustering else [],
        "head": dataset.head_inputs(name) if system.clustering else [],
    }


def space_arguments(dataset: DatasetPlan, name: str) -> dict[str, Any]:
    """What shapes the system's space, beside its files."""
    system = dataset.sense_systems[name]
    arguments: dict[str, Any] = {"language": dataset.record.language}
    if system.clustering:
        arguments["model"] = system.models[0]
        arguments["senses"] = asdict(replace(dataset.config.senses, head=system.head))
        arguments["has_dictionary"] = dataset.record.has_dictionary
    return arguments
