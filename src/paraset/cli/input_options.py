"""The arguments and options of every command that reads users' files."""

from collections.abc import Callable
from dataclasses import fields
from functools import wraps
from pathlib import Path
from typing import Any

import click

from paraset.cli.options import together
from paraset.corpus.options import COLUMN_ROLES, InputOptions
from paraset.formats.files import DEFAULT_ENCODING

Command = Callable[..., None]


def _by_pattern(context: click.Context, parameter: click.Parameter, values: tuple[str, ...]) -> dict[str, str]:
    encodings = {}
    for value in values:
        pattern, _, encoding = value.rpartition("=")
        if not (pattern and encoding):
            raise click.BadParameter(f"write {value!r} as PATTERN=ENCODING, such as 'old/*.txt=cp1252'")
        encodings[pattern] = encoding
    return encodings


WORD_OPTIONS = (
    click.option(
        "--word", "words", multiple=True, help="A lemma such as bank, or bank.n for the noun. May be repeated."
    ),
    click.option("--pos", help="n, v, a or r."),
    click.option("--form", "forms", multiple=True, help="One more form of the word, or WORD=FORM. May be repeated."),
)
FILE_OPTIONS = (
    click.option("--format", metavar="LAYOUT", help="Read every file as text, table, vertical, tei, antconc3..."),
    click.option("--encoding", default=DEFAULT_ENCODING, show_default="utf-8", help="Of the input files."),
    click.option(
        "--encoding-of",
        "encodings",
        multiple=True,
        metavar="PATTERN=ENCODING",
        callback=_by_pattern,
        help="Of some files, as in 'old/*.txt=cp1252'. May be repeated.",
    ),
    click.option("--skip-unreadable", is_flag=True, help="Leave out, with a note, the files that can't be read."),
    click.option("--exclude", multiple=True, metavar="PATTERN", help="Files or folders to leave out. May be repeated."),
    click.option(
        "--metadata",
        type=click.Path(exists=True, dir_okay=False),
        help="A table with a row for each file. An input folder's metadata.csv is used without this.",
    ),
    click.option("--path-pattern", metavar="PATTERN", help="Columns from the path, as in '{genre}/{year}_*.txt'."),
    click.option("--skip-names", is_flag=True, help='Leave out uses that are part of a name, as in "Doug Sharp".'),
    *(click.option(f"--{role}-column", metavar="NAME", help="If its name is unusual.") for role in COLUMN_ROLES),
)


def input_options(*, words: bool = True, required: bool = True) -> Callable[[Command], Command]:
    """Give a command the reading options. It gets them as `inputs: list[Path]` and `options: InputOptions`.

    Without `words` it has no `--word`, `--pos` or `--form`. Without `required` the inputs may be left out.
    """

    def decorate(command: Command) -> Command:
        @wraps(command)
        def with_options(inputs: tuple[Path, ...], **given: Any) -> None:
            columns = {role: name for role in COLUMN_ROLES if (name := given.pop(f"{role}_column"))}
            names = {field.name for field in fields(InputOptions)} & given.keys()
            if not words:
                names -= {"words", "pos", "forms"}
            options = InputOptions(columns=columns, **{name: given.pop(name) for name in names})
            command(inputs=list(inputs), options=options, **given)

        paths = click.argument("inputs", nargs=-1, required=required, type=click.Path(path_type=Path))
        return together(paths, *(WORD_OPTIONS if words else ()), *FILE_OPTIONS)(with_options)

    return decorate
