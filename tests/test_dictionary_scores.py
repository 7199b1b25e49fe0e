"""The measures for a key against a dictionary."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import adjusted_rand_score, f1_score

from paraset.benchmarks import Dataset, first_sense_key, load_dataset, score_senses, without_gold
from paraset.instances import Instance
from paraset.senses.entry import Entry, Sense


def scores(golds, answers, measures, senses="ab", **rest):
    """Of one word. A use's labels are the letters of a string, and `-` is `none`."""
    uses = [Instance(str(id), "bat", "n", "bat", 0, 3, gold=dict.fromkeys(one, 1.0)) for id, one in enumerate(golds)]
    entry = Entry("bat", "n", [Sense(id, subsenses=[Sense(id.upper())]) for id in senses])
    labels = [{"none" if letter == "-" else letter: 1.0 for letter in one} for one in answers]
    key = {"bat.n": {str(id): one for id, one in enumerate(labels) if one}}
    return score_senses(key, Dataset(uses, dictionary=[entry], measures=measures, **rest))


@pytest.mark.parametrize(
    ("answers", "precision", "recall", "f1"),
    [
        (["a", "b", "b", "b"], 1, 1, 1),
        (["ab", "a", "a", "b"], 2.5 / 4, 2.5 / 4, 2.5 / 4),
        (["a", "", "-", "a"], 1 / 2, 1 / 4, 1 / 3),
        (["b", "x", "a", "a", "an unknown id"], 0, 0, 0),
    ],
)
def test_wsd_shares_credit_and_counts_no_answer_against_recall_alone(answers, precision, recall, f1):
    expected = {"precision": precision, "recall": recall, "f1": f1}
    assert scores(["a", "ab", "b", "b"], answers, "wsd") == pytest.approx(expected)


def test_wsd_without_answers_and_on_unseen_senses():
    assert scores("ab", "--", "wsd") == {"f1": 0, "recall": 0}
    assert scores("abb", "aab", "wsd", unseen_ids={"1", "2"})["recall_unseen"] == 0.5


@given(st.lists(st.tuples(st.sampled_from("abxy"), st.sampled_from("abcxz-")), min_size=1, max_size=8))
def test_axolotl_is_scikit_learns_ari_and_macro_f1_over_old_senses(pairs):
    golds, answers = zip(*pairs, strict=True)
    old = [(gold, answer if answer in "abc" else "new") for gold, answer in pairs if gold in "abc"]
    f1 = f1_score(*zip(*old, strict=True), average="macro", zero_division=0) if old else not set(answers) & set("abc")
    expected = {"ari": adjusted_rand_score(golds, answers), "f1": float(f1)}
    assert scores(golds, answers, "axolotl", "abc") == pytest.approx(expected)


def test_a_subsense_counts_as_its_sense_and_a_missing_senses_uses_not_at_all():
    result = scores("aaabBx", "aAbb-a", "check")
    assert (result["accuracy"], result["accuracy_rarer"]) == (3 / 5, 1 / 2)


@pytest.mark.parametrize(
    ("answers", "recall", "precision"),
    [
        ("aaaannnnnn", 1, 1),
        ("aannnnn---", 1, 1),
        ("annnnnn---", 0, 0),  # only half of the new sense
        ("aaaann----", 0, 0),  # too few lines
        ("aaaannnmmm", 1, 1 / 2),
        ("mmmmnnnnnn", 1, 1 / 2),
        ("aaaa------", 0, None),
    ],
)
def test_a_missing_sense_is_found_once_by_a_new_sense_that_mostly_has_it(answers, recall, precision):
    result = scores("aaaaxxxxxx", answers, "check")
    assert (result["missing_recall"], result.get("missing_precision")) == (recall, precision)


def test_a_rare_missing_sense_need_not_be_found_but_may():
    result = scores("aaxxx", "aannn", "check")
    assert ("missing_recall" in result, result["missing_precision"]) == (False, 1)


@pytest.mark.parametrize(("answers", "expected"), [("aab", (1, 1, 1)), ("aaF", (0, 1, 1 / 2)), ("acb", (1, 0, 1))])
def test_a_sense_is_unattested_if_no_use_gets_it(answers, expected):
    result = scores("aab", answers, "check", "abcf", false_senses={"bat.n": "f"})
    assert (result["false_unattested"], result["unused_unattested"], result["used_attested"]) == expected


def test_the_first_sense_on_the_real_axolotl(data):
    dataset = load_dataset("axolotl-fi-dev", data_dir=data)
    key = first_sense_key(without_gold(dataset), dataset.dictionary)
    assert score_senses(key, dataset) == pytest.approx({"ari": 0.614, "f1": 0.630}, abs=5e-4)
