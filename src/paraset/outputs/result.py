"""What `induce`, `tag` and `learn` return."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from paraset.change.comparison import Change, compare_groups
from paraset.corpus.groups import Groups
from paraset.describe.collocates import Collocate
from paraset.formats.files import PathLike
from paraset.instances import Instance, rows_by_lexelt
from paraset.outputs.change_tables import change_rows, share_rows
from paraset.outputs.folder import check_output, replacing
from paraset.outputs.frames import Origin, as_frame, uses_frame
from paraset.outputs.result_files import writers
from paraset.outputs.summary import summary
from paraset.outputs.tables import label_cells, sense_rows, subsense_rows
from paraset.outputs.use_table import Row, use_row
from paraset.senses.inventory import NO_SENSE, Inventory
from paraset.senses.labelling import Assignment

if TYPE_CHECKING:
    from pandas import DataFrame

CollocateFinder = Callable[[Sequence[Instance], Sequence[str], Sequence[str]], tuple[list[Collocate], list[str]]]
"""From the uses, their senses and their subsenses to collocates and notes."""


@dataclass(repr=False)
class Result:
    """Senses, and the uses that they label. Printing it gives the command's summary.

    Example:
        >>> result = paraset.induce(texts, "bank")
        >>> result.senses[["sense", "size", "label"]]
        >>> result.save("bank/")
    """

    inventory: Inventory
    uses: list[Assignment]
    notes: list[str] = field(default_factory=list)
    """How the files were read, and what was moved or left out, with counts and places."""
    _: KW_ONLY
    grouped: Groups | None = None
    tagged: bool = False
    """Whether the senses were fixed beforehand, by an inventory or by a person, so that a use may fit none."""
    learned: bool = False
    """Whether a person gave some of the labels."""
    scores: dict[str, dict[str, float]] = field(default_factory=dict)
    """If the input has gold: `b_cubed` and `ari` of `senses`, `subsenses` and `one cluster`."""
    inputs: list[Path] = field(default_factory=list)
    """The files that were read, which `save` never replaces."""
    origin: Origin | None = None
    collocate_finder: CollocateFinder | None = None

    @property
    def assignments(self) -> "DataFrame":
        """A row for each use. Uses from a DataFrame have their rows' index."""
        return uses_frame([one.use for one in self.uses], [label_cells(self, one) for one in self.uses], self.origin)

    @property
    def senses(self) -> "DataFrame":
        """A row for each sense."""
        return as_frame(self.sense_rows())

    @property
    def subsenses(self) -> "DataFrame":
        """A row for each subsense. Every sense has at least one."""
        return as_frame(self.subsense_rows())

    @property
    def shares(self) -> "DataFrame":
        """With `by`, a row for each group and sense."""
        return as_frame(share_rows(self.changes))

    @property
    def change(self) -> "DataFrame":
        """With `by`, a row for each word: its change scores, and the senses that appear or vanish."""
        return as_frame(change_rows(self.changes))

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
    def changes(self) -> dict[str, Change]:
        """With `by`, how each word differs between the groups."""
        changes = {}
        for word, rows in self.by_word.items():
            if self.grouped:
                vectors = np.stack([self.uses[row].vector for row in rows])
                assigned = [self.sense_of(self.uses[row]) for row in rows]
                changes[word] = compare_groups(self.grouped.take(rows), vectors, assigned, self.sense_ids(word))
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

    def sense_of(self, one: Assignment) -> str:
        return NO_SENSE if self.tagged and not one.fits else one.sense.id

    def subsense_of(self, one: Assignment) -> str:
        return NO_SENSE if self.tagged and not one.fits else one.subsense.id

    def sense_ids(self, word: str) -> list[str]:
        ids = [sense.id for sense in self.inventory.entries[word].senses]
        return [*ids, NO_SENSE] if self.tagged else ids

    def assignment_rows(self) -> Iterator[Row]:
        return (use_row(one.use, label_cells(self, one)) for one in self.uses)

    def sense_rows(self) -> Iterator[Row]:
        return (row for word in self.by_word for row in sense_rows(self, word))

    def subsense_rows(self) -> Iterator[Row]:
        return (row for word in self.by_word for row in subsense_rows(self, word))

    def __repr__(self) -> str:
        return summary(self)

    def save(self, folder: PathLike, *, export: Iterable[str] = ()) -> None:
        """Write the tables, the inventory and the report. A failure leaves earlier results as they were.

        Args:
            folder: A file there is replaced only if Paraset wrote it, it is unedited, and this run did not read it.
            export: Further formats: `tei`, `xlsx` or `conllu`.
        """
        files = writers(grouped=bool(self.grouped), collocates=bool(self.collocate_finder), export=export)
        check_output(folder, files, self.inputs)
        with replacing(folder, self.inputs) as staged:
            for name, write in files.items():
                write(staged / name, self)
