"""The registry in `resources/sources.yaml`."""

import os
from dataclasses import dataclass, field
from functools import cache
from typing import Any

import yaml

from paraset.locations import WORKFLOW

CONDA_SERVER = "https://conda.anaconda.org"


@dataclass(frozen=True)
class Source:
    name: str
    credit: str
    licence: str
    files: dict[str, dict[str, str]]
    base: str | None = None
    channel: str | None = None
    keep: dict[str, str] = field(default_factory=dict)
    only_lines: dict[str, str] = field(default_factory=dict)
    benchmark: bool = False

    def address(self, file: str) -> str:
        """Give a file's URL: under `base`, or else in the conda channel, whose server conda's own variable may name."""
        server = os.environ.get("CONDA_CHANNEL_ALIAS") or CONDA_SERVER
        base = self.base or f"{server.rstrip('/')}/{self.channel}"
        return f"{base.rstrip('/')}/{file}"


@cache
def _registry() -> Any:
    """Parsed once, since it is asked for every word."""
    return yaml.safe_load((WORKFLOW / "resources/sources.yaml").read_text(encoding="utf-8"))


def load_sources() -> dict[str, Source]:
    return {name: Source(name, **entry) for name, entry in _registry().items()}
