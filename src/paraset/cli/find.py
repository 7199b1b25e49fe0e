"""`paraset find`."""

from collections import Counter
from pathlib import Path

import click

from paraset.cli.dictionary_options import dictionary_options
from paraset.cli.input_options import input_options
from paraset.corpus.options import InputOptions
from paraset.formats.files import DEFAULT_ENCODING


def _show_uses(inputs: list[Path], options: InputOptions, language: str, out: Path, quiet: bool) -> None:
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


def _show_dictionary(
    source: str, markers: str | None, encoding: str, options: InputOptions, language: str, out: Path
) -> None:
    from paraset.dictionaries.reading import read_dictionary
    from paraset.dictionaries.sense_ids import all_senses
    from paraset.instances import split_lexelt
    from paraset.outputs.dictionary_table import write_dictionary_table

    words = [f"{word}.{options.pos}" if options.pos and not split_lexelt(word)[1] else word for word in options.words]
    dictionary = read_dictionary(source, words=words or None, markers=markers, language=language, encoding=encoding)
    write_dictionary_table(out, dictionary)
    senses = [sense for entry in dictionary.entries for sense in all_senses(entry)]
    counts = {
        "entries": len(dictionary.entries),
        "senses": len(senses),
        "definitions": sum(bool(sense.definition) for sense in senses),
        "examples": sum(len(sense.dictionary_examples) for sense in senses),
    }
    for name, count in counts.items():
        click.echo(f"{name:<14} {count:>6}")
    for note in dictionary.notes:
        click.echo(f"Note: {note}")
    click.echo(f"Entries: {out}")


@click.command()
@input_options(required=False)
@dictionary_options(required=False)
@click.option("--language", metavar="CODE", default="en", help="Such as de or ru.")
@click.option("--out", required=True, type=click.Path(dir_okay=False, path_type=Path), help="The table to write.")
@click.option("--quiet", is_flag=True, help="No progress bars.")
def find(
    inputs: list[Path],
    options: InputOptions,
    dictionary: str | None,
    markers: str | None,
    dictionary_encoding: str,
    language: str,
    out: Path,
    quiet: bool,
) -> None:
    """Write the uses that the other commands would read, or the entries of a --dictionary. No model runs."""
    if bool(inputs) == bool(dictionary):
        raise click.UsageError("Give either INPUTS, to see their uses, or --dictionary, to see its entries.")
    if dictionary:
        encoding = options.encoding if dictionary_encoding == DEFAULT_ENCODING else dictionary_encoding
        _show_dictionary(dictionary, markers, encoding, options, language, out)
    else:
        _show_uses(inputs, options, language, out, quiet)
