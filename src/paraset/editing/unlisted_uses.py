"""The uses past the page's limit, which its table lacks and which learning in place must not lose."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from paraset.corpus.columns import cell_of
from paraset.instances import Instance
from paraset.outputs.page.review import SURE
from paraset.senses.corrections import LABELLED_BY, MODEL_COLUMNS, SUBSENSE_COLUMN, WEIGHT_COLUMN, entry_cells
from paraset.senses.entry import NO_SENSE
from paraset.senses.entry_cell import EntryCell
from paraset.settings import DEFAULT_SENSE_COLUMN


def _label(use: Instance, cell: EntryCell) -> tuple[str, str, str]:
    """The sense, the subsense and whose they are, by the rules that the page has for the uses that it lists."""
    before = cell_of(use.extra, SUBSENSE_COLUMN) or ""
    subsense = cell.moves.get(before, NO_SENSE)
    if subsense == NO_SENSE != before:
        return NO_SENSE, NO_SENSE, "person"
    is_sure = subsense != NO_SENSE and float(cell_of(use.extra, "confidence") or 0) >= SURE
    if cell.keep == "few" or (cell.keep == "sure" and not is_sure):
        return "", "", ""
    parents = (sense.id for sense in cell.entry.senses if any(one.id == subsense for one in sense.subsenses))
    return next(parents, NO_SENSE), subsense, "paraset"


def with_unlisted(listed: Sequence[Instance], assigned: Sequence[Instance]) -> Iterator[Instance]:
    """The uses of `assignments.tsv` in its order, each as the page's table has it or would have it."""
    cells = entry_cells(listed)
    by_id = {(use.lexelt, use.id): use for use in listed}
    dropped = MODEL_COLUMNS - {WEIGHT_COLUMN}
    for use in assigned:
        if own := by_id.get((use.lexelt, use.id)):
            yield own
            continue
        label = zip((DEFAULT_SENSE_COLUMN, SUBSENSE_COLUMN, LABELLED_BY), _label(use, cells[use.lexelt]), strict=True)
        yield replace(
            use, extra={name: value for name, value in use.extra.items() if name not in dropped} | dict(label)
        )
