"""Figure 2 of Alagić and others."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from paraset.evaluation.report.measure_headings import Cells
from paraset.evaluation.report.style import COLOURS, MARKERS, figure_file
from paraset.formats.files import PathLike

LINES = {"sr": "Supervised recall", "v_measure": "V-measure", "paired_f": "Paired F", "uavg": "UAVG"}


def _draw_curve(axes: Any, curve: list[Cells]) -> None:
    ratios = [int(row["ratio"]) for row in curve]
    for (measure, label), colour, marker in zip(LINES.items(), COLOURS, MARKERS, strict=False):
        if curve[0].get(measure):
            means = np.array([float(row[measure]) for row in curve])
            spreads = np.array([float(row[f"{measure}_sd"]) for row in curve])
            axes.plot(ratios, means, marker=marker, markersize=4, color=colour, label=label)
            axes.fill_between(ratios, means - spreads, means + spreads, color=colour, alpha=0.18, linewidth=0)
    axes.grid(axis="y", linewidth=0.4, alpha=0.5)


def plot_mixing_curves(path: PathLike, curves: Mapping[str, list[Cells]], *, gold: str) -> None:
    """A panel for each generator's curve. `gold` says where the gold substitutes come from."""
    with figure_file(path, 2.4 + 2.6 * len(curves), 3.6) as figure:
        panels = figure.subplots(1, len(curves), sharey=True, squeeze=False)[0]
        for axes, (generator, curve) in zip(panels, curves.items(), strict=True):
            _draw_curve(axes, curve)
            axes.set_title(f"The rest from {generator}", fontsize="medium")
        panels[0].set_ylabel(f"Score (mean ± s.d. of {curve[0]['repeats']} draws)")
        figure.supxlabel(f"Share from gold ({gold}), %", fontsize="medium")
        entries = panels[0].get_legend_handles_labels()
        figure.legend(*entries, loc="outside upper center", ncols=4, columnspacing=1.0, handlelength=1.6)
