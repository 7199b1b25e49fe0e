"""Uses with their senses, and what follows from those. Every table, page and export is written from this."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property
from pathlib import Path

import numpy as np

from paraset.change.comparison import Change, compare_groups
from paraset.change.weighted import Frequency, frequency_of
from paraset.corpus.finding import Origin
from paraset.corpus.groups import Groups
from paraset.describe.collocates import Collocate, CollocateFinder
from paraset.instances import rows_by_lexelt
from paraset.senses.agreement import adjusted_rand_index, b_cubed, counts_table
from paraset.senses.assignments import Assignment
from paraset.senses.entry import NO_SENSE
from paraset.senses.inventory import Inventory
from paraset.settings import DEFAULT_COLLOCATES


@dataclass(repr=False)
class LabelledUses:
    inventory: Inventory
    uses: list[Assignment]
    notes: list[str] = field(default_factory=list)
    """How the files were read, and what was moved or left out, with counts and places."""
    _: KW_ONLY
    grouped: Groups | None = None
    sample_weights: Sequence[float] = ()
    """If the uses are a sample, how many of the corpus's uses each stands for."""
    running_words: int | None = None
    """The size of the corpus. None for concordances and tables of uses."""
    tagged: bool = False
    """Whether the senses were fixed beforehand, by an inventory or by a person, so that a use may fit none."""
    learned: bool = False
    """Whether a person gave some of the labels."""
    checked: bool = False
    """Whether a dictionary was checked against these uses, so that the senses' status is of them."""
    inputs: list[Path] = field(default_factory=list)
    """The files that were read, which `save` never replaces."""
    origin: Origin | None = None
    collocate_finder: CollocateFinder | None = None
    collocate_method: str = DEFAULT_COLLOCATES

    @property
    def by(self) -> str:
        """The column that the uses are grouped by, or else empty."""
        return self.grouped.grouping.by if self.grouped else ""

    @property
    def groups(self) -> list[str]:
        """With `by`, each use's group."""
        return self.grouped.labels if self.grouped else []

    @cached_property
    def by_word(self) -> dict[str, list[int]]:
        """The places in `uses` of each entry's uses."""
        return rows_by_lexelt(one.use for one in self.uses)

    @cached_property
    def weights(self) -> np.ndarray:
        """How many of the corpus's uses each use stands for."""
        return np.array(self.sample_weights, float) if len(self.sample_weights) else np.ones(len(self.uses))

    @property
    def words(self) -> list[str]:
        """The entries that the tables list: those that have uses, and a checked dictionary's that have none."""
        return list(self.inventory.entries if self.checked else self.by_word)

    def rows_of(self, word: str) -> list[int]:
        """The places in `uses` of an entry's uses, of which there may be none."""
        return self.by_word.get(word, [])

    def total(self, word: str) -> int:
        """All of a word's uses in the corpus, of which `uses` may hold a sample."""
        return round(self.weights[self.rows_of(word)].sum())

    def is_sampled(self, word: str) -> bool:
        return self.total(word) > len(self.rows_of(word))

    def frequency(self, word: str, sense: str, subsense: str = "") -> Frequency:
        """How common a sense, or one of its subsenses, is in the corpus."""
        rows = self.rows_of(word)
        uses = (self.uses[row] for row in rows)
        chosen = [self.sense_of(one) == sense and subsense in ("", self.subsense_of(one)) for one in uses]
        return frequency_of(self.weights[rows], chosen, self.running_words)

    @cached_property
    def changes(self) -> dict[str, Change]:
        """With `by`, how each word differs between the groups."""
        changes = {}
        for word, rows in self.by_word.items():
            if self.grouped:
                vectors = np.stack([self.uses[row].vector for row in rows])
                assigned = [self.sense_of(self.uses[row]) for row in rows]
                groups = self.grouped.take(rows)
                changes[word] = compare_groups(groups, vectors, assigned, self.sense_ids(word), self.weights[rows])
        return changes

    @cached_property
    def collocates(self) -> list[Collocate]:
        """What tells each sense apart. They are found on first use, since that may load a parser."""
        if self.collocate_finder is None:
            return []
        senses = [self.sense_of(one) for one in self.uses]
        subsenses = [self.subsense_of(one) for one in self.uses]
        collocates, notes = self.collocate_finder([one.use for one in self.uses], senses, subsenses)
        self.notes += notes
        return collocates

    @cached_property
    def scores(self) -> dict[str, dict[str, float]]:
        """If the input has gold: `b_cubed` and `ari` of `senses`, `subsenses` and `one cluster`."""
        words = ([self.uses[row] for row in rows if self.uses[row].use.gold] for rows in self.by_word.values())
        with_gold = list(filter(None, words))
        systems = {"senses": self.sense_of, "subsenses": self.subsense_of, "one cluster": lambda _: "all"}
        scores = {}
        for name, label_of in systems.items() if with_gold else ():
            tables = [
                counts_table([next(iter(one.use.gold)) for one in word], [label_of(one) for one in word])
                for word in with_gold
            ]
            scores[name] = {
                "b_cubed": float(np.average([*map(b_cubed, tables)], weights=[table.sum() for table in tables])),
                "ari": float(np.mean([*map(adjusted_rand_index, tables)])),
            }
        return scores

    def sense_of(self, one: Assignment) -> str:
        return NO_SENSE if self.tagged and not one.fits else one.sense.id

    def subsense_of(self, one: Assignment) -> str:
        return NO_SENSE if self.tagged and not one.fits else one.subsense.id

    def sense_ids(self, word: str) -> list[str]:
        ids = [sense.id for sense in self.inventory.entries[word].senses]
        return [*ids, NO_SENSE] if self.tagged else ids
