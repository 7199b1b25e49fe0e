"""The registry in `resources/sources.yaml`."""

from dataclasses import dataclass, field

import yaml

from paraset.locations import WORKFLOW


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


def load_sources() -> dict[str, Source]:
    registry = yaml.safe_load((WORKFLOW / "resources/sources.yaml").read_text(encoding="utf-8"))
    return {name: Source(name, **entry) for name, entry in registry.items()}
