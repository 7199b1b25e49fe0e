"""How each measure is headed and printed in a table."""

from typing import NamedTuple

from paraset.evaluation.report.markdown import number

Cells = dict[str, str]
"""A row of a TSV file."""


class Measure(NamedTuple):
    heading: str
    digits: int = 3


AT_NATURAL_FREQUENCIES = {
    "b_cubed": Measure("B-cubed"),
    "ari": Measure("ARI"),
    "ari_several_senses": Measure("ARI, words of several senses"),
    "one_sense_kept": Measure("one sense kept"),
    "b_cubed_several_pieces": Measure("B-cubed, several pieces"),
    "change_spearman": Measure("change, Spearman"),
}
OF_THE_TASKS = {
    "sr": Measure("SR"),
    "v_measure": Measure("V"),
    "paired_f": Measure("F"),
    "uavg": Measure("UAVG"),
    "fuzzy_nmi": Measure("fuzzy NMI"),
    "fuzzy_bcubed": Measure("fuzzy B-cubed"),
    "avg": Measure("geometric mean"),
    "clusters": Measure("#C", 2),
    "f1": Measure("F1"),
    "recall_unseen": Measure("senses that SemCor lacks"),
    "accuracy": Measure("accuracy"),
    "accuracy_rarer": Measure("accuracy, rarer senses"),
    "missing_recall": Measure("missing senses, recall"),
    "missing_precision": Measure("missing senses, precision"),
    "false_unattested": Measure("false senses unattested"),
    "unused_unattested": Measure("unused senses unattested"),
    "used_attested": Measure("used senses attested"),
    "gap": Measure("GAP", 1),
    "gap_test": Measure("GAP, test split", 1),
    "best": Measure("best", 1),
    "best_mode": Measure("best-mode", 1),
    "oot": Measure("oot", 1),
    "oot_mode": Measure("oot-mode", 1),
    "p_at_1": Measure("P@1", 1),
    "f10_acceptable": Measure("F10, acceptable", 1),
    "f10_conceivable": Measure("F10, conceivable", 1),
}
MEASURES = AT_NATURAL_FREQUENCIES | OF_THE_TASKS


def heading(measure: str) -> str:
    return MEASURES[measure].heading


def figure(row: Cells, measure: str) -> str:
    return number(row.get(measure), MEASURES[measure].digits)


def with_interval(row: Cells, measure: str) -> str:
    if not row.get(f"{measure}_low"):
        return figure(row, measure)
    low, high = (number(row[f"{measure}_{end}"], MEASURES[measure].digits) for end in ("low", "high"))
    return f"{figure(row, measure)} [{low}, {high}]"
