"""Anyone's gold substitutes: a table with the columns `id`, `substitute` and, if wanted, `count`."""

import re
from collections import Counter
from collections.abc import Container

from paraset.corpus.table import cell_text, column_key, read_table
from paraset.errors import error_at
from paraset.formats.files import PathLike
from paraset.formats.keys import key_token
from paraset.formats.lexsub_files import Gold

COUNT = re.compile(r"\+?\d{1,9}(\.0{1,2})?([eE]\+?0?\d)?")
ID_COLUMNS = ("id", "instance_id", "instance")
SUBSTITUTE_COLUMNS = ("substitute", "substitutes")


def _is_header(names: set[str]) -> bool:
    return bool(names & set(ID_COLUMNS) and names & set(SUBSTITUTE_COLUMNS))


def _first_cell(cells: dict[str, str], names: tuple[str, ...]) -> str:
    return next((cells[name] for name in names if name in cells), "")


def read_gold_substitutes(path: PathLike, known_ids: Container[str]) -> Gold:
    """Read the table. A cell may hold several substitutes, separated by semicolons or commas."""
    counts: dict[str, Counter[str]] = {}
    for line, row in read_table(path, _is_header, "the columns id and substitute"):
        cells = {column_key(name): cell_text(value).strip() for name, value in row.items()}
        id = key_token(_first_cell(cells, ID_COLUMNS))
        words = _first_cell(cells, SUBSTITUTE_COLUMNS)
        if id not in known_ids:
            raise error_at(path, line, f"unknown id {id!r}: the dataset does not have it")
        if not COUNT.fullmatch(count := cells.get("count") or "1"):
            raise error_at(path, line, f"the count {count!r} is not a whole number")
        for word in filter(str.strip, words.replace(",", ";").split(";")):
            counts.setdefault(id, Counter())[" ".join(word.split())] += int(float(count))
    if not counts:
        raise error_at(path, None, "the table has no substitutes")
    return {id: counter.most_common() for id, counter in counts.items()}
