"""Learning from a person's labels, on planted senses."""

from dataclasses import replace
from itertools import zip_longest

import pytest
from planted import readings_of, uses_of, word_of

from paraset.describe.entries import Describer
from paraset.errors import ParasetError
from paraset.language.english import English
from paraset.senses.assignments import assign
from paraset.senses.corrections import Label
from paraset.senses.fingerprints import fingerprint
from paraset.senses.learning import check_split, learn_word
from paraset.senses.tagging import tag_word
from paraset.settings import Senses


def learned(word, labels, subsense_labels=(), split=(), **settings):
    given = [
        Label(sense, subsense) for _, sense, subsense in zip_longest(word.uses, labels, subsense_labels, fillvalue="")
    ]
    found = learn_word(word, given, Senses(**settings), split)
    Describer(English()).describe(word, found, all_fit=False)
    return found.entry, assign(word, found)


@pytest.mark.parametrize("names", [["money", "river"], ["", ""]], ids=["named", "none named"])
def test_rows_labelled_none_shape_no_sense(names):
    truth = [0, 1] * 8 + [0, 0, 0, 1, 2, 2, 2]
    word = word_of(truth, readings_of(truth, [0] * 16 + [1] * 7))
    with_none, uses = learned(word, names + [""] * 14 + ["none"] * 7)
    without, _ = learned(word.take(range(16)), names)
    assert with_none.senses == without.senses
    assert [(one.given, one.fits) for one in uses[16:]] == [(True, False)] * 7
    assert [one.sense.id for one in uses[18:20]] == [one.sense.id for one in uses[:2]]


@pytest.mark.parametrize("encoder", [True, False])
@pytest.mark.parametrize("limit", [1000, 6])
def test_a_persons_labels_are_kept_and_followed(encoder, limit):
    truth = [0, 1, 0, 0, 0, 1, 0, 0] + [0, 1] * 10 + [5]
    labels = ["money", "river", "money", "money", "money", "river", "money", "river"]
    entry, uses = learned(word_of(truth, encoder=encoder), labels, max_instances=limit)
    assert [one.sense.id for one in uses[:-1]] == labels + ["money", "river"] * 10
    assert [one.given for one in uses] == [True] * 8 + [False] * 21
    assert [one.fits for one in uses] == [True] * 28 + [False]
    assert tag_word(word_of([1, 0], encoder=encoder), entry).placement.senses.tolist() == [1, 0]


def test_tagging_the_same_lines_undoes_no_correction():
    truth = [0, 1] * 10
    labels = ["money", "river"] * 4 + ["river", "none"]
    entry, uses = learned(word_of(truth), labels)
    entry.given = {fingerprint(one.use): one.label for one in uses if one.given}
    elsewhere = word_of(
        truth, uses=[replace(use, id=f"other {use.id}", text=f"{use.text}  ") for use in uses_of(truth)]
    )
    tagged = assign(elsewhere, tag_word(elsewhere, entry))
    assert [one.sense.id if one.fits else "none" for one in tagged] == labels + ["money", "river"] * 5
    assert [one.given for one in tagged] == [True] * 10 + [False] * 10


def test_named_subsenses_are_kept():
    _, uses = learned(word_of([0, 1, 2, 2] * 5), ["money", "money", "river", "river"], ["loan", "vault", "other"])
    assert [one.subsense.id for one in uses] == ["loan", "vault", "other", "other"] * 5


def test_one_sense_is_split_and_the_others_stay():
    _, uses = learned(word_of([0, 1, 2, 0] * 6), ["land", "land", "money", "land"], split=["land"])
    assert [one.sense.id for one in uses] == ["land-1", "land-2", "money", "land-1"] * 6
    with pytest.raises(ParasetError, match="no use has the sense 'sea'"):
        check_split(["sea"], ["land"])
