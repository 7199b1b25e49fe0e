"""The workflow's own records, one JSON object a line."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import asdict
from typing import Any

from paraset.errors import error_at
from paraset.formats.files import PathLike, write_lines
from paraset.instances import Instance


def write_records(path: PathLike, records: Iterable[dict[str, Any]]) -> None:
    write_lines(path, (json.dumps(record, default=str) for record in records))


def read_records(*paths: PathLike) -> Iterator[dict[str, Any]]:
    for path in paths:
        with open(path, "rb") as file:
            for number, line in enumerate(file, 1):
                try:
                    yield json.loads(line)
                except ValueError:
                    raise error_at(path, number, "this file is damaged; delete it and run again") from None


def write_instances(path: PathLike, instances: Iterable[Instance]) -> None:
    """Without their gold labels, so that no system can see them."""
    write_records(path, ({**asdict(instance), "gold": {}} for instance in instances))


def read_instances(*paths: PathLike) -> list[Instance]:
    return [Instance(**record) for record in read_records(*paths)]
