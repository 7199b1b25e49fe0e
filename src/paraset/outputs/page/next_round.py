"""What a page tells the next `learn`, so that it writes the same kind of result again."""

import csv
import io
import json
import shlex
from dataclasses import dataclass, fields
from typing import Any

from paraset.corpus.grouping import Grouping
from paraset.language.records import UNKNOWN
from paraset.senses.inventory import BY_VECTORS, Inventory
from paraset.settings import DEFAULT_COLLOCATES, DEFAULT_PRESET, PRESETS, Reading, Senses

GROUP_FLAGS = {
    "by": "--by",
    "pattern": "--by-pattern",
    "bin": "--bin",
    "document": "--document-column",
    "permutations": "--permutations",
}


@dataclass
class NextRound:
    by: Grouping | None
    export: list[str]
    collocates: str
    lists_all_uses: bool


def changed_settings(inventory: Inventory) -> dict[str, Any]:
    """Those that differ from the defaults. An older release's were for another method, and are left behind."""
    if inventory.tagging < BY_VECTORS:
        return {}
    sections = {"reading": (inventory.reading, Reading()), "senses": (inventory.settings, Senses())}
    return {
        f"{section}.{name}": value
        for section, (own, default) in sections.items()
        for name, value in vars(own).items()
        if value != getattr(default, name)
    }


def _group_options(grouping: Grouping) -> list[str]:
    defaults = {one.name: one.default for one in fields(Grouping)}
    options = []
    for name, flag in GROUP_FLAGS.items():
        if (value := getattr(grouping, name)) != defaults[name]:
            options += [flag, str(value)]
    for cut in grouping.cuts:
        options += ["--cut", str(cut)]
    if grouping.order:
        order = io.StringIO()
        csv.writer(order, lineterminator="").writerow(grouping.order)
        options += ["--order", order.getvalue()]
    if grouping.times is not None:
        options.append("--times" if grouping.times else "--no-times")
    return options


def learn_command(inventory: Inventory, next_round: NextRound) -> str:
    command = ["paraset", "learn", "corrections.tsv", "--out", "corrected"]
    if list(inventory.models) != list(PRESETS[DEFAULT_PRESET]):
        for model in inventory.models:
            command += ["--model", model]
    if inventory.language != UNKNOWN:
        command += ["--language", inventory.language]
    for name, value in changed_settings(inventory).items():
        command += ["--set", f"{name}={value if isinstance(value, str) else json.dumps(value)}"]
    if next_round.by:
        command += _group_options(next_round.by)
    if next_round.collocates != DEFAULT_COLLOCATES:
        command += ["--collocates", next_round.collocates]
    for name in next_round.export:
        command += ["--export", name]
    return shlex.join(command)
