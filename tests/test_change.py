import click
import numpy as np
import pytest
from click.testing import CliRunner

from paraset.change.comparison import compare_groups
from paraset.change.graded import change_spearman, graded_changes
from paraset.change.statistics import Documents, estimate, p_value, score
from paraset.cli.group_options import group_options
from paraset.corpus.grouping import NO_GROUP, Grouping
from paraset.corpus.groups import group_uses
from paraset.errors import ParasetError
from paraset.formats.vectors import unit
from paraset.instances import Instance
from paraset.outputs.change_tables import change_rows, share_rows, summary_lines


def use(source="uses.csv", line=0, word="mouse", **columns):
    return Instance("", word, "", word, 0, len(word), source=source, line=line, extra=columns)


def change_of(uses, senses, by, tokens=None):
    """Each sense has a direction of its own."""
    names = sorted(set(senses))
    vectors = np.eye(len(names))[[names.index(sense) for sense in senses]]
    return compare_groups(group_uses(uses, by, tokens), vectors, senses, names)


def mice(column, first, second, count=20):
    """Half of the second group's uses have a sense that the first lacks. The second comes first in the input."""
    uses = [use(**{column: name}) for name in (second, first) for _ in range(count)]
    return uses, ["device"] * (count // 2) + ["animal"] * (2 * count - count // 2)


@pytest.mark.parametrize(
    ("by", "values", "names", "are_times"),
    [
        ("year", [2001, 1999.0, "1999"], ["1999", "2001"], True),
        ("period", ["post-war", "pre-war"], ["pre-war", "post-war"], True),
        ("period", ["Victorian", "Georgian"], ["Victorian", "Georgian"], False),
        (Grouping("period", order=["tudor", "Stuart"]), ["Stuart", "Tudor"], ["Tudor", "Stuart"], True),
        ("genre", ["news", "Fiction", " fiction"], ["news", "Fiction"], False),
        ("age", ["10", "9"], ["9", "10"], False),
        ("part", ["part 10", "part 2"], ["part 2", "part 10"], False),
        ("issue", ["May 1990", "April 1991", "March 1990"], ["March 1990", "May 1990", "April 1991"], True),
        ("date", ["03/04/1999", "04/03/1999"], ["03/04/1999", "04/03/1999"], False),
        (Grouping("date", bin=10), ["1961-01-30", "3 May 1959", "n.d."], ["1950-1959", "1960-1969"], True),
        (Grouping("year", cuts=[1991, 1945]), [1991, 1990, 1944], ["<1945", "1945-1990", "1991+"], True),
        (Grouping("id", pattern="^(.)_"), ["b_1", "a_1", "b_2"], ["b", "a"], False),
        (Grouping("wave", times=True), ["b", "a"], ["b", "a"], True),
    ],
)  # fmt: skip
def test_groups_have_their_order(by, values, names, are_times):
    groups = group_uses([use(**{Grouping.of(by).by.title(): value}) for value in values], by)
    assert (groups.names, groups.are_times) == (names, are_times)


def test_years_come_from_file_names():
    uses = [use(f"corpus-2020/speeches/{name}", 1) for name in ("1961-Kennedy.txt", "1945-Truman.txt", "README")]
    groups = group_uses(uses, "decade")
    assert groups.labels == ["1960-1969", "1940-1949", NO_GROUP]
    assert "1 uses have no decade" in groups.notes[0]
    assert not group_uses([use("2020/news.txt"), use("2020/fiction.txt")], "source").are_times


@pytest.mark.parametrize(
    ("by", "message"),
    [
        ("yaer", "no column 'yaer' to group by; there are: genre, source"),
        ("year", "nothing can be grouped by 'year'"),
        (Grouping("genre", order=["news"]), "lacks the group 'blog'"),
        (Grouping("genre", document="text_id"), "no column 'text_id' of documents"),
    ],
)
def test_a_grouping_that_does_not_fit_is_refused(by, message):
    with pytest.raises(ParasetError, match=message):
        group_uses([use(genre="news"), use(genre="blog")], by)


def test_the_largest_repeated_unit_is_shuffled():
    def unit_of(uses, by="year"):
        return group_uses(uses, by).unit

    files = [use(f"{year}-{name}.txt", line) for year in (1950, 1960) for name in "ab" for line in (1, 1, 2)]
    assert unit_of(files) == "files"
    assert unit_of(files, "source") == "lines"
    assert unit_of(files, Grouping("year", document="none")) == "uses"
    tables = [use(f"{name}.csv", year, year=year) for year in (1950, 1960) for name in "abc"]
    assert unit_of(tables) == "uses"
    assert unit_of([use(year=1950 + row // 4, Doc_ID=row // 2) for row in range(8)]) == "documents"


def test_a_new_sense_appears_and_does_not_vanish():
    change = change_of(*mice("period", "pre-war", "post-war"), "period", {"pre-war": 10**6, "post-war": 2 * 10**6})
    (row,) = change_rows({"mouse": change})
    assert (row["appear"], row["vanish"], row["change"]) == ("device (from post-war)", "", 0.558)
    assert row["graded_low"] < 0.25 < row["graded_high"]
    assert row["p_value"] < 0.01
    last = list(share_rows({"mouse": change}))[-1]
    assert (last["share"], last["per_million"]) == (0.5, 5)
    assert (last["share_low"], last["share_high"]) == pytest.approx((0.3, 0.7), abs=0.01)


def test_a_sample_keeps_the_frequency_of_all_uses():
    uses, _ = mice("year", 1950, 2000)
    groups = group_uses(uses, "year", {"1950": 10**6, "2000": 10**6}).take(range(0, 40, 4))
    change = compare_groups(groups, np.ones((10, 1)), ["animal"] * 10, ["animal"])
    assert [row["per_million"] for row in share_rows({"mouse": change})] == [20, 20]


def test_groups_that_are_not_times_get_no_words_of_time():
    change = change_of(*mice("genre", "fiction", "manuals"), "genre")
    (line,) = summary_lines({"mouse": change})
    assert "difference by genre" in line
    assert "device is only in manuals" in line
    assert not (change.appear or change.vanish)


def test_few_uses_or_one_document_make_no_new_sense():
    assert not change_of(*mice("year", 1950, 2000, count=4), "year").appear
    uses = [use(f"{year}-{name}.txt", line) for year in (1950, 2000) for name in "abcd" for line in range(20)]
    change = change_of(uses, ["animal"] * 140 + ["device"] * 20, "year")
    assert not change.appear
    assert change.of_uses.p_value > 0.5
    assert change.low[1, 1] < 0.1 < 0.5 < change.high[1, 1]


def test_too_few_groups_or_documents_are_said_to_be_so():
    (line,) = summary_lines({"mouse": change_of([use(year=1950)] * 3, ["a", "b", "a"], "year")})
    assert "no change by year can be measured" in line
    uses = [use(f"{year}-{name}.txt", line) for year in (1950, 2000) for name in "ab" for line in range(5)]
    (line,) = summary_lines({"mouse": change_of(uses, ["a"] * 10 + ["b"] * 10, "year")})
    assert "4 files are too few for a test" in line


def test_the_score_is_the_mean_cosine_within_groups_less_that_between():
    vectors = unit(np.random.default_rng(0).normal(size=(12, 3)))
    groups = np.repeat([0, 1], [5, 7])
    documents = np.array([0, 0, 1, 2, 2, 3, 3, 3, 4, 5, 6, 6])
    cosines = vectors @ vectors.T
    apart = documents[:, None] != documents
    within = [cosines[apart & np.outer(groups == group, groups == group)].mean() for group in (0, 1)]
    assert score(Documents.of(vectors, groups, documents)) == pytest.approx(np.mean(within) - cosines[:5, 5:].mean())


@pytest.mark.parametrize(("group_count", "documents_each"), [(2, 5), (20, 2)])
def test_groups_that_do_not_differ_score_0_and_pass_the_test(group_count, documents_each):
    """Each document has a topic of its own, which a shuffle of single uses would take for a change."""
    random = np.random.default_rng(0)
    documents = np.repeat(np.arange(group_count * documents_each), 3)
    groups = documents // documents_each
    topics = random.normal(size=(200, documents.max() + 1, 4))[:, documents]
    words = unit(2 * topics + random.normal(size=topics.shape))
    whole = [Documents.of(vectors, groups, documents) for vectors in words]
    assert abs(np.mean([score(one) for one in whole])) < 0.015
    assert np.mean([p_value(one, 99) < 0.05 for one in whole]) <= 0.07
    single = [Documents.of(vectors, groups, np.arange(len(groups))) for vectors in words[:50]]
    assert np.mean([p_value(one, 99) < 0.05 for one in single]) > 0.3


def test_the_interval_holds_the_true_score():
    random = np.random.default_rng(0)
    groups = np.repeat([0, 1], 40)
    covered = []
    for _ in range(100):
        senses = (random.random(80) < np.where(groups, 0.7, 0.2)).astype(int)
        found = estimate(Documents.of(np.eye(2)[senses], groups, np.arange(80)))
        covered.append(found.low <= 0.5**2 <= found.high)
    assert np.mean(covered) >= 0.9


def test_a_dataset_is_ranked_by_its_planted_change():
    planted = {"none": 0, "some": 5, "all": 10}
    uses = [use(word=word, grouping=period) for word in planted for period in (1, 2) for _ in range(10)]
    senses = [int(row >= 20 - moved) for moved in planted.values() for row in range(20)]
    changes = graded_changes(uses, np.eye(2)[senses], "grouping")
    assert changes == pytest.approx({"none": 0, "some": ((2 / 9) ** 0.5 + 0.5) / 2, "all": 1})
    assert change_spearman(changes, planted) == pytest.approx(1)


def test_the_options_become_one_grouping():
    given = []
    command = click.command()(group_options(lambda by: given.append(by)))
    CliRunner().invoke(command, ["--by", "era", "--order", 'b, "a, c"', "--no-times", "--document-column", "none"])
    assert given == [Grouping("era", order=["b", "a, c"], times=False, document="none")]
    assert "--bin needs --by" in CliRunner().invoke(command, ["--bin", "10"]).output
