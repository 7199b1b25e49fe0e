"""The tables of docs/results.md, from the files of `make paper` and `make tune`."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path

from paraset.errors import error_at
from paraset.evaluation.datasets.registry import DICTIONARY_TESTS, PAPER_ON_REQUEST
from paraset.evaluation.report.markdown import compact_table, read_table
from paraset.evaluation.report.measure_headings import Cells, figure, with_interval
from paraset.evaluation.report.score_tables import LEARNED_MARK, RECORD
from paraset.evaluation.systems import FIRST_SENSE, LEARNED, ONE_CLUSTER
from paraset.formats.files import PathLike
from paraset.formats.tsv import read_tsv

SENSES = ("paraset", "paraset-subsenses", "paraset-unsupervised", "paraset-unsupervised-subsenses", ONE_CLUSTER)
FINEST_FIRST = ("paraset-subsenses", "paraset-unsupervised-subsenses", "paraset", "paraset-unsupervised", ONE_CLUSTER)
SUBSTITUTES = ("paraset-fast", "paraset-best")
# For each dataset, the measures and what they are in words.
CHECKS = {
    "noad-wordnet": (("accuracy", "accuracy_rarer"), "accuracy; on the uses of rarer senses"),
    "noad-wordnet-withheld": (
        ("missing_recall", "missing_precision"),
        "missing senses of five uses or more that are found; precision",
    ),
    "noad-wordnet-false": (
        ("false_unattested", "used_attested"),
        "false senses that are called unattested; senses with uses that are called attested",
    ),
    "axolotl-ru": (("ari", "f1"), "ARI; F1"),
    "wsd-all": (("f1",), "F1"),
    "wsd-all-new": (("f1",), "F1"),
    "wsd-all-examples": (("f1", "recall_unseen"), "F1; on the senses that SemCor lacks"),
    "wsd-all-new-examples": (("f1", "recall_unseen"), "F1; on the senses that SemCor lacks"),
}
PERCENTAGES = {"one_sense_kept", "missing_recall", "missing_precision", "false_unattested", "used_attested"}
COPIED = ("claims", "lexsub_table2", "lexsub_table3", "lexsub_table4", "wsi_table2", "wsi_table3", "semeval2013")
PICTURES = {
    "gerunds.png": "paper/figures/gerunds.png",
    "acquire.png": "paper/figures/acquire.png",
    "mixing_curve.png": "erk2013/figures/mixing_curve.png",
    "pca.png": "semeval2010/figures/pca_commit.v.png",
}


def _cells(row: Cells, measures: Iterable[str], with_intervals: Sequence[str] = ()) -> list[str]:
    cells = []
    for measure in measures:
        if measure in PERCENTAGES and row.get(measure):
            cells.append(f"{float(row[measure]):.0%}")
        else:
            cells.append(with_interval(row, measure) if measure in with_intervals else figure(row, measure))
    return cells


def _label(name: str, row: Cells) -> str:
    if name == ONE_CLUSTER:
        return "one cluster"
    return f"`{name}` {LEARNED_MARK}" if row.get("note") == LEARNED else f"`{name}`"


def _published_label(row: Cells) -> str:
    source = row["source"] if row["system"] == RECORD else f"{row['system']}, {row['source']}"
    return f"published ({source})"


def _under(heading: str, rows: Sequence[list[str]]) -> list[list[str]]:
    """With a first column that has the heading once."""
    return [["" if number else heading, *row] for number, row in enumerate(rows)]


class ResultsTables:
    """A table raises an `OSError` or a `ParasetError` if the run lacks what it shows."""

    def __init__(self, results: Path, published: PathLike) -> None:
        self._results = results
        self._published = [row for row in read_tsv(published) if row["pos"] == "all"]

    def by_block(self) -> dict[str, Callable[[], list[str]]]:
        return {
            "natural": self._natural,
            "change": self._change,
            "semeval": self._semeval,
            "check": self._check,
            "substitution": self._substitution,
            "swords": self._swords,
            "ablation": partial(self._copied, "tune/substitution_ablation.md"),
            **{name: partial(self._copied, f"paper/{name}.md") for name in COPIED},
        }

    def precisions(self) -> list[str]:
        """Those in which the masked models ran."""
        rows = read_tsv(*self._results.glob("paper/scores/*.tsv"))
        found = (match for row in rows for match in re.findall(r"\|precision:(\S+)", row["signature"]))
        return sorted({precision for match in found for precision in match.split("+")})

    def _ours(self, dataset: str, system: str) -> Cells:
        """On a benchmark, a name without a preset stands for the system with `fast`."""
        path = self._results / f"paper/scores/{dataset}.tsv"
        rows = {row["system"]: row for row in read_tsv(path) if row["pos"] == "all"}
        with_preset = re.sub(r"(-subsenses)?$", r"-fast\1", system, count=1)
        if row := rows.get(with_preset) or rows.get(system):
            return row
        raise error_at(path, None, f"has no scores of {system}")

    def _record(self, dataset: str) -> Cells:
        return next((row for row in self._published if (row["dataset"], row["system"]) == (dataset, RECORD)), {})

    def _copied(self, file: str) -> list[str]:
        """A table that the run wrote, with its note. Paraset's own rows stand in other tables of the page."""
        lines = (self._results / file).read_text(encoding="utf-8").splitlines()
        header, *rows = read_table(lines)
        notes = [re.sub(f" {LEARNED_MARK} is .*", "", line) for line in lines if not line.startswith("|")]
        return [*compact_table(header, (row for row in rows if not row[0].startswith("`paraset"))), *notes]

    def _natural(self) -> list[str]:
        measures = "b_cubed", "ari", "ari_several_senses", "one_sense_kept", "clusters"
        rows = []
        for dataset in (name for name in DICTIONARY_TESTS if name not in PAPER_ON_REQUEST):
            scores = {name: self._ours(dataset, name) for name in SENSES}
            lines = [
                [_label(name, row), *_cells(row, measures, ["b_cubed"] if name == SENSES[0] else [])]
                for name, row in scores.items()
            ]
            rows += _under(f"`{dataset}`", lines)
        header = "B-cubed", "ARI", "ARI, words with several senses", "one-sense words that get one", "senses a word"
        return compact_table(["data", "system", *header], rows)

    def _change(self) -> list[str]:
        datasets = "dwug-en", "dwug-de"
        cells = [with_interval(self._ours(dataset, "paraset"), "change_spearman") for dataset in datasets]
        return compact_table(["", *(f"`{dataset}`" for dataset in datasets)], [["graded change, Spearman", *cells]])

    def _semeval(self) -> list[str]:
        measures_2010 = "sr", "v_measure", "paired_f", "uavg", "clusters"
        measures_2013 = "fuzzy_nmi", "fuzzy_bcubed", "avg"

        def cells(first: Cells, second: Cells, intervals: Sequence[str] = ()) -> list[str]:
            return [*_cells(first, measures_2010, intervals), *_cells(second, measures_2013, intervals)]

        rows: list[list[str]] = []
        for name in FINEST_FIRST:
            first, second = self._ours("semeval2010", name), self._ours("semeval2013", name)
            rows.append([_label(name, first), *cells(first, second, () if rows else ("sr", "uavg", "avg"))])
        record = self._record("semeval2010")
        rows.append([_published_label(record), *cells(record, self._record("semeval2013"))])
        header = "2010: SR", "V", "F", "UAVG", "#C", "2013: fuzzy NMI", "fuzzy B-cubed", "geometric mean"
        return compact_table(["", *header], rows)

    def _check(self) -> list[str]:
        rows = []
        for dataset, (measures, meaning) in CHECKS.items():
            sources = self._ours(dataset, "paraset"), self._ours(dataset, FIRST_SENSE.name), self._record(dataset)
            rows.append([f"`{dataset}`", meaning, *("; ".join(_cells(row, measures)).strip("; ") for row in sources)])
        label = _label("paraset", self._ours("noad-wordnet", "paraset"))
        return compact_table(["data", "measure", label, f"`{FIRST_SENSE.name}`", "the best published of each"], rows)

    def _substitution(self) -> list[str]:
        measures = "gap", "gap_test", "best", "oot", "p_at_1"
        rows = []
        for heading, dataset in (("LS-SE", "ls-se"), ("LS-CIC", "ls-cic-sample")):
            lines = [[f"`{name}`", *_cells(self._ours(dataset, name), measures, measures)] for name in SUBSTITUTES]
            record = self._record(heading.lower())
            rows += _under(heading, [*lines, [_published_label(record), *_cells(record, measures)]])
        return compact_table(["data", "system", "GAP", "GAP, test split", "best", "oot", "P@1"], rows)

    def _swords(self) -> list[str]:
        measures = "f10_acceptable", "f10_conceivable"
        rows = [[f"`{name}`", *_cells(self._ours("swords", name), measures, measures)] for name in SUBSTITUTES]
        published = (row for row in self._published if row["dataset"] == "swords")
        rows += ([_published_label(row), *_cells(row, measures)] for row in published)
        return compact_table(["SWORDS test, strict F10", "acceptable", "conceivable"], rows)
