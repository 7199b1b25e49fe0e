"""What `induce`, `learn`, `check` and `tag` return."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from paraset.formats.files import PathLike
from paraset.outputs.change_tables import change_rows, share_rows
from paraset.outputs.findings import FINDING_COLUMNS, finding_rows
from paraset.outputs.folder import check_output, replacing
from paraset.outputs.frames import as_frame, uses_frame
from paraset.outputs.labelled import LabelledUses
from paraset.outputs.result_files import writers
from paraset.outputs.summary import summary
from paraset.outputs.tables import all_sense_rows, all_subsense_rows, label_cells

if TYPE_CHECKING:
    from pandas import DataFrame


class Result(LabelledUses):
    """Senses, and the uses that they label. Printing it gives the command's summary.

    Example:
        >>> result = paraset.induce(texts, "bank")
        >>> result.senses[["sense", "size", "label"]]
        >>> result.save("bank/")
    """

    @property
    def assignments(self) -> "DataFrame":
        """A row for each use. Uses from a DataFrame have their rows' index."""
        return uses_frame([one.use for one in self.uses], [label_cells(self, one) for one in self.uses], self.origin)

    @property
    def senses(self) -> "DataFrame":
        """A row for each sense."""
        return as_frame(all_sense_rows(self))

    @property
    def subsenses(self) -> "DataFrame":
        """A row for each subsense. Every sense has at least one."""
        return as_frame(all_subsense_rows(self))

    @property
    def findings(self) -> "DataFrame":
        """Of `check`, a row for each finding, with the entries that most need revising first."""
        return as_frame(finding_rows(self)).reindex(columns=FINDING_COLUMNS)

    @property
    def shares(self) -> "DataFrame":
        """With `by`, a row for each group and sense."""
        return as_frame(share_rows(self.changes))

    @property
    def change(self) -> "DataFrame":
        """With `by`, a row for each word: its change scores, and the senses that appear or vanish."""
        return as_frame(change_rows(self.changes))

    def __repr__(self) -> str:
        return summary(self)

    def save(self, folder: PathLike, *, export: Iterable[str] = ()) -> None:
        """Write the tables, the inventory and the report. A failure leaves earlier results as they were.

        Args:
            folder: A file there is replaced only if Paraset wrote it, it is unedited, and this run did not read it.
            export: Further formats: `tei`, `dmlex`, `xlsx` or `conllu`.
        """
        files = writers(
            grouped=bool(self.grouped), collocates=bool(self.collocate_finder), checked=self.checked, export=export
        )
        check_output(folder, files, self.inputs)
        with replacing(folder, self.inputs) as staged:
            for name, write in files.items():
                write(staged / name, self)
