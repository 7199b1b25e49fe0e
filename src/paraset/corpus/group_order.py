"""The order of groups, and whether it is certain to be that of time."""

import calendar
import re
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from paraset.corpus.columns import column_key
from paraset.corpus.group_periods import CONVENTIONS, Convention, period_of
from paraset.corpus.group_years import COMPACT_DATE, NUMBER, OTHER_ERA, YEAR

STAGES = {
    "pre": 0, "before": 0, "early": 0, "earlier": 0, "old": 0,
    "mid": 1, "middle": 1, "during": 1, "inter": 1,
    "post": 2, "after": 2, "late": 2, "later": 2, "new": 2, "modern": 2,
}  # fmt: skip
STAGE = re.compile(f"({'|'.join(sorted(STAGES, key=len, reverse=True))})[\\W_]*(.*)")
MONTHS = {
    name.casefold(): number for names in (calendar.month_name, calendar.month_abbr) for number, name in enumerate(names)
}
# DWUG calls its periods `grouping`.
TIME_COLUMNS = {
    "year", "decade", "century", "date", "time", "timestamp", "period", "era", "epoch", "month", "week", "day",
    "season", "grouping",
}  # fmt: skip
# After these a higher number is later. After others, such as `years ago`, it need not be.
COUNTING_WORDS = {
    *TIME_COLUMNS, "wave", "phase", "stage", "round", "session", "part", "t", "p", "c", "w", "st", "nd", "rd", "th",
}  # fmt: skip


class Order(NamedTuple):
    names: list[str]
    is_certain: bool
    """Whether, if the groups are times, they go from earlier to later."""
    look_like_times: bool = False


def _sorted_by(keys: Mapping[str, Any]) -> list[str]:
    return sorted(keys, key=keys.__getitem__)


def _numbers(name: str) -> list[int]:
    return [int(digits) for digits in re.findall(r"\d{1,15}", name)]


def _frame(name: str) -> list[str]:
    """What stands around the numbers."""
    return re.split(r"\d{1,15}(?:st|nd|rd|th)?", name.casefold())


def _period_order(names: Sequence[str]) -> Order | None:
    """Certain if every convention that fits gives one order, in which no period lies within another."""
    orders = []
    for convention in CONVENTIONS:
        periods = {name: period for name in names if (period := period_of(name, convention))}
        if len(periods) == len(names):
            steps = pairwise(sorted(periods.values()))
            is_certain = all(one.start < other.start and one.end < other.end for one, other in steps)
            orders.append(Order(_sorted_by(periods), is_certain, look_like_times=True))
    if not orders:
        return None
    return orders[0] if all(order == orders[0] for order in orders) else Order(list(names), False, True)


def _number_order(numbers: Mapping[str, float], column: str) -> Order:
    """Years of two digits may run from 99 to 00."""
    names = _sorted_by(numbers)
    are_short_years = {"year", "decade"} & set(column_key(column).split("_")) and all(
        0 <= number < 100 for number in numbers.values()
    )
    full_years = [Convention().full_year(int(numbers[name])) for name in names] if are_short_years else []
    return Order(names, full_years == sorted(full_years))


def _stage_order(names: Sequence[str]) -> Order | None:
    """For names that differ only in a word such as pre and post."""
    matches = {name: match for name in names if (match := STAGE.fullmatch(name.casefold()))}
    if len(matches) < len(names) or len({match[2] for match in matches.values()}) > 1:
        return None
    stages = {name: STAGES[match[1]] for name, match in matches.items()}
    return Order(_sorted_by(stages), len(set(stages.values())) == len(names), look_like_times=True)


def _month_order(names: Sequence[str]) -> Order | None:
    """Without a year, January may come before December or after it."""
    months = {name: MONTHS.get(name.casefold(), 0) for name in names}
    return Order(_sorted_by(months), False, look_like_times=True) if all(months.values()) else None


def _year_order(names: Sequence[str]) -> Order | None:
    """For names such as `1945-Truman`. Within a year, only numbers that follow the year give an order."""
    years = {name: year for name in names if (year := YEAR.search(name) or COMPACT_DATE.search(name))}
    if len(years) < len(names):
        return None
    order = _sorted_by({name: (year[0][:4], _numbers(name), name) for name, year in years.items()})

    def is_earlier(one: str, other: str) -> bool:
        if years[one][0][:4] != years[other][0][:4]:
            return True
        return _frame(one) == _frame(other) and not any(_numbers(name[: years[name].start()]) for name in (one, other))

    is_certain = all(is_earlier(*pair) for pair in pairwise(order)) and not any(map(OTHER_ERA.search, names))
    return Order(order, is_certain, look_like_times=True)


def _numbered_order(names: Sequence[str]) -> Order | None:
    """Puts `part 2` before `part 10`."""
    if not all(map(_numbers, names)):
        return None
    frame = _frame(names[0])
    words = re.findall(r"[^\W_]+", " ".join(frame))
    is_count = len(frame) == 2 and COUNTING_WORDS.issuperset(words) and not frame[0].endswith("t-")
    is_certain = is_count and all(_frame(name) == frame for name in names)
    return Order(_sorted_by({name: (_frame(name)[0], _numbers(name)) for name in names}), is_certain)


def _range_order(names: Sequence[str], column: str) -> Order | None:
    """For numbers, and for ranges such as `10-19`."""
    starts = {name: re.fullmatch(rf"({NUMBER.pattern})(?:\+|[-–]{NUMBER.pattern})?", name) for name in names}
    numbers = {name: float(start[1]) for name, start in starts.items() if start}
    if len(numbers) < len(names):
        return None
    order = _number_order(numbers, column)
    # 03-04 may be a day and a month.
    is_padded = any(re.search(r"^0\d.*[-–]|[-–]0\d", name) for name in names)
    return order._replace(is_certain=order.is_certain and not is_padded and len(set(numbers.values())) == len(names))


def natural_order(names: Sequence[str], column: str) -> Order:
    """Sorts periods, numbers, stages such as pre-war and post-war, and numbered names. Others keep their order."""
    order = (
        _period_order(names)
        or _range_order(names, column)
        or _stage_order(names)
        or _month_order(names)
        or _year_order(names)
        or _numbered_order(names)
        or Order(list(names), False)
    )
    is_time_column = bool(TIME_COLUMNS & set(column_key(column).split("_")))
    return Order(order.names, order.is_certain or len(names) == 1, order.look_like_times or is_time_column)
