"""The entry point."""

import io
import signal
import sys
from typing import Any

import click

from paraset import __version__
from paraset.cli.cache import cache
from paraset.cli.discover import discover
from paraset.cli.edit import edit
from paraset.cli.find import find
from paraset.cli.score import score
from paraset.cli.substitute import substitute
from paraset.cli.text import check, induce, learn, tag
from paraset.cli.train import train
from paraset.cli.workflow import init, run
from paraset.encoding.store_faults import showing_store_faults
from paraset.errors import ParasetError, describe


def _show_note(note: str) -> None:
    from tqdm import tqdm

    # Above the progress bar, if there is one.
    tqdm.write(f"Note: {note}", file=sys.stderr)


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        """End with the shell's status for Ctrl-C, where click would give that of an ordinary failure."""
        try:
            with showing_store_faults(_show_note):
                return super().invoke(ctx)
        except KeyboardInterrupt:
            click.echo("\nInterrupted. The same command goes on from what was stored.", err=True)
            sys.exit(128 + signal.SIGINT)


@click.group(
    cls=_Commands,
    commands=[find, induce, edit, learn, check, tag, discover, substitute, cache, run, init, train, score],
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
