"""Writes a run's figures and pictures into docs/results.md, and the headline ones into the README."""

import shutil
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from paraset.errors import ParasetError, describe
from paraset.evaluation.report.headlines import headline_tables
from paraset.evaluation.report.markdown import compact_table
from paraset.evaluation.report.marked_blocks import read_blocks, with_block
from paraset.evaluation.report.results_tables import PICTURES, ResultsTables
from paraset.formats.files import atomic, write_lines
from paraset.pipeline.costs import Costs, rule_of

FEWEST_MINUTES = 2


def _cost_lines(costs: Costs, precisions: list[str]) -> list[str]:
    if not precisions:
        raise ParasetError("the run has no scores of masked models")
    minutes: dict[str, float] = defaultdict(float)
    for step, seconds in costs.steps.items():
        minutes[rule_of(step)] += seconds / 60
    large = sorted((rule for rule in minutes if minutes[rule] >= FEWEST_MINUTES), key=lambda rule: -minutes[rule])
    rows = [[f"`{rule}`", f"{minutes[rule]:.0f}"] for rule in large]
    rows.append(["all others", f"{sum(minutes[rule] for rule in minutes if rule not in large):.0f}"])
    return [
        f"The run's jobs took {sum(minutes.values()) / 60:.1f} processor-hours on {costs.processor}, downloads aside. "
        f"The masked models ran in {' and '.join(precisions)}.",
        "",
        *compact_table(["rule", "processor-minutes"], rows),
    ]


def _write_pictures(results: Path, docs: Path) -> Iterator[str]:
    for name, file in PICTURES.items():
        if (results / file).is_file():
            with atomic(docs / name) as scratch:
                shutil.copyfile(results / file, scratch)
        else:
            yield f"{name} is left as it is: there is no {results / file}"


def write_results(results: Path, checkout: Path) -> list[str]:
    """Gives a note on each block and picture that stays as it was, since the run lacks its inputs."""
    tables = ResultsTables(results, checkout / "resources/published.tsv")
    costs = checkout / "resources/paper_costs.yaml"
    writers = tables.by_block() | {"cost": lambda: _cost_lines(Costs.read(costs), tables.precisions())}
    page = (checkout / "docs/results.md").read_text(encoding="utf-8")
    notes = []
    for name in read_blocks(page):
        try:
            page = with_block(page, name, writers[name]())
        except (ParasetError, FileNotFoundError) as error:
            notes.append(f"the block {name} is left as it is: {describe(error)}")
    write_lines(checkout / "docs/results.md", page.splitlines())
    readme = (checkout / "README.md").read_text(encoding="utf-8")
    write_lines(checkout / "README.md", with_block(readme, "results", headline_tables(read_blocks(page))).splitlines())
    return [*notes, *_write_pictures(results, checkout / "docs")]
