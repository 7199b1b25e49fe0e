"""A dataset's gold, which only scorers and oracles read."""

from dataclasses import dataclass, field
from typing import Literal

from paraset.formats.files import PathLike
from paraset.formats.json_lines import read_records, write_records
from paraset.formats.lexsub_files import Gold
from paraset.instances import Key

DictionaryMeasures = Literal["check", "wsd", "axolotl"]


@dataclass
class Truth:
    senses: Key
    splits: list[tuple[Key, Key]]
    substitutes: Gold
    development_ids: list[str]
    change: dict[str, float] = field(default_factory=dict)
    data_hash: str = ""
    measures: DictionaryMeasures = "check"
    listed_senses: dict[str, dict[str, str]] = field(default_factory=dict)
    """For each word, the ids in the dictionary that systems were given, each with that of its top-level sense."""
    false_senses: dict[str, str] = field(default_factory=dict)
    unseen_ids: list[str] = field(default_factory=list)


def write_truth(path: PathLike, truth: Truth) -> None:
    write_records(path, [vars(truth)])


def read_truth(path: PathLike) -> Truth:
    return Truth(**next(read_records(path)))
