"""From a dataset's entry in the config to its uses, chosen and grouped as the entry says."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from paraset.corpus.columns import without_gold_columns
from paraset.corpus.finding import Finding
from paraset.errors import ParasetError
from paraset.evaluation.datasets.dataset import Dataset
from paraset.evaluation.datasets.prepared import (
    keyed,
    with_gold_substitutes,
    with_only,
    write_checked_entries,
    write_dataset,
)
from paraset.evaluation.datasets.record import without_pos
from paraset.formats.files import PathLike
from paraset.instances import Instance
from paraset.pipeline.config import DatasetEntry
from paraset.pipeline.finding_file import write_finding


def _of_words(dataset: Dataset, entry: DatasetEntry) -> Dataset:
    """A loaded dataset's uses of the entry's words, which are named as `bank` or as `bank.n`."""
    words = set(entry.input_options.words)
    known = {name for use in dataset.instances for name in (use.word, use.lexelt)}
    if missing := sorted(words - known):
        raise ParasetError(f"the dataset {entry.name!r} has no word {missing[0]!r}")
    return with_only(dataset, [use for use in dataset.instances if use.word in words or use.lexelt in words])


def _check_uses(uses: list[Instance], entry: DatasetEntry) -> None:
    if not uses:
        raise ParasetError(f"the dataset {entry.name!r} has no uses")
    for use in uses:
        if not 0 <= use.start < use.end <= len(use.text):
            raise ParasetError(f"in the dataset {entry.name!r}, the target of {use.id!r} lies outside its text")


def _chosen(dataset: Dataset, entry: DatasetEntry) -> tuple[Dataset, list[Instance]]:
    """The entry's part of the dataset as systems get it, and the same uses as they were read."""
    _check_uses(dataset.instances, entry)
    if entry.task == "dictionary" and not dataset.dictionary:
        raise ParasetError(f"the dataset {entry.name!r} has the task `dictionary`, but no dictionary")
    as_read = dataset.instances
    if entry.is_own_text:
        dataset = replace(dataset, instances=[without_gold_columns(use, entry.input_options) for use in as_read])
    if entry.paths or entry.kind:
        dataset = keyed(dataset)
    by_key = {(use.lexelt, use.id): read for use, read in zip(dataset.instances, as_read, strict=True)}
    if entry.input_options.words and not (entry.paths or entry.kind):
        dataset = _of_words(dataset, entry)
    if entry.gold_substitutes:
        dataset = with_gold_substitutes(dataset, entry.gold_substitutes)
    return dataset, [by_key[use.lexelt, use.id] for use in dataset.instances]


def prepare(
    dataset: Dataset,
    entry: DatasetEntry,
    seed: int,
    *,
    shards: Sequence[PathLike],
    truth: PathLike,
    key: PathLike,
    finding: PathLike,
    dictionary: PathLike,
) -> list[str]:
    """Write the dataset for systems and scorers, and its `Finding` for the report. Gives the notes on it."""
    dataset, as_read = _chosen(dataset, entry)
    found = Finding(as_read, list(dataset.notes), forms=entry.input_options.written_forms)
    found.group(entry.by, [*map(Path, entry.paths)] if entry.is_own_text else None, entry.input_options)
    found.sample(entry.sample, seed)
    sampled = set(map(id, found.uses))
    pairs = zip(dataset.instances, as_read, strict=True)
    dataset = with_only(dataset, [use for use, read in pairs if id(read) in sampled])
    if entry.withhold_pos:
        dataset = without_pos(dataset)
        found.uses = without_pos(Dataset(found.uses)).instances
    write_dataset(dataset, shards=shards, truth=truth, key=key)
    write_checked_entries(dictionary, dataset)
    write_finding(finding, found)
    return found.notes
