"""Shares and frequencies of a sample are those of its corpus."""

from collections import Counter

import numpy as np
import pytest
from scipy.stats import binomtest

from paraset.change.weighted import weighted_per_million, weighted_share
from paraset.corpus.finding import Finding
from paraset.corpus.grouping import Grouping
from paraset.corpus.options import InputOptions
from paraset.discovery.census import take_census
from paraset.discovery.conclusion import rank_with_uses
from paraset.discovery.corpus_sentences import Sentence, write_sentences
from paraset.discovery.discovery_settings import DiscoverySettings
from paraset.discovery.ranking import RankedWord, Ranker
from paraset.instances import Instance
from paraset.pipeline.finding_file import read_finding, write_finding
from paraset.sampling import hash_of


def finding_of(**uses_by_year):
    """One use of `gnu`, and then those of `mouse`."""
    years = [year for year, count in uses_by_year.items() for _ in range(count)]
    places = [("gnu", years[0]), *(("mouse", year) for year in years)]
    uses = [
        Instance(str(row), word, "", f"{word} {row}", 0, len(word), extra={"year": year[1:]})
        for row, (word, year) in enumerate(places)
    ]
    finding = Finding(uses)
    finding.group("year", None, InputOptions())
    return finding


def weights_by_group(finding):
    totals = Counter()
    for label, weight in zip(finding.groups.labels, finding.weights, strict=True):
        totals[label] += weight
    return dict(totals)


def test_a_small_group_keeps_its_share_through_the_workflow(tmp_path):
    finding = finding_of(y1900=1000, y2000=87)
    assert finding.weights.tolist() == [1] * 1088
    finding.sample(20, 0)
    finding.drop_rare_words(2)
    finding.running_words = 5000
    write_finding(tmp_path / "finding.jsonl", finding)
    read = read_finding(tmp_path / "finding.jsonl")
    assert (read.weights.tolist(), read.running_words) == ([50] * 20 + [4.35] * 20, 5000)
    share = weighted_share(read.weights, [label == "2000" for label in read.groups.labels])
    assert 0.05 < share.low < share.value == pytest.approx(87 / 1087)


def test_labelled_uses_stand_for_themselves_unless_they_come_from_the_sample():
    finding = finding_of(y1900=200, y2000=50)
    finding.sample(10, 0, always=range(1, 101))
    finding.drop_rare_words(2)
    assert finding.weights[:100].tolist() == [1] * 100
    assert weights_by_group(finding) == pytest.approx({"1900": 200, "2000": 50})

    first = finding_of(y1900=200)
    first.sample(10, 0)
    drawn = [int(use.id) for use in first.uses]
    again = finding_of(y1900=200)
    again.sample(10, 0, always=drawn[:5])
    assert again.weights.tolist() == [1] + [20] * 10

    all_but_one = finding_of(y1900=200)
    all_but_one.sample(10, 0, always=sorted(set(range(201)) - {max(set(range(201)) - set(drawn))}))
    assert all_but_one.weights.sum() == pytest.approx(201)


@pytest.mark.parametrize(("by", "sizes"), [(None, [90, 10]), ("year", [90, 10]), ("year", [20, 1] * 200)])
def test_the_top_words_of_discover_have_weights(tmp_path, by, sizes):
    years = [1500 + place for place, size in enumerate(sizes) for _ in range(size)]
    sentences = [
        Sentence(text=f"mouse {row}", source="a.csv", line=row, columns={"year": year}, words=[(0, 5, "mouse.n")],
                 passage=row, priority=hash_of(row))
        for row, year in enumerate(years)
    ]  # fmt: skip
    write_sentences(tmp_path / "sentences.jsonl.gz", sentences)
    ranker = Ranker(take_census(sentences, by and Grouping(by)))
    words = [RankedWord("mouse.n", len(years), 0, [])]
    settings = DiscoverySettings(sense_uses=len(sizes) // 2 + 19)
    _, top = rank_with_uses(ranker, words, [tmp_path / "sentences.jsonl.gz"], settings)
    assert (top.totals, top.running_words) == ({"mouse.n": len(years)}, 2 * len(years))
    assert top.weights.sum() == pytest.approx(len(years))
    if by:
        in_small_groups = weighted_share(top.weights, [int(label) % 2 for label in top.groups.labels])
        assert in_small_groups.low < sizes[1] / sum(sizes[:2]) < in_small_groups.high < 0.35


def test_running_words_are_counted_without_groups(tmp_path):
    (tmp_path / "a.txt").write_text("A mouse ran up the clock .")
    (tmp_path / "b.tsv").write_text("word\ttext\nmouse\tA *mouse* ran.\n")
    finding = Finding([])
    finding.group(None, tmp_path / "a.txt", InputOptions())
    assert finding.running_words == 6
    finding.group(None, tmp_path / "b.tsv", InputOptions())
    assert finding.running_words is None


@pytest.mark.parametrize("count", [0, 3, 40])
def test_without_a_sample_the_interval_is_wilsons(count):
    chosen = np.arange(40) < count
    share = binomtest(count, 40).proportion_ci(method="wilson")
    assert weighted_share(np.ones(40), chosen) == pytest.approx((count / 40, *share), abs=1e-4)
    assert weighted_share(np.full(40, 1e7), chosen) == pytest.approx((count / 40, *share), abs=1e-4)
    frequency = 1e6 * np.array(binomtest(count, 500_000).proportion_ci(method="wilson"))
    assert weighted_per_million(np.ones(40), chosen, 500_000) == pytest.approx((2 * count, *frequency), abs=0.01)
    assert weighted_per_million(np.ones(40), chosen, None) is None


@pytest.mark.parametrize(
    ("sizes", "shares"),
    [([1000, 87], [0.02, 0.9]), ([1000, *[25] * 40], [0.2, *[0] * 40]), (range(100, 160), [0.01] * 60), ([30], [0.4])],
)
def test_the_interval_of_a_stratified_sample_holds_the_true_share(sizes, shares):
    random = np.random.default_rng(0)
    weights = np.repeat(sizes, 20) / 20
    truth = np.average(shares, weights=sizes)
    found = np.array([weighted_share(weights, random.random(len(weights)) < np.repeat(shares, 20)) for _ in range(300)])
    assert found[:, 0].mean() == pytest.approx(truth, rel=0.06)
    assert 0.92 <= np.mean((found[:, 1] <= truth) & (truth <= found[:, 2])) < 0.995
