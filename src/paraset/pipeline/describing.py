"""One result for a dataset, from the readings of its shards and a person's corrections."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from paraset.core import Paraset
from paraset.encoding.readings import Readings
from paraset.evaluation.datasets.prepared import with_own_id
from paraset.instances import Instance
from paraset.outputs.result import Result
from paraset.steps.corrections import labels_from
from paraset.steps.finding import Finding
from paraset.steps.selection import data_hash

Shard = tuple[list[Instance], list[Readings]]


def _joined(parts: Sequence[Result], uses: Sequence[Instance]) -> Result:
    """The results of the shards as one, in the order of `uses`."""
    assignments = {(one.use.lexelt, one.use.id): one for part in parts for one in part.uses}
    entries = {word: entry for part in parts for word, entry in part.inventory.entries.items()}
    in_order = {use.lexelt: entries[use.lexelt] for use in uses}
    return replace(
        parts[0],
        inventory=replace(parts[0].inventory, entries=in_order, data_hash=data_hash(uses)),
        uses=[assignments[use.lexelt, use.id] for use in uses],
        notes=list(dict.fromkeys(note for part in parts for note in part.notes)),
    )


def _induced(core: Paraset, shards: Iterable[Shard], senses: int | None) -> list[Result]:
    return [core.induce_uses([*map(with_own_id, uses)], readings, senses=senses) for uses, readings in shards if uses]


def _learned(core: Paraset, shards: Iterable[Shard], finding: Finding, corrections: str) -> list[Result]:
    senses, subsenses, notes = labels_from(core, Path(corrections), [*map(with_own_id, finding.uses)])
    finding.notes += [*notes, f"{sum(map(bool, senses))} uses have their sense from {corrections}"]
    row_of = {use.id: row for row, use in enumerate(finding.uses)}
    parts = []
    for uses, readings in shards:
        if rows := [row_of[use.id] for use in uses]:
            labels = [senses[row] for row in rows]
            below = [subsenses[row] for row in rows]
            parts.append(core.learn_uses([*map(with_own_id, uses)], labels, readings, subsense_labels=below))
    return parts


def describe(
    core: Paraset, finding: Finding, shards: Iterable[Shard], *, senses: int | None, corrections: str | None
) -> Result:
    """Induce the senses, or learn them where there are corrections. Only one shard's readings are held at a time."""
    parts = _learned(core, shards, finding, corrections) if corrections else _induced(core, shards, senses)
    return _joined(parts, [*map(with_own_id, finding.uses)])
