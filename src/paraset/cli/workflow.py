"""`paraset run` and `paraset init`."""

import os
import sys
from pathlib import Path

import click

from paraset.errors import ParasetError, error_at
from paraset.formats.files import write_lines
from paraset.locations import WORKFLOW


class _Verbatim(click.Command):
    """Keeps every argument, even the `--` that click would swallow."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        return super().parse_args(ctx, args if args in (["--help"], ["-h"]) else ["--", *args])


@click.command(cls=_Verbatim)
@click.argument("arguments", nargs=-1, type=click.UNPROCESSED)
def run(arguments: tuple[str, ...]) -> None:
    """Run the workflow in this folder, with Snakemake's arguments: `paraset run all`.

    It takes all cores unless told otherwise, and `--profile slurm` is the shipped profile.
    """
    from filelock import FileLock, Timeout
    from snakemake.cli import get_argument_parser, main

    words = [
        str(WORKFLOW / "workflow/profiles/slurm") if pair == ("--profile", "slurm") else pair[1]
        for pair in zip(("", *arguments), arguments, strict=False)
    ]
    given = get_argument_parser().parse_args(words)
    defaults = ["--snakefile", str(WORKFLOW / "Snakefile")]
    if not (given.cores or given.jobs or given.profile):
        defaults = ["--cores", "all", *defaults]
    # The tools of this environment must be found even if it is not activated.
    os.environ["PATH"] = os.pathsep.join([str(Path(sys.executable).parent), os.environ.get("PATH", "")])
    if given.dryrun or given.profile or given.executor:
        main([*defaults, *words])
        return
    # Snakemake's own lock outlives a killed run; this one ends with the process.
    state = Path(given.directory or ".", ".snakemake").resolve()
    try:
        with FileLock(state / "paraset.lock", blocking=False):
            main(["--nolock", *defaults, *words])
    except Timeout:
        raise ParasetError(f"another run is at work in {state.parent}") from None


@click.command()
def init() -> None:
    """Write a commented config.yaml into this folder."""
    if os.path.lexists("config.yaml"):
        raise error_at("config.yaml", None, "exists already, and is left as it is")
    write_lines("config.yaml", (WORKFLOW / "config.yaml").read_text(encoding="utf-8").splitlines())
    click.echo("Wrote config.yaml. Edit it, then: paraset run all")
