"""Against what the tasks' official programs printed, in `reference/` beside the benchmarks."""

from functools import cache

import pytest

from paraset.evaluation.datasets.erk import load_erk2013
from paraset.evaluation.datasets.lexsub import load_ls_cic, load_ls_se
from paraset.evaluation.datasets.semeval import _possible_targets, check_semeval2010, load_semeval2013
from paraset.evaluation.scoring.submissions import score_answers, score_key
from paraset.evaluation.scoring.wsi import wsi_statistics
from paraset.formats.keys import read_key, read_splits
from paraset.formats.tsv import read_tsv


@pytest.fixture
def reference(data):
    if not (data.parent / "reference").is_dir():
        pytest.skip("there are no official scores beside PARASET_DATA")
    return data.parent / "reference"


def assert_printed(value, printed, fewest_digits):
    digits = max(fewest_digits, len(printed.partition(".")[2]))
    assert abs(value - float(printed)) <= 0.5 * 10**-digits + 1e-9


def test_semeval2010(data, reference):
    folder = data / "semeval2010/evaluation"
    gold = read_key(folder / "unsup_eval/keys/all.key")
    splits = cache(lambda name: read_splits(folder / "sup_eval" / name, gold))
    for row in read_tsv(reference / "semeval2010/official_scores.tsv"):
        key = read_key(folder / row["key"], known=gold)
        words = {word: labels for word, labels in gold.items() if row["pos"] in ("all", word[-1])}
        for split in ("80_20", "60_40"):
            found = wsi_statistics(key, words, splits(split)).scores()
            if row[f"sr_{split}"]:
                assert found["sr"] == pytest.approx(float(row[f"sr_{split}"]), abs=5.1e-5), row
        for measure, digits in (("v_measure", 3), ("paired_f", 4), ("clusters", 2)):
            assert_printed(found[measure], row[measure], digits)


def test_semeval2013(data, reference):
    for row in read_tsv(reference / "semeval2013/official_scores.tsv"):
        found = score_key(data / "semeval2013" / row.pop("key"), data / "semeval2013/keys/gold/all.key").scores()
        for measure, printed in row.items():
            assert_printed(found[measure], printed, 5)


def test_substitution(data, reference):
    for row in read_tsv(reference / "lexsub/official_scores.tsv"):
        found = score_answers(
            reference / "lexsub" / row["answers"], data / "lexsub" / row["gold"], row["measure"].removesuffix("_mode")
        )
        assert_printed(found.scores()[row["measure"]], row["score"], 2)
        assert found.ratios[row["measure"]][:, 1].sum() == int(row["items"])


def test_every_benchmark_instance_has_a_target(data):
    located = [_possible_targets(use)[0] for use in check_semeval2010(data / "semeval2010").instances]
    assert len(located) == 8915
    assert {use.target.lower() for use in located if use.word == "figure"} == {
        "figure",
        "figures",
        "figured",
        "figuring",
        "figger",
        "figgered",
    }
    others = (
        load_semeval2013(data / "semeval2013"),
        load_erk2013(data / "erk2013"),
        load_ls_se(data / "lexsub"),
        load_ls_cic(data / "lexsub"),
    )
    assert [len(dataset.instances) for dataset in others] == [4664, 260, 2010, 15415]
    assert all(use.target and use.target == use.target.strip() for dataset in others for use in dataset.instances)
