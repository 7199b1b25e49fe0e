"""What the workflow knows of a dataset before it is loaded."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Literal

from paraset.errors import ParasetError
from paraset.evaluation.datasets.dataset import Dataset
from paraset.instances import Instance
from paraset.plugins import load_plugin

Task = Literal["senses", "graded_senses", "dictionary", "substitution", "judged_substitution"]
"""Graded senses are scored as in SemEval-2013, and judged substitutes as in SWORDS."""

Locate = Callable[..., Path]
"""From a source's name, and the parts of it that will be read, to its folder."""

WORDNET_ORACLE = "WordNet oracle"
HUMAN = "human substitutes"


@dataclass(frozen=True, kw_only=True)
class DatasetRecord:
    loader: str = ""
    """`module:function`, which gets the folder of each source and then the options. It is imported only when used."""
    sources: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """Names in resources/sources.yaml, each with the parts that are read, or with none for all of it."""
    options: Mapping[str, Any] = field(default_factory=dict)
    config_keys: Mapping[str, str] = field(default_factory=dict)
    """Further options, each with the key of the config that sets it."""
    task: Task = "senses"
    language: str = "en"
    benchmark: bool = False
    """Whether the `paper` section of the config applies, and every preset is scored."""
    papers_systems: bool = False
    """Whether the papers' own systems are scored beside Paraset's."""
    gold_substitutes: str = ""
    """Where its gold substitutes come from, if it has senses too."""
    groups: str = ""
    """The column between whose values the words' change is known."""
    withhold_pos: bool = False
    held_out: bool = False
    """Whether its lemmas are kept out of all that Paraset's senses are trained and tuned on."""
    avoids_held_out: bool = False
    """Whether the loader gets those lemmas, as `test_lemmas`."""

    @property
    def is_substitution(self) -> bool:
        return self.task in ("substitution", "judged_substitution")

    @property
    def has_dictionary(self) -> bool:
        """Whether its systems check a dictionary against the uses, where others induce senses."""
        return self.task == "dictionary"

    def load(self, locate: Locate, **options: Any) -> Dataset:
        """Call the loader, with `options` besides the record's own."""
        folders = [locate(source, *parts) for source, parts in self.sources.items()]
        loaded = load_plugin({"kind": self.loader, **self.options, **options}, None, *folders)
        if isinstance(loaded, Iterable):
            loaded = Dataset(list(loaded))
        if not isinstance(loaded, Dataset) or not all(isinstance(use, Instance) for use in loaded.instances):
            raise ParasetError(f"the loader {self.loader!r} must give a Dataset or a list of Instances")
        return without_pos(loaded) if self.withhold_pos else loaded


def without_pos(dataset: Dataset) -> Dataset:
    """The same words (`bank.n`), whose uses no longer tell a system their POS."""
    return replace(dataset, instances=[replace(use, pos="") for use in dataset.instances])


def lemmas_of(records: Iterable[DatasetRecord], locate: Locate) -> set[str]:
    """The words of some datasets, in lower case."""
    return {use.word.lower() for record in records for use in record.load(locate).instances}
