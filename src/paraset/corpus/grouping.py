"""The options that say how uses are grouped, for comparing years, genres or files."""

import math
import re
from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import Any

from paraset.corpus.columns import cell_of, cell_text, column_key
from paraset.corpus.groups_order import NUMBER, YEAR, look_like_times, natural_order
from paraset.errors import ParasetError

NO_GROUP = "(none)"
FILE_COLUMNS = ("source", "file")
# These need no column of their own: the year is then taken from a date, or from the file's path.
YEARS_IN = {"year": 1, "decade": 10, "century": 100}
MOST_PERMUTATIONS = 1_000_000
Columns = Mapping[str, Any]


def _year_in_path(source: str) -> str:
    """From the file's name, or else from its folder's."""
    years = (YEAR.search(part) for part in reversed(Path(source).parts[-2:]))
    return next((year[0] for year in years if year), "")


def _number_in(value: str) -> float | None:
    if NUMBER.fullmatch(value):
        return float(value)
    year = YEAR.search(value)
    return float(year[0]) if year else None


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
        times: Whether the groups are times. By default, whether they look so and their order is known.
        document: The column that names documents, or `none` if all uses are independent.
        permutations: The most shuffles for one word's test; the smallest p is one over this number plus one.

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
            return _year_in_path(source) if date is None else date, self.bin or YEARS_IN[column]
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

    def label(self, columns: Columns, source: str) -> str:
        """The name of the group of a use or a passage, or NO_GROUP."""
        value, width = self._value(columns, source)
        if self.pattern:
            match = re.search(self.pattern, value)
            value = (match[1 if match.re.groups else 0] or "") if match else ""
        if not (width or self.cuts):
            return value or NO_GROUP
        number = _number_in(value)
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

    def _natural_order(self, names: Sequence[str], short_names: Sequence[str]) -> list[str] | None:
        if self.cuts:
            return sorted(names, key=self._cut_names.index)
        if self.bin and all(map(NUMBER.match, names)):
            return sorted(names, key=lambda name: float(NUMBER.findall(name)[0]))
        order = natural_order(short_names)
        return [names[short_names.index(name)] for name in order] if order else None

    def nothing_grouped(self) -> ParasetError:
        return ParasetError(f"nothing can be grouped by {self.by!r}: no column or file name gives a value for it")

    def arrange(self, names: Sequence[str]) -> tuple[list[str], bool]:
        """Orders groups, which come in the input's order, and says whether they are times."""
        if not names:
            raise self.nothing_grouped()
        short_names = _without_common_path(names) if column_key(self.by) in FILE_COLUMNS else names
        order = self._given_order(names) if self.order else self._natural_order(names, short_names)
        are_times = self.times
        if are_times is None:
            are_times = order is not None and look_like_times(self.by, short_names)
        return order or list(names), are_times


def _range_name(first: int, after: int) -> str:
    return str(first) if after == first + 1 else f"{first}-{after - 1}"


def _without_common_path(paths: Sequence[str]) -> Sequence[str]:
    """The files' own names where those differ, so that a year in the path of them all does not count."""
    stems = [Path(path).stem for path in paths]
    if len(set(stems)) == len(paths):
        return stems
    with_folders = [f"{Path(path).parent.name}/{Path(path).stem}" for path in paths]
    return with_folders if len(set(with_folders)) == len(paths) else paths
