"""The order of groups, and whether they are times."""

import re
from collections.abc import Callable, Sequence
from datetime import datetime
from functools import partial
from typing import Any

from paraset.corpus.columns import column_key

YEAR = re.compile(r"(?<!\d)(?:1\d|20|21)\d\d(?!\d)")
NUMBER = re.compile(r"[+-]?\d{1,15}(?:\.\d+)?")
DATE_FORMATS = (
    "%d.%m.%Y", "%d/%m/%Y", "%m/%d/%Y", "%d-%m-%Y", "%m/%Y", "%d %B %Y", "%d %b %Y", "%B %d, %Y", "%b %d, %Y",
    "%B %Y", "%b %Y", "%B", "%b",
)  # fmt: skip
STAGES = {
    "pre": 0, "before": 0, "early": 0, "earlier": 0, "old": 0,
    "mid": 1, "middle": 1, "during": 1, "inter": 1,
    "post": 2, "after": 2, "late": 2, "later": 2, "new": 2, "modern": 2,
}  # fmt: skip
STAGE = re.compile(f"({'|'.join(sorted(STAGES, key=len, reverse=True))})[\\W_]*(.*)")
# DWUG calls its periods `grouping`.
TIME_COLUMNS = {
    "year", "decade", "century", "date", "time", "timestamp", "period", "era", "epoch", "month", "week", "day",
    "grouping",
}  # fmt: skip
SortKey = Callable[[str], Any]


def _sorted_by(key: SortKey, names: Sequence[str]) -> list[str] | None:
    """Sorts the names, or gives None if `key` fails for one."""
    try:
        return sorted(names, key=key)
    except ValueError:
        return None


def _date(name: str, date_format: str) -> datetime:
    return datetime.strptime(name, date_format)


def _date_orders(names: Sequence[str]) -> list[list[str]]:
    """One order for each format that fits all the names."""
    orders = (_sorted_by(partial(_date, date_format=date_format), names) for date_format in DATE_FORMATS)
    return [order for order in orders if order]


def _stage_order(names: Sequence[str]) -> list[str] | None:
    """For names that differ only in a word such as pre and post."""
    stages = {}
    for name in names:
        match = STAGE.fullmatch(name.casefold())
        if not match:
            return None
        stages[name] = STAGES[match[1]], match[2]
    if len({rest for _, rest in stages.values()}) > 1:
        return None
    return sorted(names, key=stages.__getitem__)


def _by_digits(name: str) -> list[Any]:
    """Puts `part 2` before `part 10`."""
    parts = re.split(r"(\d{1,15})", name.casefold())
    return [int(part) if place % 2 else part for place, part in enumerate(parts)]


def _by_year(name: str) -> tuple[Any, ...]:
    stage = STAGE.match(name.casefold())
    return YEAR.findall(name)[0], STAGES[stage[1]] if stage else 1, _by_digits(name)


def natural_order(names: Sequence[str]) -> list[str] | None:
    """Sorts numbers, dates, stages such as pre-war and post-war, and numbered names. None for anything else."""
    if all(map(NUMBER.fullmatch, names)):
        return sorted(names, key=float)
    if orders := _date_orders(names):
        # 03/04/1999 may be in March or in April.
        return orders[0] if all(order == orders[0] for order in orders) else None
    if order := _stage_order(names):
        return order
    if all(map(YEAR.search, names)):
        return sorted(names, key=_by_year)
    if all(re.search(r"\d", name) for name in names):
        return sorted(names, key=_by_digits)
    return None


def look_like_times(column: str, names: Sequence[str]) -> bool:
    """Whether the column's name, or else every one of its values, speaks of time."""
    if TIME_COLUMNS & set(column_key(column).split("_")):
        return True
    return all(map(YEAR.search, names)) or bool(_date_orders(names) or _stage_order(names))
