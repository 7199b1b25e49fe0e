"""`paraset cache`."""

import math
import re
from pathlib import Path

import click

from paraset.errors import ParasetError
from paraset.locations import cache_folder

SIZE = re.compile(r"(\d{1,15}(?:\.\d+)?) ?([kmgt]?)b?", re.I)
BYTES_IN = {"": 1, "k": 10**3, "m": 10**6, "g": 10**9, "t": 10**12}


def _parse_size(context: click.Context, parameter: click.Parameter, text: str | None) -> int | None:
    if text is None:
        return None
    match = SIZE.fullmatch(text.strip())
    if not match or (float(match[1]) and not match[2]):
        raise click.BadParameter(f"{text!r} is no size such as 500MB or 2GB")
    return min(int(float(match[1]) * BYTES_IN[match[2].lower()]), 2**62)


def _line(size: int, what: str) -> str:
    return f"{size / 10**6:>9.1f} MB  {what}"


def _download_lines(cache: Path) -> list[str]:
    from paraset.retrieval.cache import MANIFEST

    lines = []
    for manifest in sorted(cache.glob(f"*/{MANIFEST}")):
        size = sum(file.stat().st_size for file in manifest.parent.rglob("*") if file.is_file())
        lines.append(_line(size, f"the download {manifest.parent.name}"))
    return lines


@click.command()
@click.option("--max-size", metavar="SIZE", callback=_parse_size, help="Drop the oldest readings past 2GB, say.")
@click.option("--older-than", type=click.FloatRange(0), metavar="DAYS", help="Drop readings of this age.")
@click.option("--model", metavar="NAME", help="Drop this model's readings.")
@click.option("--clear", is_flag=True, help="Drop all readings.")
@click.option("--folder", type=click.Path(file_okay=False), help="The cache, if the config's cache_dir names one.")
def cache(max_size: int | None, older_than: float | None, model: str | None, clear: bool, folder: str | None) -> None:
    """Show the cache, or trim its readings. What is dropped is read again when it is needed."""
    from paraset.encoding.store import ReadingStore

    if older_than is not None and math.isnan(older_than):
        raise click.BadParameter("it is no number", param_hint="--older-than")
    store = ReadingStore(cache_folder(folder))
    stored = store.contents()
    if model and model not in [one.model for one in stored]:
        names = ", ".join(one.model for one in stored) or "none"
        raise ParasetError(f"the cache has no readings of {model!r}; its models are: {names}")
    if clear or model or max_size is not None or older_than is not None:
        dropped = store.trim(max_bytes=0 if clear else max_size, older_than_days=older_than, model=model or "")
        click.echo(f"Dropped {dropped:,} readings.")
        stored = store.contents()
    lines = [_line(one.bytes, f"{one.uses:,} readings of {one.model}") for one in stored] or ["No readings."]
    if obsolete := store.obsolete_files():
        size = sum(file.stat().st_size for file in obsolete)
        lines.append(_line(size, "obsolete readings of an earlier release, which --clear or --max-size removes"))
    click.echo("\n".join([f"Cache: {store.path.parent}", *lines, *_download_lines(store.path.parent)]))
