"""`paraset find`."""

from collections import Counter
from pathlib import Path

import click

from paraset.cli.input_options import input_options
from paraset.corpus.options import InputOptions


@click.command()
@input_options()
@click.option("--language", metavar="CODE", default="en", help="Such as de or ru.")
@click.option("--out", required=True, type=click.Path(dir_okay=False, path_type=Path), help="The table to write.")
@click.option("--quiet", is_flag=True, help="No progress bars.")
def find(inputs: list[Path], options: InputOptions, language: str, out: Path, quiet: bool) -> None:
    """Write the uses that the other commands would read. No model runs."""
    from paraset.corpus.finding import find_uses
    from paraset.language.base import load_language
    from paraset.locations import cache_folder
    from paraset.outputs.found_table import write_found

    found = find_uses(inputs, options, load_language(language), cache_folder(), progress=not quiet)
    write_found(out, found)
    for word, count in Counter(use.lexelt for use in found.uses).items():
        click.echo(f"{word:<14} {count:>6}")
    for note in found.notes:
        click.echo(f"Note: {note}")
    click.echo(f"Uses: {out}")
