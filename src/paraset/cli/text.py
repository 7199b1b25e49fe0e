"""`paraset induce`, `learn`, `check` and `tag`, which each write a folder of results."""

from collections.abc import Sequence
from dataclasses import replace
from inspect import signature
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from paraset.cli.dictionary_options import dictionary_options
from paraset.cli.group_options import group_options
from paraset.cli.input_options import input_options
from paraset.cli.options import (
    definition_options,
    hardware_options,
    language_option,
    models_option,
    output_options,
    preset_option,
    sample_option,
    settings_option,
    together,
)
from paraset.corpus.options import InputOptions
from paraset.settings import DEFAULT_SENSE_COLUMN, Senses

if TYPE_CHECKING:
    from paraset.core import Paraset
    from paraset.outputs.result import Result

shared_options = together(
    output_options, sample_option, group_options, language_option, models_option, hardware_options
)


def _start(read_files: Sequence[Path], out: Path, export: Sequence[str], arguments: dict[str, Any]) -> "Paraset":
    """Check the folder before any model runs, and make the core from those `arguments` that are its own."""
    from paraset.core import Paraset
    from paraset.outputs.folder import check_output
    from paraset.outputs.result_files import writers

    collocates = arguments["collocates"] != "none"
    files = writers(
        grouped=bool(arguments["by"]), collocates=collocates, checked="dictionary" in arguments, export=export
    )
    check_output(out, files, read_files)
    own = {name: arguments.pop(name) for name in signature(Paraset).parameters if name in arguments}
    return Paraset(progress=not arguments.pop("quiet"), **own)


def _save(result: "Result", out: Path, export: Sequence[str]) -> None:
    result.save(out, export=export)
    click.echo(f"{result}\nReport: {out / 'report.html'}")


@click.command()
@click.option("--senses", type=click.IntRange(1), help="Exactly this many. A rerun is quick, since readings are kept.")
@click.option(
    "--granularity",
    type=click.FloatRange(0, 1),
    show_default=str(Senses.granularity),
    help="Higher gives more and finer senses, for all words alike.",
)
@click.option("--max-senses", type=click.IntRange(1), show_default=str(Senses.max_senses), help="For one word.")
@input_options()
@shared_options
@preset_option
@settings_option
@definition_options
@click.option("--clusterer", metavar="MODULE", help="Your own, in place of Paraset's clustering.")
def induce(inputs: list[Path], options: InputOptions, out: Path, export: Sequence[str], **arguments: Any) -> None:
    """Find the senses of words in files or folders of text, tables, concordances or corpora."""
    from paraset.settings_check import with_sense_settings

    shortcuts = {name: arguments.pop(name) for name in ("granularity", "max_senses")}
    arguments["settings"] = with_sense_settings(arguments["settings"], **shortcuts)
    core = _start(inputs, out, export, arguments)
    _save(core.induce(inputs, **arguments, **vars(options)), out, export)


@click.command()
@click.option(
    "--inventory",
    required=True,
    type=click.Path(exists=True),
    help="The folder that `induce`, `learn` or `check` wrote, or its inventory.json.",
)
@click.option("--form", "forms", multiple=True, help="One more form of a word: FORM, or WORD=FORM. May be repeated.")
@click.option("--encoder", metavar="FILE", help="Where your own encoder is, if it made the inventory and has moved.")
@input_options(words=False)
@shared_options
def tag(
    inputs: list[Path], options: InputOptions, out: Path, export: Sequence[str], forms: Sequence[str], **arguments: Any
) -> None:
    """Label new text with an inventory's senses, and flag the uses that fit none."""
    from paraset.senses.inventory import inventory_file

    core = _start([*inputs, inventory_file(arguments["inventory"])], out, export, arguments)
    _save(core.tag(inputs, **arguments, **vars(replace(options, forms=forms))), out, export)


@click.command()
@click.option("--split", multiple=True, metavar="SENSE", help="Divide this sense again. May be repeated.")
@click.option("--sense-column", metavar="NAME", default=DEFAULT_SENSE_COLUMN, help="The column with your labels.")
@click.option(
    "--inventory",
    type=click.Path(exists=True),
    help="The folder that an edited table was copied from. Its senses' order, definitions and statuses are kept.",
)
@input_options()
@shared_options
@preset_option
@settings_option
@definition_options
def learn(inputs: list[Path], options: InputOptions, out: Path, export: Sequence[str], **arguments: Any) -> None:
    """Build an inventory from your own labels, and label the other uses with it.

    The first input is a table of uses whose column `sense` is empty where unknown: an edited assignments.tsv, the
    report's download, or a few examples of each sense. Any further inputs are searched for the table's words.
    """
    core = _start(inputs, out, export, arguments)
    _save(core.learn(inputs[:1], more=inputs[1:] or None, **arguments, **vars(options)), out, export)


@click.command()
@dictionary_options()
@click.option("--closed", is_flag=True, help="Give every use one of the dictionary's senses.")
@input_options()
@shared_options
@preset_option
@settings_option
@definition_options
def check(inputs: list[Path], options: InputOptions, out: Path, export: Sequence[str], **arguments: Any) -> None:
    """Check a dictionary against a corpus: each sense's lines and frequency, and the senses that either lacks.

    Without --word, the words are those that the inputs mark, or else all the dictionary's.
    """
    core = _start([*inputs, Path(arguments["dictionary"])], out, export, arguments)
    _save(core.check(inputs, **arguments, **vars(options)), out, export)
