from pathlib import Path

import numpy as np
from planted import readings_of, same_partition, uses_of, word_of

from paraset.compat.head import Head
from paraset.compat.head_senses import HeadSpace
from paraset.compat.head_training import Word, projecting_head, with_pair_network
from paraset.evaluation.tuning.transfer import transfer_head
from paraset.settings import Senses


def planted_words(seeds):
    words = []
    for seed in seeds:
        truth = [seed % 12] * 12 + [(seed + seed // 12) % 12] * 6
        senses = np.unique(truth, return_inverse=True)[1]
        words.append(Word(uses_of(truth, f"word{seed}"), readings_of(truth, seed=seed), senses))
    return words


def test_a_transferred_head_finds_the_senses_of_new_words(tmp_path):
    english = planted_words(range(24))
    donor = with_pair_network(projecting_head(english), english * 4)
    head = transfer_head(donor, english, [planted_words(range(8, 16)), planted_words(range(20, 28))], Senses())
    assert len(head.output_weights) == 2 * len(donor.output_weights)
    head.save(tmp_path / "head")
    assert Head.from_bytes(Path(tmp_path, "head").read_bytes(), "head") == head
    for word in planted_words([0, 40]):
        senses, _ = HeadSpace(head, Senses(resamples=0)).clusters(word_of(word.senses, word.readings, word.uses), None)
        assert same_partition(senses, word.senses)
