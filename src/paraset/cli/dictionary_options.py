"""The options of every command that reads a dictionary."""

import click

from paraset.cli.options import Decorator, together
from paraset.formats.files import DEFAULT_ENCODING


def _joined(context: click.Context, parameter: click.Parameter, values: tuple[str, ...]) -> str | None:
    return ",".join(values) or None


def dictionary_options(*, required: bool = True) -> Decorator:
    """The command gets `dictionary`, `markers` and `dictionary_encoding`, all as `read_dictionary` takes them."""
    return together(
        click.option(
            "--dictionary",
            required=required,
            metavar="FILE",
            help="A table, TEI, DMLex, LIFT, Toolbox, WN-LMF or wiktextract file, or `wordnet`.",
        ),
        click.option(
            "--markers",
            multiple=True,
            metavar="ROLE=NAME,...",
            callback=_joined,
            help="The dictionary's own markers or columns, as in definition=d_Eng,example=xv_Kar.",
        ),
        click.option("--dictionary-encoding", default=DEFAULT_ENCODING, show_default="utf-8", metavar="NAME"),
    )
