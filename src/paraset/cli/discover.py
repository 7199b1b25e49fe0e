"""`paraset discover`."""

from pathlib import Path
from typing import Any

import click

from paraset.cli.group_options import group_options
from paraset.cli.input_options import input_options
from paraset.cli.options import (
    definition_options,
    hardware_options,
    language_option,
    models_option,
    preset_option,
    settings_option,
)
from paraset.corpus.options import InputOptions
from paraset.discovery.discovery_settings import DiscoverySettings
from paraset.instances import FEWEST_USES

SOME_USES = click.IntRange(FEWEST_USES)
DEFAULTS = DiscoverySettings()


@click.command(context_settings={"show_default": True})
@click.option("--out", required=True, type=click.Path(file_okay=False, path_type=Path), help="The results' folder.")
@click.option("--min-uses", type=SOME_USES, default=DEFAULTS.min_uses, help="A rarer word is not ranked.")
@click.option("--sample", type=SOME_USES, default=DEFAULTS.sample, help="The most uses of a word read in each group.")
@click.option("--top", type=click.IntRange(0), default=DEFAULTS.top, help="Induce senses for this many words.")
@click.option("--sense-uses", type=SOME_USES, default=DEFAULTS.sense_uses, help="From at most this many uses.")
@group_options
@input_options(words=False)
@language_option
@models_option
@preset_option
@settings_option
@definition_options
@hardware_options
@click.option("--quiet", is_flag=True, help="No progress bars.")
def discover(inputs: list[Path], options: InputOptions, out: Path, quiet: bool, **arguments: Any) -> None:
    """Rank every frequent word of a corpus by ambiguity and, with --by, by change."""
    from paraset.discovering import discover
    from paraset.outputs.discovery import PAGE, check_folder

    check_folder(out, inputs, grouped=bool(arguments["by"]))
    discovery = discover(inputs, progress=not quiet, **arguments, **vars(options))
    discovery.save(out)
    click.echo(f"{discovery}\nReport: {out / PAGE}")
