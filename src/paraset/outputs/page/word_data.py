"""What the page's script is told of one word."""

import hashlib
import json
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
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
from paraset.senses.entry import Entry, Sense
from paraset.senses.entry_cell import sense_record
from paraset.senses.placement import parents_of, vectors_of

Json = dict[str, Any]
# The script writes these columns of the download itself, and the model's own are left out of it.
WRITTEN_COLUMNS = ("id", "word", "sense", "subsense", LABELLED_BY, "source", "line")
TEXT_COLUMNS = ("target", "target_start", "target_end", "text")
MODEL_COLUMNS = ("confidence", "expression", "fits", "given", "nearest_sense", "similarity", "substitutes")
WEIGHT_DIGITS = 6
MOST_NEAR_SUBSENSES = 20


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


def _nearest_subsenses(entry: Entry, assignments: Sequence[Assignment]) -> list[list[int]]:
    """For each use the nearest subsense of each sense, nearest first, which it joins if it is moved to that sense."""
    if {len(one.vector) for one in entry.subsenses} != {len(assignments[0].vector)}:
        return [[] for _ in assignments]
    vectors = vectors_of(entry.subsenses)
    lengths = np.maximum(np.linalg.norm(vectors, axis=1), 1e-6)
    cosines = np.stack([one.vector for one in assignments]) @ vectors.T / lengths
    parents = parents_of(entry)
    best = np.column_stack([np.where(parents == one, cosines, -np.inf).argmax(1) for one in np.unique(parents)])
    order = np.argsort(-np.take_along_axis(cosines, best, 1), kind="stable")[:, :MOST_NEAR_SUBSENSES]
    return list(np.take_along_axis(best, order, 1).tolist())


def _use(result: LabelledUses, row: int, table_row: Mapping[str, Any], nearest_subsenses: list[int]) -> Json:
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
        "nearestSubsenses": nearest_subsenses,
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


def _is_named(sense: Sense, parent_id: str) -> bool:
    """Whether its id is a name, a person's or a dictionary's, and no number of Paraset's."""
    if sense.named_by:
        return sense.named_by == "person"
    return sense.status != "missing" and not re.fullmatch(rf"{re.escape(parent_id)}(\.\d+)+", sense.id)


def _sense(
    draft: DraftSense, place: int, parent_id: str, place_of_row: dict[int, int], place_of_id: dict[str, int]
) -> Json:
    sense = draft.sense
    return {
        "id": sense.id,
        "isNamed": _is_named(sense, parent_id),
        "number": sense.ordinal or place,
        # The script has a sense's subsenses apart, and leaves what is nested deeper as it is.
        "record": sense_record(replace(sense, subsenses=[]) if draft.subsenses else sense),
        "label": sense.label,
        "substitutes": sense.substitutes,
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
        "subsenses": [
            _sense(subsense, number, sense.id, place_of_row, place_of_id)
            for number, subsense in enumerate(draft.subsenses, 1)
        ],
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


def _fingerprint(name: str, rounds: int, senses: list[Json], uses: list[Json]) -> str:
    """Names the corrections in the browser's storage, so that those of another result are never applied."""
    identity: list[Any] = [
        name,
        [sense["id"] for sense in senses],
        [(use["id"], use["left"], use["induced"]) for use in uses],
    ]
    # A round may leave all of that as it was, and its edits must not be made again.
    if rounds:
        identity.append([rounds, [sense["record"] for sense in senses], [use["given"] for use in uses]])
    return hashlib.sha256(json.dumps(identity).encode()).hexdigest()[:24]


def word_data(result: LabelledUses, entry: DraftEntry, table_rows: Sequence[Mapping[str, Any]], limit: int) -> Json:
    """`table_rows` are those of `assignments.tsv`. Past `limit`, uses are only counted."""
    rows = _listed_rows(result, entry, limit)
    place_of_row = {row: place for place, row in enumerate(rows)}
    place_of_id = {result.uses[row].use.id: place for row, place in place_of_row.items()}
    stored = result.inventory.entries[entry.name]
    senses = [_sense(one, place, entry.name, place_of_row, place_of_id) for place, one in enumerate(entry.senses, 1)]
    nearest = _nearest_subsenses(stored, [result.uses[row] for row in rows])
    uses = [_use(result, row, table_rows[row], own) for row, own in zip(rows, nearest, strict=True)]
    return {
        "name": entry.name,
        "lemma": table_rows[rows[0]]["word"],
        "pos": entry.pos,
        "rounds": stored.rounds,
        "retiredIds": stored.retired_ids,
        "total": result.total(entry.name),
        "lines": len(entry.rows),
        "fingerprint": _fingerprint(entry.name, stored.rounds, senses, uses),
        "senses": senses,
        "uses": uses,
        "unlisted": _counted(result, [row for row in entry.rows if row not in place_of_row]),
        "review": review_order([result.uses[row] for row in rows]),
        "change": _change(result.changes[entry.name]) if result.by else None,
    }
