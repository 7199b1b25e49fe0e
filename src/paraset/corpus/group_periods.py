"""The stretch of time that a group's name stands for: `1905-03-04`, `late 20th century`, `since 1945`."""

import math
import re
from contextlib import suppress
from datetime import UTC, datetime
from itertools import product
from typing import NamedTuple

FIRST_YEAR = 1000
LAST_YEAR = 2199
# `05` is 1905 or 2005, while `45` is taken for 1945.
FIRST_SHORT_YEAR_OF_1900S = 30
MONTH = 1 / 12
DAY = MONTH / 31
SECOND = DAY / 86_400
ORDINALS = (
    "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth", "eleventh",
    "twelfth", "thirteenth", "fourteenth", "fifteenth", "sixteenth", "seventeenth", "eighteenth", "nineteenth",
    "twentieth", "twenty-first",
)  # fmt: skip
DATE_FORMATS = ("%Y/%m/%d", "%d %B %Y", "%d %b %Y", "%d/%b/%Y", "%B %d %Y", "%b %d %Y")
MONTH_FORMATS = ("%Y/%m", "%m/%Y", "%B %Y", "%b %Y", "%b/%Y", "%Y %B", "%Y %b")
BEFORE_CHRIST = r"b\.? ?c\.?(?: ?e\.?)?"
ERA = rf"(?: ?(?:(?P<bc>{BEFORE_CHRIST})|(?P<ad>a\.? ?d\.?|c\.? ?e\.?)))?"
YEARS = re.compile(rf"(?:ca?\.? ?)?(?P<lead>a\.?d\.? ?)?(?P<first>\d{{1,4}})(?: ?(?:-|to) ?(?P<last>\d{{1,4}}))?{ERA}")
DECADE = re.compile(rf"'?(?P<first>\d{{1,3}}0)'?s{ERA}")
CENTURY = re.compile(
    rf"(?:c(?P<short>\d\d?)(?:th)?|(?P<number>\d\d?|{'|'.join(ORDINALS)})(?:st|nd|rd|th)?[ -]?(?:century|cent\.?|c\.?))"
    + ERA
)
# Each is the part of what follows, such as a century or a year.
PARTS = {
    "early": (0, 1 / 3), "mid": (1 / 3, 2 / 3), "middle": (1 / 3, 2 / 3), "late": (2 / 3, 1),
    "first half": (0, 1 / 2), "second half": (1 / 2, 1), "h1": (0, 1 / 2), "h2": (1 / 2, 1),
    "q1": (0, 1 / 4), "q2": (1 / 4, 1 / 2), "q3": (1 / 2, 3 / 4), "q4": (3 / 4, 1),
    "spring": (2 / 12, 5 / 12), "summer": (5 / 12, 8 / 12), "autumn": (8 / 12, 11 / 12), "fall": (8 / 12, 11 / 12),
    "winter": (11 / 12, 14 / 12),
}  # fmt: skip
PART_FIRST = re.compile(rf"(?P<part>{'|'.join(PARTS)})(?: of)?[ /-]+(?P<whole>.+)")
PART_LAST = re.compile(rf"(?P<whole>.+?)[ /-]*(?P<part>{'|'.join(PARTS)})")
BEFORE = re.compile(r"(?:before|pre|prior to|<)[ -]*(.+)")
UNTIL = re.compile(r"(?:until|till|up to|to|through|<=|≤) ?(.+)|(.+) (?:and|or) (?:before|earlier)")
SINCE = re.compile(r"(?:since|from|>=|≥) ?(.+)|(.+?) ?(?:\+|-|onwards?|(?:and|or) (?:after|later)|(?:-|to) ?present)")
AFTER = re.compile(r"(?:after|post|>)[ -]*(.+)")


class Period(NamedTuple):
    """In years. Those BC are negative, and an open end is infinite."""

    start: float
    end: float


class Convention(NamedTuple):
    """One way to settle what a name leaves open."""

    day_first: bool = True
    short_years_reach_2000: bool = True
    winter_ends_year: bool = True

    def full_year(self, short: int) -> int:
        return short + (2000 if self.short_years_reach_2000 and short < FIRST_SHORT_YEAR_OF_1900S else 1900)


CONVENTIONS = [Convention(*choices) for choices in product([True, False], repeat=3)]


def _starting(moment: datetime, length: float) -> Period | None:
    seconds = 3600 * moment.hour + 60 * moment.minute + moment.second
    start = moment.year + (moment.month - 1) * MONTH + (moment.day - 1) * DAY + seconds * SECOND
    return Period(start, start + length) if FIRST_YEAR <= moment.year <= LAST_YEAR else None


def _date(name: str, convention: Convention) -> Period | None:
    with suppress(ValueError, OverflowError):
        moment = datetime.fromisoformat(name.upper())
        if period := _starting(moment.astimezone(UTC) if moment.tzinfo else moment, SECOND if ":" in name else DAY):
            return period
    # A spreadsheet drops the first zero of 04031905.
    name = re.sub(r"^(\d\d?)(\d\d)(\d{4})$", r"\1/\2/\3", re.sub(r"[.-]", "/", name))
    name = re.sub(r"(?<=\d)(?:st|nd|rd|th)\b", "", name)
    if short := re.fullmatch(r"(\d\d?/\w+/)(\d\d)", name):
        name = f"{short[1]}{convention.full_year(int(short[2]))}"
    in_numbers = "%d/%m/%Y" if convention.day_first else "%m/%d/%Y"
    for date_format in (in_numbers, f"{in_numbers} %H:%M", f"{in_numbers} %H:%M:%S", *DATE_FORMATS, *MONTH_FORMATS):
        with suppress(ValueError):
            length = SECOND if "%H" in date_format else DAY if "%d" in date_format else MONTH
            return _starting(datetime.strptime(name, date_format), length)
    return None


def _in_era(first: int, last: int, match: re.Match[str]) -> Period:
    """The years from the lower number to the higher, which run backwards before Christ."""
    low, high = sorted([first, last])
    return Period(-high, 1 - low) if match["bc"] else Period(low, high + 1)


def _years(name: str, convention: Convention) -> Period | None:
    if match := CENTURY.fullmatch(name):
        written = match["short"] or match["number"]
        number = int(written) if written.isdecimal() else ORDINALS.index(written) + 1
        return _in_era(100 * number - 100, 100 * number - 1, match)
    if match := DECADE.fullmatch(name):
        first = int(match["first"])
        if len(match["first"]) == 2 and not (match["bc"] or match["ad"]):
            first = convention.full_year(first)
        return _in_era(first, first + 9, match)
    match = YEARS.fullmatch(name)
    if not match:
        return None
    first = int(match["first"])
    if not (match["bc"] or match["ad"] or match["lead"] or FIRST_YEAR <= first <= LAST_YEAR):
        return None
    last = int(match["last"] or first)
    if last < first and not match["bc"]:
        # 1939-45
        last = first + (last - first) % 10 ** len(match["last"])
    return _in_era(first, last, match)


def _closed(name: str, convention: Convention) -> Period | None:
    name = name.removeprefix("the ")
    match = PART_FIRST.fullmatch(name) or PART_LAST.fullmatch(name)
    if not match:
        return _date(name, convention) or _years(name, convention)
    whole = _years(match["whole"].removeprefix("the "), convention)
    if not whole:
        return None
    shift = match["part"] == "winter" and not convention.winter_ends_year
    return Period(*(whole.start + (part - shift) * (whole.end - whole.start) for part in PARTS[match["part"]]))


def period_of(name: str, convention: Convention) -> Period | None:
    """None for a name that is no period, or none under this convention."""
    name = " ".join(re.sub(r"[_,]", " ", re.sub(r"[‐-―]", "-", name.casefold())).replace("’", "'").split())
    if period := _closed(name, convention):
        return period
    for pattern in (BEFORE, UNTIL, SINCE, AFTER):
        match = pattern.fullmatch(name)
        if match and (limit := _closed(match[match.lastindex or 1], convention)):
            edge = limit.start if pattern in (BEFORE, SINCE) else limit.end
            return Period(-math.inf, edge) if pattern in (BEFORE, UNTIL) else Period(edge, math.inf)
    return None
