"""The year in a cell or a file's name, for groups such as decades."""

import math
import re
from functools import lru_cache
from pathlib import Path

from paraset.corpus.group_periods import LAST_YEAR, Convention, period_of

YEAR = re.compile(r"(?<!\d)(?:1\d|20|21)\d\d(?!\d)")
NUMBER = re.compile(r"[+-]?\d{1,15}(?:\.\d+)?")
# 19050304, with or without a time of day.
COMPACT_DATE = re.compile(r"(?<!\d)((?:1\d|20|21)\d\d)(?:0\d|1[0-2])(?:[0-2]\d|3[01])(?:\d{4}|\d{6})?(?!\d)")
WITHOUT_CENTURY = re.compile(
    r"(?:\d\d?[./ -]+)?(?:\d\d?|[^\W\d_]{3,9}\.?)[./ -]+(?:\d\d?, )?'?\d\d(?: \d\d?:.*)?|'?\d\d?|'?\d0'?s"
)
# Years that are counted backwards, in spellings that `period_of` does not know.
OTHER_ERA = re.compile(r"(?i)\d.*(?<![^\W\d])(?:b\.? ?[cp]\b|bce|ago|v\. ?chr|f\. ?kr|av\. ?j|a\. ?c\.|до н)")
UNKNOWN_YEAR = re.compile(r"0+|-?9{4,}|-1")


def lacks_century(value: str) -> bool:
    """Whether this is a date such as 3/4/05."""
    return bool(WITHOUT_CENTURY.fullmatch(value)) and not UNKNOWN_YEAR.fullmatch(value)


@lru_cache(10_000)
def year_in(value: str) -> int | None:
    """The year of a date, or the first of a period. None if there is none, or it is not certain."""
    if lacks_century(value) or UNKNOWN_YEAR.fullmatch(value):
        return None
    if compact := COMPACT_DATE.search(value):
        return int(compact[1])
    if NUMBER.fullmatch(value) and float(value) <= LAST_YEAR:
        return math.floor(float(value))
    period = period_of(value, Convention(day_first=True))
    if not period and value.isdecimal():
        period = period_of(value, Convention(day_first=False))
    if period and period.start < 0:
        return math.floor(period.start) if math.isfinite(period.start) else None
    if (period and period.end == math.inf) or OTHER_ERA.search(value):
        return None
    if year := YEAR.search(value):
        return int(year[0])
    return math.floor(period.start) if period and period.end - period.start <= 1 else None


def is_serial_number(value: str) -> bool:
    """Whether a date is a count of days or seconds. Programs count from different days, so its year is not known."""
    is_large = bool(NUMBER.fullmatch(value)) and float(value) > LAST_YEAR
    return is_large and not UNKNOWN_YEAR.fullmatch(value) and year_in(value) is None


def year_in_path(source: str) -> str:
    """From the file's name, or else from its folder's."""
    for part in reversed(Path(source).parts[-2:]):
        if found := YEAR.search(part) or COMPACT_DATE.search(part):
            return found[0][:4]
    return ""
