"""`paraset train`."""

from pathlib import Path
from typing import Any

import click

from paraset.cli.garbage import without_collecting
from paraset.machine import usable_cpus
from paraset.settings import SkipGram

POSITIVE = click.IntRange(1)


@click.command()
@click.option(
    "--pairs",
    required=True,
    multiple=True,
    type=click.Path(exists=True, dir_okay=False),
    help="`word context` lines, plain or gzipped. May be repeated.",
)
@click.option(
    "--out", required=True, type=click.Path(file_okay=False, path_type=Path), help="The folder for both matrices."
)
@click.option("--dim", type=click.IntRange(1, 10_000), default=SkipGram.dim)
@click.option("--negative", type=click.IntRange(1, 1000), default=SkipGram.negative)
@click.option("--epochs", type=POSITIVE, default=SkipGram.epochs)
@click.option("--min-count", type=POSITIVE, default=SkipGram.min_count, help="For words and for contexts.")
@click.option(
    "--subsample", type=click.FloatRange(0), default=SkipGram.subsample, help="word2vec's threshold, such as 1e-4."
)
@click.option("--learning-rate", type=click.FloatRange(0, min_open=True), default=SkipGram.learning_rate)
@click.option("--threads", type=click.IntRange(1, 256), default=min(8, usable_cpus()))
@click.option("--seed", type=click.IntRange(0), default=SkipGram.seed)
@click.option(
    "--start", type=click.Path(exists=True), help="Word vectors to start from, as a word2vec file or a fastText model."
)
@click.option(
    "--checkpoint-minutes",
    type=click.FloatRange(0),
    default=SkipGram.checkpoint_minutes,
    help="The same command resumes from the last.",
)
@click.option(
    "--export",
    type=click.Choice(["txt", "bin"]),
    help="Also write words and contexts in word2vec's text or binary format.",
)
def train(
    pairs: tuple[str, ...], out: Path, threads: int, start: str | None, export: str | None, **settings: Any
) -> None:
    """Train skip-gram embeddings on arbitrary (word, context) pairs."""
    with without_collecting():
        from paraset.formats.vectors import load_vectors, write_word2vec
        from paraset.papers.melamud.trainer import train

        begin = load_vectors(start) if start else None
        train(pairs, out, SkipGram(**settings), threads=threads, start=begin, checkpoint=out / "checkpoint.npz")
    for table in ("words", "contexts") if export else ():
        write_word2vec(out / f"{table}.{export}", load_vectors(out, table))
    click.echo(f"Vectors: {out}")
