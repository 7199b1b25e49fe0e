"""The files of a result's folder."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from paraset.describe.collocates import COLLOCATE_COLUMNS, collocate_rows
from paraset.errors import ParasetError
from paraset.formats.tsv import write_tsv
from paraset.outputs.change_tables import change_rows, share_rows
from paraset.outputs.exports.registry import EXPORTS
from paraset.outputs.findings import FINDING_COLUMNS, finding_rows
from paraset.outputs.labelled import LabelledUses
from paraset.outputs.page.report import write_report
from paraset.outputs.tables import all_sense_rows, all_subsense_rows, assignment_rows
from paraset.outputs.use_table import write_use_table
from paraset.senses.inventory import FILE_NAME

Writer = Callable[[Path, LabelledUses], None]


def _write_collocates(path: Path, result: LabelledUses) -> None:
    write_tsv(path, collocate_rows(result.collocates, [one.use for one in result.uses]), COLLOCATE_COLUMNS)


def writers(*, grouped: bool, collocates: bool, checked: bool = False, export: Iterable[str] = ()) -> dict[str, Writer]:
    """Give the writer of each file that a run makes, by the file's name."""
    files: dict[str, Writer] = {
        "assignments.tsv": lambda path, result: write_use_table(path, assignment_rows(result)),
        "senses.tsv": lambda path, result: write_tsv(path, all_sense_rows(result)),
        "subsenses.tsv": lambda path, result: write_tsv(path, all_subsense_rows(result)),
        FILE_NAME: lambda path, result: result.inventory.save(path),
    }
    if checked:
        files["findings.tsv"] = lambda path, result: write_tsv(path, finding_rows(result), FINDING_COLUMNS)
    if collocates:
        files["collocates.tsv"] = _write_collocates
    if grouped:
        files["shares.tsv"] = lambda path, result: write_tsv(path, share_rows(result.changes))
        files["change.tsv"] = lambda path, result: write_tsv(path, change_rows(result.changes))
    export = [export] if isinstance(export, str) else list(export)
    for name in export:
        if name not in EXPORTS:
            raise ParasetError(f"unknown export {name!r}; choose from {', '.join(EXPORTS)}")
        files[EXPORTS[name].file_name] = EXPORTS[name].write
    files["report.html"] = partial(write_report, export=export)
    return files
