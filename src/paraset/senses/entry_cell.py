"""An entry as the page hands it to `learn`: in one cell of the table of corrections, beside its word's first use."""

import json
from contextlib import suppress
from dataclasses import dataclass, field, fields
from typing import Any, Literal

from pydantic import NonNegativeInt, TypeAdapter, ValidationError

from paraset.corpus.grouping import Grouping
from paraset.errors import ParasetError
from paraset.formats.vectors import check_version
from paraset.instances import Instance
from paraset.senses.entry import NO_SENSE, Entry, Sense

FORMAT, VERSION = "paraset-corrections", 2
ENTRY_COLUMN = "paraset_entry"
# The entries of a checked dictionary's headwords that have no use, and so no row.
UNUSED_COLUMN = "paraset_unused"
# `learn` works these out again.
FROM_USES = {"size", "examples", "threshold", "centroid", "vector", "support"}


@dataclass
class CorpusSize:
    """What a table of uses does not tell of the texts that it was drawn from."""

    running_words: NonNegativeInt | None = None
    grouping: Grouping | None = None
    group_words: dict[str, NonNegativeInt] = field(default_factory=dict)


@dataclass
class EntryCell:
    entry: Entry
    """As the person left it."""
    dictionary: str = ""
    corpus: CorpusSize = field(default_factory=CorpusSize)
    moves: dict[str, str] = field(default_factory=dict)
    """For each subsense that the page began with, the subsense that has its uses now, or `none`."""
    keep: Literal["all", "sure", "few"] = "all"
    """Which of Paraset's labels the table has."""


ADAPTER = TypeAdapter(EntryCell)
UNUSED_ADAPTER = TypeAdapter(dict[str, Entry])


def sense_record(sense: Sense) -> dict[str, Any]:
    """The filled fields of a sense that outlast a round of corrections."""
    values = {one.name: getattr(sense, one.name) for one in fields(sense) if one.name not in FROM_USES}
    values["subsenses"] = [sense_record(subsense) for subsense in sense.subsenses]
    return {name: value for name, value in values.items() if value not in ("", [], None)}


def entry_record(entry: Entry) -> dict[str, Any]:
    return {"word": entry.word, "pos": entry.pos, "senses": [sense_record(sense) for sense in entry.senses]}


def _has_sound_ids(entry: Entry) -> bool:
    levels = [[one.id for one in level] for level in (entry.senses, entry.subsenses)]
    are_distinct = all(len({*ids, "", NO_SENSE}) == len(ids) + 2 for ids in levels)
    return are_distinct and all(sense.subsenses for sense in entry.senses)


def read_entry_cell(text: str, use: Instance) -> EntryCell:
    """`use` is that of the cell's row."""
    cause = f"the cell in {ENTRY_COLUMN!r} for {use.lexelt!r} is damaged"
    damaged = ParasetError(f"{cause}; download the table again, or empty the cell to learn from the labels alone")
    try:
        stored = json.loads(text)
    except (ValueError, RecursionError):
        raise damaged from None
    check_version(f"the cell in {ENTRY_COLUMN!r} for {use.lexelt!r}", stored, FORMAT, VERSION)
    try:
        cell = ADAPTER.validate_python(stored)
    except ValidationError:
        raise damaged from None
    if not _has_sound_ids(cell.entry):
        raise damaged
    return cell


def read_unused_cell(text: str, use: Instance) -> dict[str, Entry]:
    with suppress(ValidationError):
        entries = UNUSED_ADAPTER.validate_json(text)
        if all(entry.senses and _has_sound_ids(entry) for entry in entries.values()):
            return entries
    raise ParasetError(f"the cell in {UNUSED_COLUMN!r} of the use {use.id} is damaged; download the table again")
