"""A receipt is the small file by which a retrieval rule tells later rules where a source is."""

import json
from collections.abc import Callable, Iterable
from dataclasses import asdict
from pathlib import Path

from paraset.formats.files import PathLike, write_lines
from paraset.retrieval.cache import Check, check_local_copy, retrieve, verify
from paraset.retrieval.sources import Source


def obtain(source: Source, receipt: PathLike, *, cache: str, local: str | None, check: Check | None = None) -> None:
    if local:
        check_local_copy(source, Path(local), check)
    else:
        verify(retrieve(source, Path(cache), check))
    write_lines(receipt, [json.dumps({"source": asdict(source), "cache": cache, "local": local})])


def locate(receipt: PathLike, *parts: str) -> Path:
    """The source's folder, with `parts` of it checked. A cache that was cleared is filled again."""
    record = json.loads(Path(receipt).read_bytes())
    if record["local"]:
        return Path(record["local"])
    folder = retrieve(Source(**record["source"]), Path(record["cache"]))
    verify(folder, *parts)
    return folder


def locator(receipts: Iterable[PathLike]) -> Callable[..., Path]:
    """`locate` by the name of the source."""
    by_name = {Path(receipt).stem: receipt for receipt in receipts}
    return lambda name, *parts: locate(by_name[name], *parts)
