"""The entry point."""

import io
import sys

import click

from paraset import __version__
from paraset.cli.score import score
from paraset.cli.text import induce, substitute, tag
from paraset.cli.train import train
from paraset.cli.workflow import init, run
from paraset.errors import ParasetError, describe


@click.group(
    commands=[induce, tag, substitute, run, init, train, score],
    context_settings={"help_option_names": ["-h", "--help"], "show_default": True},
)
@click.version_option(__version__)
def paraset() -> None:
    """Find the senses of a word in text by asking which words could replace it."""


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        paraset()
    except (ParasetError, OSError) as error:
        sys.exit(f"Error: {describe(error)}")
    except MemoryError:
        sys.exit("Error: out of memory")
