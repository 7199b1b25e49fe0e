"""What the page's script is told of one word."""

import hashlib
import json
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np

from paraset.change.comparison import Change
from paraset.corpus.grouping import NO_GROUP
from paraset.outputs.change_tables import describe_change
from paraset.outputs.draft import DraftEntry, DraftSense
from paraset.outputs.labelled import LabelledUses
from paraset.outputs.page.review import review_order
from paraset.outputs.use_table import exact_text
from paraset.senses.assignments import Assignment
from paraset.senses.corrections import LABELLED_BY

Json = dict[str, Any]
# The script writes these columns of the download itself, and the model's own are left out of it.
WRITTEN_COLUMNS = ("id", "word", "sense", "subsense", LABELLED_BY, "source", "line")
TEXT_COLUMNS = ("target", "target_start", "target_end", "text")
MODEL_COLUMNS = ("confidence", "expression", "fits", "given", "nearest_sense", "similarity", "substitutes")
WEIGHT_DIGITS = 6


def _node_key(result: LabelledUses, one: Assignment) -> str:
    """The script's name for the subsense of a use, or for having no sense."""
    sense = result.sense_of(one)
    return f"{sense}/{one.subsense.id}" if sense == one.sense.id else sense


def _group(result: LabelledUses, row: int) -> str:
    return result.groups[row] if result.by else ""


def _both_levels(entry: DraftEntry) -> Iterator[DraftSense]:
    for sense in entry.senses:
        yield sense
        yield from sense.subsenses


def _listed_rows(result: LabelledUses, entry: DraftEntry, limit: int) -> list[int]:
    """All of the word's rows or, past the limit, those that the page refers to and then a random sample."""
    if len(entry.rows) <= limit:
        return entry.rows
    examples = {example.use.id for sense in _both_levels(entry) for example in sense.examples}
    needed = [row for row in entry.rows if result.uses[row].is_checked or result.uses[row].use.id in examples]
    on_map = [row for row in entry.rows if result.uses[row].place]
    with_collocates = [row for sense in _both_levels(entry) for one in sense.collocates for row in one.rows]
    shuffled = np.random.default_rng(0).permutation(entry.rows).tolist()
    by_priority = list(dict.fromkeys([*needed, *on_map, *with_collocates, *shuffled]))
    return sorted(by_priority[: max(limit, len(needed))])


def _use(result: LabelledUses, row: int, table_row: Mapping[str, Any]) -> Json:
    one = result.uses[row]
    use = one.use
    passed_on = (name for name in table_row if name not in (*WRITTEN_COLUMNS, *TEXT_COLUMNS, *MODEL_COLUMNS))
    return {
        "id": use.id,
        "left": use.text[: use.start],
        "target": use.target,
        "right": use.text[use.end :],
        "induced": _node_key(result, one),
        "nearest": [sense.id for sense in (one.sense, one.runner_up) if sense],
        "confidence": round(float(one.confidence), 2),
        "similarity": round(float(one.similarity), 3),
        "fits": bool(one.fits),
        "given": one.is_checked,
        "substitutes": ", ".join(one.substitutes),
        "source": use.source,
        "line": use.line,
        "group": _group(result, row),
        "weight": round(float(result.weights[row]), WEIGHT_DIGITS),
        "place": one.place,
        "columns": [[name, exact_text(table_row[name])] for name in passed_on],
    }


def _sense(draft: DraftSense, name: str, place_of_row: dict[int, int], place_of_id: dict[str, int]) -> Json:
    sense = draft.sense
    return {
        "id": sense.id,
        "isNamed": not re.fullmatch(rf"{re.escape(name)}(\.\d+)+", sense.id),
        "label": sense.label,
        "substitutes": sense.substitutes,
        "gloss": sense.gloss,
        "examples": [
            {"use": place_of_id[one.use.id], "left": one.left, "target": one.target, "right": one.right}
            for one in draft.examples
        ],
        "inventoryExamples": [] if draft.examples else sense.examples,
        "collocates": [
            {
                "relation": one.relation,
                "text": one.collocate,
                "score": round(one.score, 1),
                "uses": [place_of_row[row] for row in one.rows if row in place_of_row],
            }
            for one in draft.collocates
        ],
        "subsenses": [_sense(subsense, sense.id, place_of_row, place_of_id) for subsense in draft.subsenses],
    }


def _change(change: Change) -> Json:
    return {
        "by": change.by,
        "groups": change.groups,
        "noGroup": NO_GROUP,
        "areTimes": bool(change.are_times),
        "senses": change.senses,
        "low": np.nan_to_num(change.low).round(4).tolist(),
        "high": np.nan_to_num(change.high).round(4).tolist(),
        "totals": change.totals,
        "perMillion": [change.per_million(group) for group in range(len(change.groups))],
        "findings": [one._asdict() for one in describe_change(change)],
    }


def _counted(result: LabelledUses, rows: list[int]) -> list[Json]:
    weights = defaultdict(list)
    for row in rows:
        weights[_node_key(result, result.uses[row]), _group(result, row)].append(float(result.weights[row]))
    return [
        {"induced": key, "group": group, "count": len(some), "weight": round(sum(some), WEIGHT_DIGITS)}
        for (key, group), some in weights.items()
    ]


def _fingerprint(name: str, senses: list[Json], uses: list[Json]) -> str:
    """Names the corrections in the browser's storage, so that those of another result are never applied."""
    identity = [name, [sense["id"] for sense in senses], [(use["id"], use["left"], use["induced"]) for use in uses]]
    return hashlib.sha256(json.dumps(identity).encode()).hexdigest()[:24]


def word_data(result: LabelledUses, entry: DraftEntry, table_rows: Sequence[Mapping[str, Any]], limit: int) -> Json:
    """`table_rows` are those of `assignments.tsv`. Past `limit`, uses are only counted."""
    rows = _listed_rows(result, entry, limit)
    place_of_row = {row: place for place, row in enumerate(rows)}
    place_of_id = {result.uses[row].use.id: place for row, place in place_of_row.items()}
    senses = [_sense(sense, entry.name, place_of_row, place_of_id) for sense in entry.senses]
    uses = [_use(result, row, table_rows[row]) for row in rows]
    return {
        "name": entry.name,
        "lemma": table_rows[rows[0]]["word"],
        "total": result.total(entry.name),
        "lines": len(entry.rows),
        "fingerprint": _fingerprint(entry.name, senses, uses),
        "senses": senses,
        "uses": uses,
        "unlisted": _counted(result, [row for row in entry.rows if row not in place_of_row]),
        "review": review_order([result.uses[row] for row in rows]),
        "change": _change(result.changes[entry.name]) if result.by else None,
    }
