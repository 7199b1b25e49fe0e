"""`paraset score`."""

import json
import math
from typing import TYPE_CHECKING, Any

import click

from paraset.cli.options import together

if TYPE_CHECKING:
    from paraset.evaluation.scoring.statistics import Statistics

FILE = click.Path(exists=True, dir_okay=False)

shared_options = together(
    click.option("--ignore-unknown", is_flag=True, help="Accept ids that the gold lacks, as the official programs do."),
    click.option("--gold", required=True, type=FILE),
    click.option("--against", type=FILE, help="Another system, for a paired test."),
    click.option("--samples", type=click.IntRange(1, 100_000), default=1000, help="Of the bootstrap."),
    click.option("--seed", type=click.IntRange(0), default=0),
    click.option("--json", "as_json", is_flag=True),
)


def _or_null(value: float) -> float | None:
    """JSON has no NaN."""
    return None if math.isnan(value) else value


def _show(ours: "Statistics", other: "Statistics | None", signature: str, as_json: bool, **bootstrap: int) -> None:
    from paraset.evaluation.scoring.statistics import INTERVAL_NOTE

    scores = ours.scores()
    intervals = {name: [*map(_or_null, bounds)] for name, bounds in ours.intervals(**bootstrap).items()}
    compared = ours.compare(other, **bootstrap) if other else {}
    comparison = {name: {key: _or_null(value) for key, value in one.items()} for name, one in compared.items()}
    note = {"note": INTERVAL_NOTE} if any(low is None for low, _ in intervals.values()) else {}
    signature += "".join(f"|{name}:{value}" for name, value in sorted(bootstrap.items()))
    if as_json:
        against = {"against": comparison} if other else {}
        click.echo(json.dumps({**scores, "intervals": intervals, **against, **note, "signature": signature}))
        return
    for name, value in scores.items():
        line = f"{name:<23}{value:8.4f}"
        low, high = intervals[name]
        if low is not None and high is not None:
            line += f"  [{low:.4f}, {high:.4f}]"
        if test := comparison.get(name):
            line += f"  difference {test['difference']:+.4f}" + (f", p = {test['p']:.3f}" if test["p"] else "")
        click.echo(line)
    if note:
        click.echo(f"Note: {INTERVAL_NOTE}")
    click.echo(signature)


@click.group()
def score() -> None:
    """Score answers as the tasks' official programs do, with 95% intervals."""


@score.command()
@click.argument("system", type=FILE)
@click.option(
    "--splits",
    type=click.Path(exists=True, file_okay=False),
    help="A folder of mapping and test keys, for supervised recall.",
)
@click.option("--pos", type=click.Choice(["all", "n", "v", "a", "r"]), default="all")
@shared_options
def wsi(
    system: str, gold: str, against: str | None, splits: str | None, pos: str, ignore_unknown: bool, **options: Any
) -> None:
    """The measures of SemEval-2010 and SemEval-2013, B-cubed and ARI, for a key of induced senses."""
    from paraset.evaluation.scoring.submissions import score_key, signature

    def scored(path: str) -> "Statistics":
        return score_key(path, gold, splits=splits, pos=pos, ignore_unknown=ignore_unknown)

    _show(scored(system), scored(against) if against else None, signature(gold, splits, pos=pos), **options)


@score.command()
@click.argument("answers", type=FILE)
@click.option("--task", required=True, type=click.Choice(["best", "oot", "gap"]))
@shared_options
def lexsub(answers: str, gold: str, against: str | None, task: str, ignore_unknown: bool, **options: Any) -> None:
    """best, oot or GAP for lexical substitutes."""
    from paraset.evaluation.scoring.submissions import score_answers, signature

    def scored(path: str) -> "Statistics":
        return score_answers(path, gold, task, ignore_unknown=ignore_unknown)

    _show(scored(answers), scored(against) if against else None, signature(gold, None, task=task), **options)
