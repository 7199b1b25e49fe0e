"""Options that several commands share."""

import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, get_args

import click

from paraset.settings import COLLOCATE_METHODS, DEFAULT_COLLOCATES, DEFAULT_PRESET, PRESETS, Precision

Decorator = Callable[[Callable[..., None]], Callable[..., None]]
EXPORT_NAMES = ("tei", "dmlex", "xlsx", "conllu")
MODEL_HELP = "A masked language model on Hugging Face, or its folder."


def together(*decorators: Decorator) -> Decorator:
    def apply(command: Callable[..., None]) -> Callable[..., None]:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return apply


def _parse_settings(context: click.Context, parameter: click.Parameter, pairs: tuple[str, ...]) -> dict[str, Any]:
    settings = {}
    for pair in pairs:
        key, equals, value = map(str.strip, pair.partition("="))
        if not equals:
            raise click.BadParameter(f"write {pair!r} as KEY=VALUE, such as senses.seed=1")
        settings[key] = value
        # What is no number or truth value stays text.
        with suppress(ValueError):
            settings[key] = json.loads(value)
    return settings


language_option = click.option(
    "--language",
    metavar="CODE",
    help="A code such as de, ru or zho; it picks the model. Also spacy:PIPELINE or a module of your own.",
)
preset_option = click.option("--preset", type=click.Choice(list(PRESETS)), default=DEFAULT_PRESET)
models_option = click.option("--model", multiple=True, metavar="NAME", help=f"{MODEL_HELP} May be repeated.")
settings_option = click.option(
    "--set",
    "settings",
    multiple=True,
    metavar="KEY=VALUE",
    callback=_parse_settings,
    help="A setting of `reading` or `senses`, as in senses.seed=1. May be repeated.",
)
definition_options = together(
    click.option(
        "--glosses/--no-glosses",
        default=None,
        help="Choose definitions from a wordnet. By default, if one can be had; --glosses tries harder.",
    ),
    click.option("--define", is_flag=True, help="Have a small model write definitions here; a download of 3.4 GB."),
    click.option("--definer", metavar="NAME", help="Another chat model for --define, or your own server's address."),
)
hardware_options = together(
    click.option("--device", default="cpu", help="cpu, cuda or mps."),
    click.option("--precision", type=click.Choice(get_args(Precision)), default="auto"),
)
output_options = together(
    click.option(
        "--out", required=True, type=click.Path(file_okay=False, path_type=Path), help="The folder for the results."
    ),
    click.option(
        "--export", multiple=True, type=click.Choice(EXPORT_NAMES), help="Also write this format. May be repeated."
    ),
    click.option(
        "--collocates",
        type=click.Choice(COLLOCATE_METHODS),
        default=DEFAULT_COLLOCATES,
        help="How they are found. The parser is for English, and a download of 13 MB.",
    ),
    click.option("--quiet", is_flag=True, help="No progress bars, and no estimate of the time."),
)
sample_option = click.option(
    "--sample", type=click.IntRange(1), metavar="N", help="Read at most N uses of each word, in each group of --by."
)
