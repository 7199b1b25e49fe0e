"""The options that put uses into groups, which `induce`, `tag`, `learn` and `discover` share."""

import csv
from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from paraset.cli.options import together

OPTIONS = together(
    click.option(
        "--by",
        metavar="COLUMN",
        help="Compare the groups in this column. `source` is the file and `folder` its folder; "
        "`year` and `decade` may come from a date or from the file's name.",
    ),
    click.option("--by-pattern", metavar="REGEX", help="The part of the value or file name that names the group."),
    click.option("--bin", type=click.IntRange(1), metavar="WIDTH", help="Join years or numbers: 10 gives decades."),
    click.option("--cut", type=int, multiple=True, help="Start a new group at this year or number. May be repeated."),
    click.option("--order", metavar="A,B,...", help="The groups from first to last."),
    click.option("--times/--no-times", default=None, help="Whether the groups are times, if the guess is wrong."),
    click.option(
        "--document-column",
        metavar="NAME",
        help="The test shuffles whole documents, by default files. `none` shuffles single uses.",
    ),
    click.option("--permutations", type=click.IntRange(1), help="The shuffles of one word's test."),
)
FIELD_OF_OPTION = {
    "by_pattern": "pattern",
    "bin": "bin",
    "cut": "cuts",
    "order": "order",
    "times": "times",
    "document_column": "document",
    "permutations": "permutations",
}


def group_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds the options, and hands the command one argument for them all: `by`, a Grouping or None."""

    @wraps(command)
    def with_grouping(*, by: str | None, **options: Any) -> None:
        from paraset.corpus.grouping import Grouping

        values = {name: options.pop(name) for name in FIELD_OF_OPTION}
        given = {name: value for name, value in values.items() if value not in (None, ())}
        if given and not by:
            raise click.UsageError(f"--{next(iter(given)).replace('_', '-')} needs --by")
        if "order" in given:
            given["order"] = next(csv.reader([given["order"]], skipinitialspace=True))
        fields = {FIELD_OF_OPTION[name]: value for name, value in given.items()}
        command(by=Grouping(by, **fields) if by else None, **options)

    return OPTIONS(with_grouping)
