"""The options that say how uses are grouped, for comparing years, genres or files."""

import math
import re
from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from paraset.corpus.columns import cell_of, cell_text, column_key
from paraset.corpus.contents import document_of
from paraset.corpus.group_order import natural_order
from paraset.corpus.group_periods import LAST_YEAR
from paraset.corpus.group_years import NUMBER, is_serial_number, lacks_century, year_in, year_in_path
from paraset.errors import ParasetError, error_at

NO_GROUP = "(none)"
FILE_COLUMNS = ("source", "file")
# These need no column of their own: the year is then taken from a date, or from the file's path.
YEARS_IN = {"year": 1, "decade": 10, "century": 100}
DATE_COLUMNS = {*YEARS_IN, "date", "timestamp", "published", "created"}
WIDEST_BIN_OF_YEARS = 1000
NAMES_IN_A_NOTE = 6
MOST_PERMUTATIONS = 1_000_000
Columns = Mapping[str, Any]


class Arrangement(NamedTuple):
    names: list[str]
    are_times: bool
    notes: list[str]


@dataclass(frozen=True)
class Grouping:
    """How uses are put into groups, and how the groups are compared.

    Args:
        by: A column. Without a column of that name, `source` is the file, `folder` is its folder, and `year`,
            `decade` and `century` come from a column `year` or `date`, or else from the file's name.
        pattern: A regular expression. What it matches in the value, or its first group, names the group.
        bin: Joins numbers, or the years of dates, into bins of this width.
        cuts: Joins them into bins that start at these numbers.
        order: The groups from first to last. By default their natural order, or else the input's.
        times: Whether the groups are times. By default, whether they look so and their order is certain.
        document: The column that names documents, or `none` if all uses are independent.
        permutations: The most shuffles for one word's test; the smallest p is one over this number plus one.
            `discover` shuffles on for the few words that need a smaller one.

    Example:
        `paraset.induce("speeches/", "program", by=Grouping("year", bin=10))`
    """

    by: str
    _: KW_ONLY
    pattern: str = ""
    bin: int = 0
    cuts: Sequence[int] = ()
    order: Sequence[str] = ()
    times: bool | None = None
    document: str = ""
    permutations: int = 4999

    def __post_init__(self) -> None:
        if self.bin < 0 or not 1 <= self.permutations <= MOST_PERMUTATIONS:
            raise ParasetError(f"bin can't be negative, and permutations must be from 1 to {MOST_PERMUTATIONS:,}")
        if self.bin and self.cuts:
            raise ParasetError("give either a width (--bin) or cuts (--cut), and not both")
        try:
            re.compile(self.pattern)
        except re.error as error:
            raise ParasetError(f"the pattern {self.pattern!r} is no regular expression: {error}") from None

    @classmethod
    def of(cls, by: "str | Grouping") -> "Grouping":
        return by if isinstance(by, Grouping) else cls(by)

    def has_groups_of(self, other: "Grouping") -> bool:
        """Whether both give each use the same group."""
        mine, theirs = ((column_key(one.by), one.pattern, one.bin, set(one.cuts)) for one in (self, other))
        return mine == theirs

    def check_columns(self, names: Sequence[str]) -> None:
        """Refuses a name that is neither among the input's columns nor has a meaning of its own."""
        known = {*map(column_key, names), *FILE_COLUMNS}
        listed = ", ".join([*names, "source"])
        if column_key(self.by) not in {*known, *YEARS_IN, "folder"}:
            raise ParasetError(f"no column {self.by!r} to group by; there are: {listed}")
        if column_key(self.document) not in {*known, "", "none"}:
            raise ParasetError(f"no column {self.document!r} of documents; there are: {listed}")

    def _value(self, columns: Columns, source: str) -> tuple[str, int]:
        """The text that decides the group, and the width of its bin."""
        column = column_key(self.by)
        cell = cell_of(columns, column)
        if cell is not None:
            return " ".join(cell.split()), self.bin
        if column in YEARS_IN:
            dated = (cell_of(columns, name) for name in ("year", "date"))
            date = next((cell for cell in dated if cell is not None), None)
            return year_in_path(source) if date is None else date, self.bin or YEARS_IN[column]
        if column == "folder":
            return Path(source).parent.name, self.bin
        if column in FILE_COLUMNS:
            is_parsed = self.pattern or self.bin or self.cuts
            return Path(source).name if is_parsed else source, self.bin
        return "", 0

    @cached_property
    def _cut_names(self) -> list[str]:
        cuts = sorted(set(self.cuts))
        inner = [_range_name(first, after) for first, after in pairwise(cuts)]
        return [f"<{cuts[0]}", *inner, f"{cuts[-1]}+"]

    def _matched_value(self, columns: Columns, source: str) -> tuple[str, int]:
        value, width = self._value(columns, document_of(source))
        if self.pattern:
            match = re.search(self.pattern, value)
            value = (match[1 if match.re.groups else 0] or "") if match else ""
        return value, width

    @cached_property
    def _bins_years(self) -> bool:
        """Whether the column has dates, and the bins are of years. A cut at 19450508 takes dates as numbers."""
        has_dates = not DATE_COLUMNS.isdisjoint(column_key(self.by).split("_"))
        return has_dates and self.bin <= WIDEST_BIN_OF_YEARS and max(self.cuts, default=0) <= LAST_YEAR

    def _number_in(self, value: str, source: str) -> float | None:
        if not NUMBER.fullmatch(value):
            return year_in(value)
        # Bins that the user chose may well be of small numbers, such as years at school.
        if not self._bins_years or ((self.bin or self.cuts) and 0 < float(value) < 100):
            return float(value)
        if is_serial_number(value):
            cause = f"the date {value} is no year, and may be a spreadsheet's serial number or a timestamp"
            raise error_at(source, None, f"{cause}; format the column as dates such as 1905-03-04, and save it again")
        return year_in(value)

    def label(self, columns: Columns, source: str) -> str:
        """The name of the group of a use or a passage, or NO_GROUP."""
        value, width = self._matched_value(columns, source)
        if not (width or self.cuts):
            return value or NO_GROUP
        number = self._number_in(value, source)
        if number is None:
            return NO_GROUP
        if self.cuts:
            return self._cut_names[bisect_right(sorted(set(self.cuts)), number)]
        first = math.floor(number / width) * width
        return _range_name(first, first + width)

    def identity(self, label: str) -> str:
        """`Fiction` and `fiction` are one group, though two files with such names are not."""
        return label if column_key(self.by) in FILE_COLUMNS and not self.pattern else label.casefold()

    def _given_order(self, names: Sequence[str]) -> list[str]:
        places = {cell_text(name).strip().casefold(): place for place, name in enumerate(self.order)}

        def place_of(name: str) -> int:
            # A file may be named without its folder or its ending.
            for spelling in (name, Path(name).name, Path(name).stem):
                if spelling.casefold() in places:
                    return places[spelling.casefold()]
            raise ParasetError(f"the order (--order) lacks the group {name!r}; the groups are: {', '.join(names)}")

        return sorted(names, key=place_of)

    def why_no_group(self, columns: Columns, source: str) -> str:
        """For what has NO_GROUP although it has a value. Empty if it has none."""
        value, _ = self._matched_value(columns, source)
        if lacks_century(value):
            return f"the date {value!r} does not say its century; write years with four digits"
        return f"{value!r} has no certain year or number" if value else ""

    def nothing_grouped(self, cause: str = "") -> ParasetError:
        cause = cause or "no column or file name gives a value for it"
        return ParasetError(f"nothing can be grouped by {self.by!r}: {cause}")

    def arrange(self, names: Sequence[str]) -> Arrangement:
        """Orders groups, which come in the input's order. They are times only if that order is certain."""
        if not names:
            raise self.nothing_grouped()
        short_names = _without_common_path(names) if column_key(self.by) in FILE_COLUMNS else names
        natural = natural_order(short_names, self.by)
        if self.order:
            order = self._given_order(names)
        elif self.cuts:
            order = sorted(names, key=self._cut_names.index)
        else:
            order = [names[short_names.index(name)] for name in natural.names]
        is_certain = bool(self.order or self.cuts) or natural.is_certain
        look_like_times = natural.look_like_times if self.times is None else self.times
        if is_certain or not look_like_times:
            return Arrangement(order, look_like_times, [])
        listed = ", ".join(natural.names[:NAMES_IN_A_NOTE]) + (", ..." if len(order) > NAMES_IN_A_NOTE else "")
        outcome = "they are taken in this one" if self.times else "no direction of change is given"
        note = f"the order in time of the groups ({listed}) is not certain, so {outcome}; --order sets it"
        return Arrangement(order, bool(self.times), [note])


def _range_name(first: int, after: int) -> str:
    return str(first) if after == first + 1 else f"{first}-{after - 1}"


def _without_common_path(paths: Sequence[str]) -> Sequence[str]:
    """The files' own names where those differ, so that a year in the path of them all does not count."""
    stems = [Path(path).stem for path in paths]
    if len(set(stems)) == len(paths):
        return stems
    with_folders = [f"{Path(path).parent.name}/{Path(path).stem}" for path in paths]
    return with_folders if len(set(with_folders)) == len(paths) else paths
