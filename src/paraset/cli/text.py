"""`paraset induce`, `tag` and `learn`, which each write a folder of results."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from paraset.cli.group_options import group_options
from paraset.cli.input_options import input_options
from paraset.cli.options import (
    glosses_option,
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
from paraset.settings import Senses
from paraset.steps.choices import DEFAULT_SENSE_COLUMN

shared_options = together(
    output_options, sample_option, group_options, language_option, models_option, hardware_options
)


def _run(
    function: Callable[..., Any],
    texts: Any,
    read_files: Sequence[Path],
    *,
    options: InputOptions,
    out: Path,
    export: tuple[str, ...],
    quiet: bool,
    **arguments: Any,
) -> None:
    """Check the folder before any model runs, call the function, and save and print its result."""
    from paraset.outputs.folder import check_output
    from paraset.outputs.result_files import writers

    files = writers(grouped=bool(arguments["by"]), collocates=arguments["collocates"] != "none", export=export)
    check_output(out, files, read_files)
    result = function(texts, progress=not quiet, **arguments, **vars(options))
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
@glosses_option
@click.option("--clusterer", metavar="MODULE", help="Your own, in place of Paraset's clustering.")
def induce(inputs: list[Path], **arguments: Any) -> None:
    """Find the senses of words in files or folders of text, tables, concordances or corpora."""
    from paraset.api import induce

    _run(induce, inputs, inputs, **arguments)


@click.command()
@click.option(
    "--inventory",
    required=True,
    type=click.Path(exists=True),
    help="The folder that `induce` or `learn` wrote, or its inventory.json.",
)
@click.option("--form", "forms", multiple=True, help="One more form of a word: FORM, or WORD=FORM. May be repeated.")
@input_options(words=False)
@shared_options
def tag(inputs: list[Path], options: InputOptions, forms: tuple[str, ...], **arguments: Any) -> None:
    """Label new text with an inventory's senses, and flag the uses that fit none."""
    from paraset.api import tag
    from paraset.steps.tagging import inventory_file

    read_files = [*inputs, inventory_file(arguments["inventory"])]
    _run(tag, inputs, read_files, options=replace(options, forms=forms), **arguments)


@click.command()
@click.option("--split", multiple=True, metavar="SENSE", help="Divide this sense again. May be repeated.")
@click.option("--sense-column", metavar="NAME", default=DEFAULT_SENSE_COLUMN, help="The column with your labels.")
@input_options()
@shared_options
@preset_option
@settings_option
@glosses_option
def learn(inputs: list[Path], **arguments: Any) -> None:
    """Build an inventory from your own labels, and label the other uses with it.

    The first input is a table of uses whose column `sense` is empty where unknown: an edited assignments.tsv, the
    report's download, or a few examples of each sense. Any further inputs are searched for the table's words.
    """
    from paraset.api import learn

    _run(learn, inputs[:1], inputs, more=inputs[1:] or None, **arguments)
