"""The names and cells of users' columns, and the role that each plays."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any

from paraset.corpus.options import InputOptions
from paraset.instances import Instance

USUAL_NAMES = {
    "text": (
        "text", "context", "sentence", "sent", "example", "usage", "utterance", "passage", "snippet", "content",
        "concordance_line",
    ),
    "id": (
        "id", "identifier", "context_id", "usage_id", "instance_id", "sentence_id", "sent_id", "use_id", "dataid",
        "uid",
    ),
    "word": ("lemma", "word", "target_word", "headword", "target", "lexeme", "keyword", "term"),
    "pos": ("pos", "upos", "target_pos", "part_of_speech"),
    "gold": (
        "gold", "gold_sense_id", "gold_sense_ids", "gold_sense", "gold_label", "lexsn", "sense", "sense_id", "label",
    ),
    "offsets": (
        "indexes_target_token", "indices_target_token", "target_position", "positions", "offsets", "span", "position",
    ),
    "start": ("start", "target_start", "start_offset", "char_start", "start_char", "begin", "offset"),
    "end": ("end", "target_end", "end_offset", "char_end", "end_char", "stop"),
    "left": ("left", "left_context", "context_left", "context_before", "before", "pre", "linker_kontext"),
    "hit": ("kwic", "hit", "node", "match", "query_item", "keyword", "key", "pivot", "key1", "treffer"),
    "right": ("right", "right_context", "context_right", "context_after", "after", "post", "rechter_kontext"),
}  # fmt: skip
NUMBER = re.compile(r"\s*\d[\d.,\s]*(?:[eE]\+\d+)?")
"""A cell with a count, however a spreadsheet shows it."""
NAMES_KEPT = 1024
CONCORDANCE = ("left", "hit", "right")
# In its export of whole sentences, the column `Hit` is the text.
DWDS_SENTENCES = {"no", "hit"}
# Columns that go with a gold sense, or that give it away.
BESIDE_GOLD = ("subsense", "wnsn", "gloss", "definition", "golden_related", "cluster", "synset", "sense_key")
WANTED_HEADER = (
    "a text column (text, context, sentence...; name another with --text-column), or left, hit and right columns"
    " (name them with --left-column, --hit-column and --right-column)"
)


def column_key(name: object) -> str:
    """A column's name as names are compared: in lower case, and with any separator as `_`."""
    return _key(str(name))


@lru_cache(NAMES_KEPT)
def _key(name: str) -> str:
    return re.sub(r"[\W_]+", "_", name.casefold()).strip("_")


def cell_text(value: object) -> str:
    """A cell as text. An empty one may be None or NaN, and a whole number has no `.0`."""
    if value is None or (isinstance(value, float) and value != value):
        return ""
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return str(value)


def cell_of(columns: Mapping[str, Any], name: str) -> str | None:
    """The text of a column whose name may be in any case, or None if there is no such column."""
    key = column_key(name)
    for own, value in columns.items():
        if column_key(own) == key:
            return cell_text(value).strip()
    return None


def roles_of(names: Iterable[str], named: Mapping[str, str]) -> dict[str, str]:
    """The column that plays each role. `named` has the user's choices, which no other role takes."""
    by_key = {column_key(name): name for name in names}
    chosen = {role: column_key(name) for role, name in named.items()}
    roles = {}
    for role, usual in USUAL_NAMES.items():
        keys = [chosen[role]] if role in chosen else [key for key in usual if key not in chosen.values()]
        # DWDS writes `ContextBefore`.
        spellings = (spelling for key in keys for spelling in (key, key.replace("_", "")))
        if present := [by_key[key] for key in spellings if key in by_key]:
            roles[role] = present[0]
    if by_key.keys() >= DWDS_SENTENCES and not roles.keys() & {"text", "left", "right"}:
        roles["text"] = by_key["hit"]
    is_concordance = "text" not in named and all(role in roles for role in CONCORDANCE)
    if is_concordance and roles.get("word") == roles["hit"] and "word" not in named:
        del roles["word"]
    unused: tuple[str, ...] = ("text", "offsets", "start", "end") if is_concordance else CONCORDANCE
    if named.keys() & {"start", "end"} and "offsets" not in named:
        unused += ("offsets",)
    return {role: name for role, name in roles.items() if role not in unused}


def without_gold_columns(use: Instance, options: InputOptions) -> Instance:
    """The use without any column that could give its sense away. `use.gold` stays."""
    hidden = {*USUAL_NAMES["gold"], *BESIDE_GOLD, column_key(options.columns.get("gold", "gold"))}
    return replace(use, extra={name: value for name, value in use.extra.items() if column_key(name) not in hidden})
