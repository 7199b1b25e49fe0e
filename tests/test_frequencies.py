"""Every output gives a sense's figures in the corpus, and says what lines they rest on."""

import numpy as np
import pytest
from hand_made import make_result, sampled_mice
from scipy.stats import binomtest

from paraset.change.weighted import weighted_count
from paraset.formats.tsv import read_tsv
from paraset.outputs.tables import sense_rows
from paraset.senses.entry import Entry, Sense


def test_a_sample_is_weighted_back_to_the_corpus(tmp_path):
    result = sampled_mice()
    result.save(tmp_path, export=["tei"])
    animal, device = read_tsv(tmp_path / "senses.tsv")
    figures = ["size", "share", "per_million", "lines", "word_lines", "word_size"]
    assert [device[name] for name in figures] == ["87", "0.08", "43.5", "20", "40", "1087"]
    assert animal["size"] == "1000"
    for name in figures[:3]:
        assert float(device[f"{name}_low"]) < float(device[name]) < float(device[f"{name}_high"])
    assert result.subsenses["size"].tolist() == [1000, 87]
    assert result.shares[["count", "lines", "word_size"]].values.tolist()[-1] == [87, 20, 87]
    assert "20 of ~87    8%" in repr(result)
    assert "mouse: 40 of 1,087 uses were looked at" in repr(result)
    assert '"uses" resp="#paraset">87</usg>' in next(tmp_path.glob("*.xml")).read_text()


def test_labelled_uses_do_not_tilt_the_shares_of_their_group():
    rows = [("1.1", 1, 1900, "a *mouse*")] * 10 + [("2.1", 1, 1900, "a *mouse*")] * 10
    result = make_result({"mouse": rows}, by="year", sample_weights=[9] * 10 + [1] * 10)
    assert result.shares.share.tolist() == [0.9, 0.1]
    assert result.change.change.isna().all()


def test_without_a_sample_a_size_is_exact_and_without_running_words_there_is_no_frequency():
    senses = make_result().senses
    assert senses["size"].tolist() == senses.size_low.tolist() == senses.size_high.tolist() == [5, 6, 2]
    assert senses.per_million.isna().all()


@pytest.mark.parametrize("subsenses", [[], [Sense("tilt.1")]])
def test_a_sense_may_have_no_use(tmp_path, subsenses):
    result = make_result(by="year", running_words=10**6)
    result.inventory.entries["bank"].senses.insert(0, Sense("tilt", subsenses=subsenses))
    result.save(tmp_path, export=["tei", "xlsx", "conllu"])
    row = result.senses.iloc[0]
    assert (row["size"], row.share, row.per_million, row.word_lines) == (0, 0, 0, 13)
    assert row.share_high == pytest.approx(binomtest(0, 13).proportion_ci(method="wilson").high, abs=1e-3)
    assert row.per_million_high == pytest.approx(3.84, abs=0.01)
    assert result.shares.query("sense == 'tilt'")["count"].tolist() == [0, 0, 0]
    assert result.change.graded.equals(make_result(by="year").change.graded)
    assert repr(result).split()[:3] == ["tilt", "0", "0%"]


def test_a_word_may_have_no_use():
    result = make_result(running_words=10**6)
    result.inventory.entries["gnu"] = Entry("gnu", "", [Sense("gnu.1")])
    (row,) = sense_rows(result, "gnu")
    assert (row["size"], row["share"], row["per_million"], row["word_lines"]) == (0, None, 0, 0)


def test_the_interval_of_a_size_holds_the_count_of_this_corpus():
    random = np.random.default_rng(0)
    weights = np.repeat([1000, 40], 20) / 20
    held = []
    for _ in range(300):
        found = [random.hypergeometric(150, 850, 20), random.hypergeometric(30, 10, 20)]
        size = weighted_count(weights, np.concatenate([np.arange(20) < count for count in found]))
        held.append(size.low <= 180 <= size.high)
    assert 0.92 <= np.mean(held) < 0.995
