"""Datasets and their scores, for programs.

Example:
    >>> noad = benchmarks.load_dataset("noad")
    >>> keys = paraset.Paraset(clusterer="my_package.my_module").keys(benchmarks.without_gold(noad))
    >>> benchmarks.score_senses(keys.senses, noad)["b_cubed"]
"""

import os
from dataclasses import replace
from pathlib import Path
from typing import Any

from paraset.errors import ParasetError
from paraset.evaluation.baselines import first_sense_key
from paraset.evaluation.datasets.dataset import Dataset
from paraset.evaluation.datasets.prepared import truth_of
from paraset.evaluation.datasets.record import lemmas_of
from paraset.evaluation.datasets.registry import DATASETS, HELD_OUT
from paraset.evaluation.datasets.source_checks import CHECKS
from paraset.evaluation.scoring.datasets import sense_statistics
from paraset.formats.files import PathLike
from paraset.instances import Instance, Key
from paraset.locations import cache_folder
from paraset.pipeline.config import Config, DatasetEntry
from paraset.pipeline.configured import record_of, with_config_options
from paraset.plugins import module_file
from paraset.retrieval.cache import check_local_copy, retrieve, verify
from paraset.retrieval.sources import load_sources

__all__ = ["Dataset", "first_sense_key", "load_dataset", "score_senses", "without_gold"]


def load_dataset(name: str, *, data_dir: PathLike | None = None, **options: Any) -> Dataset:
    """Load a built-in dataset, which is downloaded on first use, or one of your own.

    Args:
        name: Such as `noad` or `semeval2010`, or a module whose `load` gives a `Dataset` or a list of `Instance`s.
        data_dir: A local copy of the benchmarks; by default `$PARASET_DATA`.
        options: For the loader.
    """
    if name not in DATASETS and not module_file(name):
        raise ParasetError(f"{name!r} is no module, and none of the datasets {', '.join(DATASETS)}")
    entry = DatasetEntry(name=name) if name in DATASETS else DatasetEntry(name="own", kind=name)
    record = with_config_options(record_of(entry), Config())
    local = data_dir or os.environ.get("PARASET_DATA")

    def locate(source_name: str, *parts: str) -> Path:
        source = load_sources()[source_name]
        if local and source.benchmark:
            check_local_copy(source, Path(local, source_name), CHECKS.get(source_name))
            return Path(local, source_name)
        folder = retrieve(source, cache_folder(), CHECKS.get(source_name))
        verify(folder, *parts)
        return folder

    if record.avoids_held_out and "test_lemmas" not in options:
        options["test_lemmas"] = lemmas_of(HELD_OUT, locate)
    return record.load(locate, **options)


def without_gold(dataset: Dataset) -> list[Instance]:
    """Give the uses of `dataset` as a system should see them."""
    return [replace(use, gold={}) for use in dataset.instances]


def score_senses(key: Key, dataset: Dataset, *, graded: bool = False, seed: int = 0) -> dict[str, float]:
    """Give the totals that `scores.tsv` would have.

    Args:
        key: Each word's uses by id, each with its senses and their weights: `{"bank.n": {"7": {"river": 1.0}}}`.
            Against `dataset.dictionary`, a sense is one of its ids, a new id for a missing sense, or `none`.
        dataset: The one whose gold it is scored against.
        graded: Take the measures of SemEval-2013, for gold with several weighted senses a use.
        seed: Of the splits for supervised recall, if the dataset has no official ones.
    """
    return sense_statistics(key, truth_of(dataset), graded=graded, seed=seed).scores()
