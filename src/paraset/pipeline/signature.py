"""The signature beside each score: equal for two scores only if all that shapes them is equal."""

import hashlib
import json
from collections.abc import Iterator
from dataclasses import asdict, replace
from typing import Any

from paraset import __version__
from paraset.encoding.encoder_files import encoder_name, file_of
from paraset.evaluation.systems import System
from paraset.pipeline.dataset_plan import DatasetPlan
from paraset.pipeline.paths import HEADS
from paraset.plugins import plugin_hash
from paraset.substitutes.generator import generator_module, model_needed


def _generator_settings(dataset: DatasetPlan, generator: str) -> Iterator[Any]:
    config = dataset.config
    entry = dataset.generators[generator]
    needed = model_needed(entry)
    yield entry
    if not needed:
        yield plugin_hash(generator_module(entry["kind"]))
    elif needed != "masked":
        training = config.embeddings if needed == "embeddings" else config.context2vec
        yield replace(training, checkpoint_minutes=0)
        yield config.paper.corpus if dataset.corpus == "paper" else config.corpus.sources
        yield config.corpus.contexts, config.corpus.window, config.vectors


def _clustering_settings(dataset: DatasetPlan, system: System) -> Iterator[Any]:
    senses = replace(dataset.config.senses, head=system.head)
    yield system.models, dataset.config.reading, senses
    head = encoder_name(system.models[0], system.head)
    # One that the workflow trains may not be there yet; it follows from the models and the data.
    if head and not system.head.startswith(HEADS):
        yield hashlib.sha256(file_of(head).read_bytes()).hexdigest()
    if system.clusterer:
        yield system.clusterer, plugin_hash(system.clusterer["kind"])


def _settings(dataset: DatasetPlan, system: System) -> Iterator[Any]:
    config = dataset.config
    yield dataset.loading(), config.seed
    yield [plugin_hash(module) for module in dataset.modules() if not module.startswith("paraset.")]
    if system.similarity:
        yield config.similarity, config.affinity, config.vectors.similarity
    if system.generator:
        yield from _generator_settings(dataset, system.generator)
    if system.clustering:
        yield from _clustering_settings(dataset, system)


def signature(dataset: DatasetPlan, system: System) -> str:
    """The part that is known before the run. The scorer adds the data's hash, the revisions and the precision."""
    settings = json.dumps(list(_settings(dataset, system)), default=repr)
    digest = hashlib.sha256(settings.encode()).hexdigest()[:8]
    return f"paraset:{__version__}|data:{dataset.name}|system:{system.name}|settings:{digest}"


def signed_systems(dataset: DatasetPlan) -> list[dict[str, Any]]:
    """The scored systems as plain values, for a rule's parameters."""
    return [asdict(replace(system, signature=signature(dataset, system))) for system in dataset.scored_systems]
