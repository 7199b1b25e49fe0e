"""From a dataset's entry in the config to its uses, chosen and grouped as the entry says."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from paraset.corpus.groups import Groups, group_uses
from paraset.errors import ParasetError
from paraset.evaluation.datasets.dataset import Dataset
from paraset.evaluation.datasets.prepared import keyed, with_gold_substitutes, with_only, write_dataset
from paraset.evaluation.datasets.record import without_pos
from paraset.formats.files import PathLike
from paraset.instances import Instance
from paraset.pipeline.config import DatasetEntry
from paraset.pipeline.finding_file import write_finding
from paraset.steps.finding import Finding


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


def _narrowed(dataset: Dataset, entry: DatasetEntry, seed: int) -> tuple[Dataset, Groups | None]:
    """The uses that the entry chooses, and their groups if it has `by`."""
    _check_uses(dataset.instances, entry)
    if entry.paths or entry.kind:
        dataset = keyed(dataset)
    elif entry.input_options.words:
        dataset = _of_words(dataset, entry)
    if entry.gold_substitutes:
        dataset = with_gold_substitutes(dataset, entry.gold_substitutes)
    finding = Finding(dataset.instances, list(dataset.notes), [])
    if entry.is_own_text:
        finding.group(entry.by, [*map(Path, entry.paths)], entry.input_options)
    elif entry.by:
        finding.groups = group_uses(finding.uses, entry.by)
        finding.notes += finding.groups.notes
    finding.sample(entry.sample, seed)
    return replace(with_only(dataset, finding.uses), notes=finding.notes), finding.groups


def prepare(dataset: Dataset, entry: DatasetEntry, seed: int, *, finding: PathLike, **files: Any) -> list[str]:
    """Write the dataset as systems and scorers get it, and give the notes on it. `files` go to `write_dataset`."""
    dataset, groups = _narrowed(dataset, entry, seed)
    if entry.withhold_pos:
        dataset = without_pos(dataset)
    write_dataset(dataset, **files)
    write_finding(finding, dataset, groups)
    return dataset.notes
