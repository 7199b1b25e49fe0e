from dataclasses import replace

import numpy as np
from planted import readings_of, same_partition, uses_of

from paraset.senses.head import head_for
from paraset.senses.induction import induce_word
from paraset.settings import Senses
from paraset.training.same_sense import projecting_head, with_pair_network, words_with_gold
from paraset.training.transfer import transfer_head


def planted_words(seeds):
    words = []
    for seed in seeds:
        truth = [seed % 12] * 12 + [(seed + seed // 12) % 12] * 6
        words += words_with_gold(uses_of(truth, f"word{seed}"), readings_of(truth, seed=seed))
    return words


def test_a_transferred_head_finds_the_senses_of_new_words():
    english = planted_words(range(24))
    donor = with_pair_network(projecting_head(english), english * 4)
    donor = replace(donor, confidence_weights=head_for("FacebookAI/roberta-base", Senses()).confidence_weights)
    head = transfer_head(donor, english, [planted_words(range(8, 16)), planted_words(range(20, 28))], Senses())
    assert len(head.output_weights) == 2 * len(donor.output_weights)
    for word in planted_words([0, 40]):
        found = induce_word(word.uses, [word.readings], Senses(resamples=0), head)
        assert same_partition(found.placement.senses, word.senses)


def test_the_multilingual_model_has_a_head():
    head = head_for("FacebookAI/xlm-roberta-base", Senses())
    vectors = head.embed(np.random.default_rng(0).normal(size=(3, 4, 768)))
    np.testing.assert_allclose(np.linalg.norm(vectors, axis=1), 1, rtol=1e-4)
