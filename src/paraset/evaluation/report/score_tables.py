"""Score tables in the shapes of the papers' own, with published figures beside ours."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from paraset.evaluation.datasets.record import WORDNET_ORACLE
from paraset.evaluation.report.markdown import table
from paraset.evaluation.report.measure_headings import (
    AT_NATURAL_FREQUENCIES,
    OF_THE_TASKS,
    figure,
    heading,
    with_interval,
)
from paraset.evaluation.systems import FIRST_SENSE, LEARNED, ONE_CLUSTER, System
from paraset.formats.files import PathLike
from paraset.formats.tsv import read_tsv

RECORD = "record"
INTERVALS = "With 95% bootstrap intervals."
LEARNED_MARK = "†"
LEARNED_NOTE = f"{LEARNED_MARK} is {LEARNED}."


class Scores:
    """One dataset's `scores.tsv`, the records of its systems, and what is published for it."""

    def __init__(
        self, dataset: str, scores: PathLike, published: PathLike, systems: Iterable[Mapping[str, Any]]
    ) -> None:
        self.dataset = dataset
        self.ours = {(row["system"], row["pos"]): row for row in read_tsv(scores)}
        self.theirs = {(row["system"], row["pos"]): row for row in read_tsv(published) if row["dataset"] == dataset}
        self.systems = {fields["name"]: System(**fields) for fields in systems}
        published_names = dict.fromkeys(name for name, _ in self.theirs)
        self.only_published = [name for name in published_names if name not in (*self.systems, RECORD)]

    def names(self, *families: str) -> list[str]:
        return [name for name, system in self.systems.items() if system.family in families]

    def label(self, name: str) -> str:
        if name not in self.systems:
            return f"{name} (published: {self.theirs[name, 'all']['source']})"
        if name == ONE_CLUSTER:
            return f"`{name}` (one cluster)"
        marks = {WORDNET_ORACLE: f" ({WORDNET_ORACLE})", LEARNED: f" {LEARNED_MARK}"}
        return f"`{name}`{marks.get(self.systems[name].note, '')}"

    def cell(self, name: str, measure: str, pos: str = "all") -> str:
        """Ours, then the published figure in brackets."""
        ours = figure(self.ours.get((name, pos), {}), measure)
        theirs = figure(self.theirs.get((name, pos), {}), measure)
        return f"{ours} ({theirs})".strip() if theirs else ours

    def source_note(self, names: Iterable[str]) -> str:
        source = next((self.theirs[name, "all"]["source"] for name in names if (name, "all") in self.theirs), None)
        return f"Figures in brackets are published ({source}, unless the row names another)." if source else ""

    def _note(self, names: Iterable[str], note: str) -> str:
        has_learned = any(self.systems[name].note == LEARNED for name in names if name in self.systems)
        return f"{note} {LEARNED_NOTE}".strip() if has_learned else note

    def _by_pos(self, names: Sequence[str]) -> list[str]:
        columns = [(measure, pos) for measure in ("sr", "v_measure", "paired_f") for pos in ("all", "n", "v")]
        columns += [("uavg", "all"), ("clusters", "all")]
        header = [heading(measure) if pos == "all" else f"{heading(measure)} ({pos})" for measure, pos in columns]
        rows = ([self.label(name), *(self.cell(name, *column) for column in columns)] for name in names)
        return table(["", *header], rows, self._note(names, self.source_note(names)))

    def table2(self) -> list[str]:
        """Table 2 of Alagić and others: every system that needs no gold substitutes."""
        if not any(row.get("uavg") for row in self.ours.values()):
            return self.overview()
        return self._by_pos([*self.names("papers", "paraset", "plugin", "baseline"), *self.only_published])

    def table3(self) -> list[str]:
        """Their Table 3: the systems with the WordNet prior, with automatic and with gold substitutes."""
        return self._by_pos([name for name, system in self.systems.items() if system.with_prior])

    def with_intervals(self, names: Iterable[str], measures: Iterable[str]) -> list[str]:
        """Those of the measures that the systems have, above the published record. Empty if they have none."""
        rows = {name: self.ours[name, "all"] for name in names}
        shown = [measure for measure in measures if any(row.get(measure) for row in rows.values())]
        lines = [[self.label(name), *(with_interval(row, measure) for measure in shown)] for name, row in rows.items()]
        record = self.theirs.get((RECORD, "all"), {})
        if any(record.get(measure) for measure in shown):
            lines.append([f"published record ({record['source']})", *(figure(record, measure) for measure in shown)])
        return table(["", *map(heading, shown)], lines, self._note(rows, INTERVALS)) if shown else []

    def overview(self) -> list[str]:
        """Every system on the measures of its task, and then on those for senses at natural frequencies."""
        natural = self.with_intervals(self.systems, AT_NATURAL_FREQUENCIES)
        return self.with_intervals(self.systems, OF_THE_TASKS) + (["", *natural] if natural else [])


def _papers_names(scores: Scores, measure: str) -> list[str]:
    published = [name for name in scores.only_published if scores.theirs[name, "all"][measure]]
    return [*scores.names("baseline", "papers", "plugin"), *published]


def ranking_table(datasets: Sequence[Scores]) -> list[str]:
    """Table 3 of Melamud and others."""
    first = datasets[0]
    names = _papers_names(first, "gap")
    rows = ([first.label(name), *(scores.cell(name, "gap") for scores in datasets)] for name in names)
    return table(["GAP", *(scores.dataset.upper() for scores in datasets)], rows, first.source_note(names))


def prediction_table(datasets: Sequence[Scores]) -> list[str]:
    """Table 4 of Melamud and others. The random baseline only ranks, so it is left out."""
    measures = "best", "best_mode", "oot", "oot_mode"
    rows = [
        [scores.dataset.upper(), scores.label(name), *(scores.cell(name, measure) for measure in measures)]
        for scores in datasets
        for name in _papers_names(scores, "oot")
        if name not in scores.names("baseline")
    ]
    return table(["", "", *map(heading, measures)], rows, datasets[0].source_note(datasets[0].systems))


def paraset_tables(datasets: Iterable[Scores], measures: Iterable[str]) -> list[str]:
    """For each dataset, Paraset's systems and users' own, beside one cluster and the best published figures."""
    lines = []
    for scores in datasets:
        # Of two names for one system, the later says which preset it is.
        distinct = {
            (system.clustering, system.subsenses, system.generator): name
            for name, system in scores.systems.items()
            if system.family in ("paraset", "plugin") or name in (ONE_CLUSTER, FIRST_SENSE.name)
        }
        names = [name for name in scores.systems if name in distinct.values()]
        if rows := scores.with_intervals(names, measures):
            lines += [f"**{scores.dataset}**", "", *rows, ""]
    return lines[:-1]
