"""`paraset induce`, `tag` and `substitute`."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, get_args

import click

from paraset.formats.files import DEFAULT_ENCODING
from paraset.settings import DEFAULT_PRESET, PRESETS, Precision, Senses

COLUMN_ROLES = ("text", "id", "word", "pos", "gold", "offsets", "start", "end")
Decorator = Callable[[Callable[..., None]], Callable[..., None]]


def _together(*decorators: Decorator) -> Decorator:
    def apply(command: Callable[..., None]) -> Callable[..., None]:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return apply


_language = click.option(
    "--language", metavar="CODE", help="Such as de or ru. With --model it is English only if the text looks so."
)
_pos = click.option("--pos", help="n, v, a or r.")
_hardware = _together(
    click.option("--device", default="cpu", help="cpu, cuda or mps."),
    click.option("--precision", type=click.Choice(get_args(Precision)), default="auto"),
)
_files = _together(
    click.argument("inputs", nargs=-1, required=True, type=click.Path(path_type=Path)),
    click.option(
        "--out", required=True, type=click.Path(file_okay=False, path_type=Path), help="The folder for the results."
    ),
    click.option(
        "--by",
        metavar="COLUMN",
        help="Compare the senses' shares between the groups in this column; `source` is the file.",
    ),
    click.option(
        "--model",
        multiple=True,
        metavar="NAME",
        help="A masked language model on Hugging Face, or its folder. May be repeated.",
    ),
    click.option("--encoding", default=DEFAULT_ENCODING, show_default="utf-8", help="Of the input files."),
    *(click.option(f"--{role}-column", metavar="NAME", help="If its name is unusual.") for role in COLUMN_ROLES),
    click.option("--quiet", is_flag=True, help="No progress bars."),
    _hardware,
)


def _label(function: Callable[..., Any], inputs: tuple[Path, ...], out: Path, quiet: bool, **options: Any) -> None:
    columns = {role: name for role in COLUMN_ROLES if (name := options.pop(f"{role}_column"))}
    result = function(list(inputs), columns=columns, progress=not quiet, **options)
    result.save(out)
    click.echo(f"{result}\nReport: {out / 'report.html'}")


@click.command()
@click.option("--word", multiple=True, help="A lemma such as bank, or bank.n for the noun. May be repeated.")
@_pos
@click.option("--form", "forms", multiple=True, help="One more form of the word. May be repeated.")
@click.option(
    "--senses", type=click.IntRange(1), help="Exactly this many. A rerun takes seconds, since substitutes are cached."
)
@click.option("--max-senses", type=click.IntRange(1), default=Senses.max_senses, help="Higher gives finer senses.")
@click.option("--preset", type=click.Choice(list(PRESETS)), default=DEFAULT_PRESET)
@_language
@_files
def induce(**options: Any) -> None:
    """Find the senses of a word in files or folders of text, tables, concordances, CoNLL-U or Senseval XML."""
    from paraset.api import induce

    _label(induce, **options)


@click.command()
@click.option(
    "--inventory",
    required=True,
    type=click.Path(exists=True),
    help="The folder that `induce` wrote, or its inventory.json.",
)
@_files
def tag(**options: Any) -> None:
    """Label new text with induced senses, and flag the uses that fit none."""
    from paraset.api import tag

    _label(tag, **options)


@click.command()
@click.argument("sentence")
@click.option("--word", help="The target, if it is not marked.")
@_pos
@click.option("--top", type=click.IntRange(1, 1000), default=10)
@click.option("--model", metavar="NAME", help="A masked language model on Hugging Face, or its folder.")
@_language
@_hardware
@click.option("--json", "as_json", is_flag=True)
def substitute(sentence: str, as_json: bool, **options: Any) -> None:
    """List the words that could replace the target in "She sat on the *bank*."."""
    from paraset.api import substitute

    found = substitute(sentence, **options).items()
    if as_json:
        click.echo(json.dumps([{"substitute": word, "score": score} for word, score in found], ensure_ascii=False))
    else:
        click.echo("\n".join(f"{word}\t{score:.3f}" for word, score in found))
