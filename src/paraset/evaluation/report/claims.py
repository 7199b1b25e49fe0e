"""Whether each claim of the papers holds in our scores."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from paraset.evaluation.report.markdown import table
from paraset.evaluation.report.measure_headings import MEASURES, Cells
from paraset.evaluation.systems import autols_system

SIGNIFICANCE = 0.05
LINEAR_FIT = 0.9


class Claim(NamedTuple):
    text: str
    dataset: str
    better: str
    worse: str
    measure: str


def _claims(generators: Sequence[str]) -> Iterator[Claim]:
    yield Claim("Context helps substitution", "ls-se", "mult", "base", "gap")
    yield Claim("Context helps substitution", "ls-cic", "add", "base", "gap")
    for dataset in ("ls-se", "ls-cic"):
        for name in ("add", "mult"):
            yield Claim("Balanced measures predict better", dataset, f"bal{name}", name, "oot")
    systems = [autols_system(generator).name for generator in generators]
    on_semeval = [(system, measure) for system in systems for measure in ("sr", "uavg")]
    for system, measure in on_semeval:
        yield Claim("Substitutes beat contexts", "semeval2010", system, "ctx", measure)
    for system, measure in on_semeval:
        yield Claim("Fusion helps", "semeval2010", f"{system}+ctx", system, measure)
    for system in systems:
        for ending in ("-wn", "+ctx-wn"):
            yield Claim("Human substitutes help more", "erk2013", f"goldls{ending}", system + ending, "uavg")


def _verdict(claim: Claim, comparisons: list[Cells]) -> list[str]:
    compared = f"`{claim.better}` less `{claim.worse}`"
    pair = {claim.better, claim.worse}
    rows = [row for row in comparisons if {row["system"], row["other"]} == pair and row["measure"] == claim.measure]
    if not rows:
        return [claim.text, claim.dataset, compared, "", "", "not run"]
    difference = float(rows[0]["difference"]) * (1 if rows[0]["system"] == claim.better else -1)
    verdict = "held" if difference > 0 else "reversed"
    measure = MEASURES[claim.measure]
    shown = f"{difference:+.{measure.digits}f} {measure.heading}"
    if not rows[0]["p"]:
        return [claim.text, claim.dataset, compared, shown, "", "too few items"]
    p = float(rows[0]["p"])
    return [claim.text, claim.dataset, compared, shown, f"{p:.3f}", verdict if p < SIGNIFICANCE else "not shown"]


def _linearity(generator: str, curve: list[Cells]) -> list[str]:
    ratios = np.array([float(row["ratio"]) for row in curve])
    scores = np.array([float(row["uavg"]) for row in curve])
    fit = np.corrcoef(ratios, scores)[0, 1] if np.ptp(scores) else 0.0
    verdict = "held" if fit > 0 and fit**2 >= LINEAR_FIT else "not shown"
    shown = f"{scores[-1] - scores[0]:+.3f} UAVG, R² {fit**2:.2f}"
    return ["... and linearly", "erk2013", f"a line through the mixing curve of `{generator}`", shown, "", verdict]


def claims_table(comparisons: Mapping[str, list[Cells]], curves: Mapping[str, list[Cells]]) -> list[str]:
    """From each dataset's `comparisons.tsv`, and the mixing curve of each generator that is run as AutoLS."""
    rows = [_verdict(claim, comparisons[claim.dataset]) for claim in _claims(list(curves))]
    rows += (_linearity(generator, curve) for generator, curve in curves.items())
    note = f"Paired test; held or reversed means p < {SIGNIFICANCE}, and linear an R² of {LINEAR_FIT} or more."
    return table(["claim", "data", "comparison", "difference", "p", "verdict"], rows, note)
