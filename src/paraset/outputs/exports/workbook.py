"""The concordance as an xlsx workbook, which a person can correct and give to `paraset learn`."""

import zipfile
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from io import BytesIO
from math import isfinite
from typing import Any

from paraset.corpus.table import cell_text, column_key
from paraset.dictionaries.markup import CLOSE, OPEN, with_asterisks
from paraset.errors import ParasetError
from paraset.formats.files import PathLike, atomic
from paraset.instances import Instance
from paraset.outputs.exports.printed import Part, Phrase, PrintedEntry, printed_entries
from paraset.outputs.exports.xml_writing import xml_text
from paraset.outputs.labelled import LabelledUses
from paraset.outputs.tables import assignment_rows

# Excel's own limits.
MOST_ROWS = 1_048_576
MOST_CELL_CHARACTERS = 32_767

FIRST_COLUMNS = ("id", "word", "pos", "sense", "subsense")
REPLACED_COLUMNS = ("text", "target", "target_start", "target_end")
CONCORDANCE_NAMES = ("left", "hit", "kwic", "right")
WIDTHS = {
    "left": 70, "right": 70, "substitutes": 40, "definition": 70, "dictionary_examples": 50, "corpus_examples": 50,
    "source": 30, "frequency": 40,
}  # fmt: skip
USUAL_WIDTH = 13
ALIGNMENTS = {"left": "right", "hit": "center"}
# In place of the time of writing, so that the same result gives the same bytes.
FIXED_TIME = (1980, 1, 1, 0, 0, 0)


def _concordance_row(use: Instance, assignment: Mapping[str, Any]) -> dict[str, Any]:
    row = {name: assignment[name] for name in FIRST_COLUMNS if name in assignment}
    row["left"] = use.text[: use.start][-MOST_CELL_CHARACTERS:]
    row["hit"] = use.target
    row["right"] = use.text[use.end :]
    for name, value in assignment.items():
        if column_key(name) in CONCORDANCE_NAMES:
            row[f"input_{name}"] = value
        elif name not in REPLACED_COLUMNS:
            row[name] = value
    return row


def _sense_rows(entry: PrintedEntry, parts: Sequence[Part], above: Sequence[str]) -> Iterator[dict[str, Any]]:
    """A dictionary as a table. `above` has the ids of the senses that these are nested in."""
    for part in parts:
        if isinstance(part, Phrase):
            yield from _sense_rows(entry, part.parts, above)
            continue
        sense = part.sense
        examples = (with_asterisks(one.left + OPEN + one.target + CLOSE + one.right) for one in part.examples)
        yield {
            "word": entry.word,
            "sense": above[0] if above else sense.id,
            "subsense": sense.id if above else "",
            "size": part.figures.get("size"),
            "substitutes": ", ".join(part.substitutes),
            "suggested_gloss": sense.gloss,
            "pos": sense.pos or entry.pos,
            "expression": sense.expression,
            "status": sense.status,
            "sense_source": part.source,
            "definition": part.definition,
            "definition_source": part.definition_source,
            "dictionary_examples": "\n".join(sense.dictionary_examples),
            "corpus_examples": "\n".join(examples),
            "frequency": part.frequency_basis if part.figures else "",
            **part.figures,
            "label": part.signpost,
            "number": sense.number,
            "parent": above[-1] if above else "",
            "homograph": entry.homograph,
            "written_pos": entry.written_pos,
            "entry_id": entry.id,
            "expression_id": sense.expression_id,
        }
        yield from _sense_rows(entry, part.parts, [*above, sense.id])


def _add_sheet(workbook: Any, title: str, rows: list[dict[str, Any]]) -> None:
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Alignment, Font
    from openpyxl.utils import get_column_letter

    sheet = workbook.create_sheet(title)
    columns = list({name: None for row in rows for name in row})
    for number, name in enumerate(columns, 1):
        sheet.column_dimensions[get_column_letter(number)].width = WIDTHS.get(name, USUAL_WIDTH)
    sheet.freeze_panes = "A2"
    sheet.auto_filter.ref = f"A1:{get_column_letter(len(columns))}{len(rows) + 1}"
    bold = Font(bold=True)
    alignments = {name: Alignment(horizontal=side) for name, side in ALIGNMENTS.items()}

    def cell(value: Any, column: str, is_header: bool = False) -> Any:
        if isinstance(value, int | float) and isfinite(value):
            return value
        made = WriteOnlyCell(sheet, xml_text(cell_text(value))[:MOST_CELL_CHARACTERS])
        # Text that starts with = would otherwise be stored as a formula.
        made.data_type = "s"
        if is_header or column == "hit":
            made.font = bold
        if column in alignments:
            made.alignment = alignments[column]
        return made

    sheet.append([cell(name, name, is_header=True) for name in columns])
    for row in rows:
        sheet.append([cell(row.get(name), name) for name in columns])


def _save(workbook: Any, path: PathLike) -> None:
    from openpyxl.writer.excel import ExcelWriter

    workbook.properties.creator = "Paraset"
    workbook.properties.created = workbook.properties.modified = datetime(*FIXED_TIME)
    written = BytesIO()
    ExcelWriter(workbook, zipfile.ZipFile(written, "w")).save()
    with zipfile.ZipFile(written) as parts, atomic(path) as scratch, zipfile.ZipFile(scratch, "w") as archive:
        for name in parts.namelist():
            archive.writestr(zipfile.ZipInfo(name, FIXED_TIME), parts.read(name), zipfile.ZIP_DEFLATED)


def write_xlsx(path: PathLike, result: LabelledUses) -> None:
    """Writes a sheet of the uses, with the text as `left`, `hit` and `right`, and a sheet of the senses."""
    from openpyxl import Workbook

    if len(result.uses) >= MOST_ROWS:
        raise ParasetError(f"an xlsx sheet holds {MOST_ROWS - 1:,} uses at most, and there are {len(result.uses):,}")
    workbook = Workbook(write_only=True)
    pairs = zip(result.uses, assignment_rows(result), strict=True)
    _add_sheet(workbook, "uses", [_concordance_row(one.use, row) for one, row in pairs])
    senses = [row for entry in printed_entries(result) for row in _sense_rows(entry, entry.parts, [])]
    _add_sheet(workbook, "senses", senses)
    _save(workbook, path)
