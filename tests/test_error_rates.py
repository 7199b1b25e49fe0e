"""Intervals and tests err as often as they say, or are not given."""

import json

import numpy as np
import pytest
from hand_made import make_result
from simulations import equal_systems, flagged_words, score_rates, word

from paraset.change.statistics import p_value
from paraset.corpus.grouping import Grouping
from paraset.discovery.census import Census
from paraset.discovery.ranking import Ranker, rank
from paraset.discovery.sampled_uses import USE, group_hash, word_hash
from paraset.evaluation.scoring.change import change_scores
from paraset.evaluation.scoring.datasets import write_scores
from paraset.evaluation.scoring.statistics import Statistics
from paraset.formats.tsv import read_tsv


@pytest.mark.parametrize("words", [8, 30])
def test_equal_systems_seldom_differ_and_the_interval_holds_the_score(words):
    alarms, held = score_rates(words, trials=200, samples=200)
    assert alarms <= 0.08
    assert held >= 0.9


@pytest.mark.parametrize("words", [1, 4])
def test_few_words_get_a_note_and_no_interval_or_test(tmp_path, words):
    systems = dict(zip("ab", equal_systems(words, np.random.default_rng(0)), strict=True))
    paths = {name: tmp_path / name for name in ("scores", "comparisons")}
    write_scores(
        paths, systems, notes={"a": {}, "b": {}}, totals={}, pos_of=dict.fromkeys(range(words), "n"), samples=9, seed=0
    )
    score, comparison = read_tsv(paths["scores"])[0], read_tsv(paths["comparisons"])[0]
    assert [score["f_low"], score["f_high"], comparison["low"], comparison["p"]] == [""] * 4
    assert "takes 6 words" in score["interval_note"] == comparison["interval_note"]
    assert float(comparison["difference"]) != 0


def test_each_measure_counts_its_own_items():
    credits = np.linspace(0, 1, 20)
    weights = {"all": np.ones(20), "three": np.arange(20) < 3, "one_heavy": np.array([100, *[1] * 19])}
    ratios = {name: np.column_stack([credits * weight, weight]) for name, weight in weights.items()}
    ratios["alike"] = np.ones((20, 2))
    statistics = Statistics(list(range(20)), ratios, lambda totals: totals | {"sum": totals["all"] + totals["three"]})
    assert [name for name, (low, high) in statistics.intervals(samples=50).items() if low < high] == ["all"]
    assert np.isnan(
        change_scores({"a": 1, "b": 2, "c": 0}, {"a": 1, "b": 2, "c": 3}, samples=9, seed=0)["change_spearman_low"]
    )


def test_the_command_gives_no_interval_for_one_word(tmp_path, cli):
    (tmp_path / "key").write_text("w.n 1 a\nw.n 2 b\nw.n 3 b\n")
    arguments = ["score", "wsi", tmp_path / "key", "--gold", tmp_path / "key", "--against", tmp_path / "key"]
    found = json.loads(cli(*arguments, "--json"))
    assert (found["intervals"]["uavg"], found["against"]["uavg"]["p"]) == ([None, None], None)
    assert "Note: an interval or a test takes 6" in cli(*arguments)


def test_three_changed_words_are_found_among_a_thousand():
    first, refined = flagged_words(1000, 3, seed=0)
    assert (first.tolist(), refined.tolist()) == ([], [0, 1, 2])


def test_shuffling_on_keeps_the_false_discovery_rate():
    flagged = [flagged_words(20, 1, seed, permutations=99)[1] for seed in range(40)]
    assert np.mean([0 in words for words in flagged]) >= 0.95
    assert np.mean([np.mean(words > 0) if len(words) else 0 for words in flagged]) <= 0.1


def test_discover_shuffles_on_and_keeps_the_groups_in_their_order():
    grouping = Grouping("year", permutations=9, document="none")
    census = Census(grouping)
    census.tokens.update({"2000": 1, "1900": 1})
    random = np.random.default_rng(0)
    names = sorted("abcd", key=word_hash)
    documents = [word(random, moved) for moved in (0.8, 0, 0, 0)]
    sample = np.zeros(240, USE)
    sample["word"] = np.repeat(np.array([*map(word_hash, names)], np.uint64), 60)
    sample["group"] = np.tile(
        np.repeat(np.array([group_hash(year, grouping) for year in ("1900", "2000")], np.uint64), 30), 4
    )
    sample["priority"] = np.arange(240)
    for name in names:
        census.uses[name].update({"1900": 30, "2000": 30})
    vectors = np.vstack([own.sums for own in documents])
    ranker = Ranker(census)
    words = list(ranker.measure(names, sample, vectors))
    assert words[0].p_value == p_value(documents[0], 9) == 0.1
    ranker.shuffle_on(words, lambda _: (sample, vectors))
    assert [one.lexelt for one in rank(words) if one.has_changed] == names[:1]
    for one in words:
        assert [{place[0] % 60 // 30 for place in side} for side in one.contrast] == [{0}, {1}]


def uses_by_year(**counts):
    """Of sense 1 and sense 2, for each year."""
    return [
        (f"{sense}.1", 1, int(year[1:]), "a *mouse*")
        for year, pair in counts.items()
        for sense, count in enumerate(pair, 1)
        for _ in range(count)
    ]


def test_a_sense_that_falls_without_vanishing_is_named():
    by = Grouping("year", permutations=199)
    result = make_result({"mouse": uses_by_year(y1900=(86, 14), y1950=(40, 60), y2000=(1, 99))}, by)
    assert "mouse.1 falls from 86% in 1900 to 1% in 2000; mouse.2 rises from 14%" in repr(result)
    assert result.change.shifts[0].startswith("mouse.1 falls")
    assert make_result({"mouse": uses_by_year(y1900=(12, 8), y2000=(8, 12))}, by).change.shifts[0] == ""


def test_four_documents_get_no_interval():
    result = make_result({"mouse": uses_by_year(y1900=(2, 0), y2000=(0, 2))}, "year")
    assert result.change.graded_low.isna().all()
    assert "95%" not in repr(result)
