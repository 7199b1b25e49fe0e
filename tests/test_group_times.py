"""Groups get a direction only where their order is certain, and decades only where the year is."""

from itertools import permutations

import pytest

from paraset.corpus.contents import Passage
from paraset.corpus.grouping import NO_GROUP, Grouping
from paraset.corpus.groups import group_uses
from paraset.discovery.census import check_grouping
from paraset.errors import ParasetError
from paraset.instances import Instance


def groups_of(values, by, column="date"):
    return group_uses([Instance("", "a", "", "a", 0, 1, source="a.csv", extra={column: one}) for one in values], by)


@pytest.mark.parametrize(
    "names",
    [
        "mid 20th century|late 20th century|early 21st century",
        "Late Nineteenth Century|first half of the 20th c.|C21",
        "until 1945|since 1945",
        "pre-1945|1945|post-1945",
        "before 1900|1900–49|1950-present",
        "<1945|1945-1990|1991+",
        "5th century BC|1st century B.C.|2nd century AD",
        "early 5th century BCE|late 5th century BCE",
        "1500 BC|1200-1100 BC|AD 79",
        "summer 1990|autumn 1990|spring 1991",
        "Q4 1990|1991-Q1|Q2 1991",
        "early 1990s|mid-1990s|2000s",
        "60s|'70s|80's",
        "25/12/1999|03/04/2000",
        "12/25/1999|01/02/2000",
        "3/4/98|1/2/99",
        "25121905|4031950",
        "19050304|19500101",
        "3 May 1959|1959-06-01T10:00|July 4th, 1959",
        "-500|-40|79",
        "800-899|900-999|1000-1099",
        "wave 2|wave 10",
        "19th|21st",
        "1945-Truman|1953-Eisenhower-1|1953-Eisenhower-2",
        "Old English|Middle English|Modern English",
    ],
)
def test_a_certain_order_is_found_from_any_input(names):
    for shuffled in permutations(names.split("|")):
        assert Grouping("period").arrange(shuffled) == (names.split("|"), True, [])


@pytest.mark.parametrize(
    ("column", "names"),
    [
        ("period", "90s|00s"),
        ("year", "98|99|00"),
        ("year", "90-99|0-9"),
        ("season", "spring|autumn"),
        ("issue", "winter 1990|spring 1990"),
        ("month", "December|January"),
        ("date", "3/4/99|3/4/05"),
        ("date", "03/04/1999|04/03/1999"),
        ("date", "25-01|03-04"),
        ("period", "1990s|1995"),
        ("period", "vor 1945|nach 1945"),
        ("period", "1500 v. Chr.|1200 v. Chr."),
        ("period", "5. Jh. v. Chr.|4. Jh. v. Chr."),
        ("period", "20 years ago|10 years ago"),
        ("period", "t-2|t-1"),
        ("period", "1963-Kennedy|1963-Johnson"),
        ("period", "late|modern"),
        ("period", "Tudor|Stuart"),
    ],
)
def test_an_uncertain_order_gives_no_direction_until_it_is_named(column, names):
    names = names.split("|")
    groups = groups_of(names, column, column)
    assert not groups.are_times
    assert "--order" in groups.notes[0]
    assert Grouping(column, order=names).arrange(names[::-1]) == (names, True, [])


def test_groups_that_are_no_times_get_no_note():
    assert Grouping("genre").arrange(["news", "fiction"]) == (["news", "fiction"], False, [])


@pytest.mark.parametrize(
    "date", [19050304, 19050304.0, "04031905", 4031905, "19050304T1200", 190503041200, "3/4/1905", "c. 1905", 1905.5]
)
def test_a_date_gives_its_decade(date):
    for by in ("decade", Grouping("date", bin=10)):
        assert groups_of([date], by).labels == ["1900-1909"]


def test_dates_in_paths_years_bc_and_plain_numbers():
    assert Grouping("decade").label({}, "letters/19050304.txt") == "1900-1909"
    groups = groups_of(["1200 BC", 1905, "1500 BC", "until 1945", 9999, 0], "century")
    assert (groups.names, groups.are_times) == (["-1500--1401", "-1200--1101", "1900-1999"], True)
    assert groups.labels[3:] == [NO_GROUP] * 3
    assert groups_of([19450507, 19450509], Grouping("date", cuts=[19450508])).names == ["<19450508", "19450508+"]
    assert groups_of([38415], Grouping("price", bin=10), "price").names == ["38410-38419"]


@pytest.mark.parametrize("number", [38415, "38415.5", 1109894400, 190503])
def test_serial_numbers_are_refused(number):
    with pytest.raises(ParasetError, match=rf"a\.csv: the date {number} .* serial number"):
        groups_of([1890, number], "decade")


@pytest.mark.parametrize("date", ["3/4/05", "4-Mar-05", "Mar-05", "March 4, 05", "3.4.05 12:30", "05", "90s"])
def test_a_short_year_is_said_to_lack_its_century(date):
    with pytest.raises(ParasetError, match="does not say its century"):
        groups_of([date], "decade")
    with pytest.raises(ParasetError, match="does not say its century"):
        check_grouping([Passage("a", "a.csv", 1, {"date": date})], Grouping("decade"))
    assert f"{date!r} does not say its century" in groups_of([date, 1950], "decade").notes[0]
