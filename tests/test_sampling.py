import random
from collections import Counter
from dataclasses import replace

import numpy as np
from planted import uses_of, word_of

from paraset.papers.alagic.similarity import sample_first
from paraset.sampling import sample_rows, sample_uses
from paraset.senses.induction import induce_word
from paraset.settings import Senses

USES = uses_of([0] * 200)


def texts_drawn(uses, size, seed=0):
    return {uses[row].text for row in sample_uses(uses, size, seed)}


def test_a_sample_goes_by_content_and_seed():
    shuffled = [replace(use, id=str(row)) for row, use in enumerate(random.Random(0).sample(USES, len(USES)))]
    assert texts_drawn(USES, 20) == texts_drawn(shuffled, 20) != texts_drawn(USES, 20, seed=1)
    assert texts_drawn(USES, 20) < texts_drawn(USES, 21)
    assert {use.text for use in sample_first(shuffled, 20)[:20]} == texts_drawn(USES, 20)


def test_each_word_in_each_group_has_its_own_sample():
    uses = USES + uses_of([0] * 3, "run")
    groups = ["old"] * 198 + ["new"] * 5
    drawn = Counter((uses[row].word, groups[row]) for row in sample_uses(uses, 4, groups=groups))
    assert drawn == {("bank", "old"): 4, ("bank", "new"): 2, ("run", "new"): 3}


def test_copies_are_drawn_in_their_share():
    copies = sample_rows(["the same"] * 5000 + list(range(5000)), 1000) < 5000
    assert 0.45 < copies.mean() < 0.55


def test_the_senses_of_a_frequent_word_do_not_follow_the_order_of_its_rows():
    word = word_of([0, 0, 0, 1] * 50)
    order = np.random.default_rng(0).permutation(len(USES))
    first = induce_word(word, Senses(max_instances=30))
    second = induce_word(word.take(order), Senses(max_instances=30))
    np.testing.assert_allclose(first.placement.to_senses[order], second.placement.to_senses, atol=1e-5)
