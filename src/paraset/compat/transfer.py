"""A head for a multilingual model, from English uses, another model's head and a little gold in other languages.

The pair network reads only cosines, so it carries over from model to model. On a language that neither has seen, it
does best when averaged with a network fitted on the other languages.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from scipy.special import expit, logit
from sklearn.metrics.cluster import contingency_matrix

from paraset.compat.cuts import senses_above
from paraset.compat.head import Head
from paraset.compat.head_training import Word, projecting_head, with_pair_network
from paraset.compat.pairs import same_sense_probabilities
from paraset.senses.agreement import adjusted_rand_index, b_cubed
from paraset.settings import Senses

SHIFTS = np.arange(-2.0, 2.01, 0.1)
# A shift is judged with this many of its neighbours, since scores on a few dozen words jump about.
SMOOTHED_OVER = 5
# The network stops after a fixed number of epochs, which is too soon for so few words.
REPEATS = 4
Corpus = Sequence[Word]


def _quality(words: Sequence[Word], logits: Sequence[np.ndarray], shift: float, settings: Senses) -> float:
    """The sum of B-cubed, weighted by uses, and the mean ARI."""
    found = (senses_above(expit(one + shift), settings.probability_cut, settings.max_senses) for one in logits)
    tables = [contingency_matrix(word.senses, senses) for word, senses in zip(words, found, strict=True)]
    f_score = np.average([b_cubed(table) for table in tables], weights=[table.sum() for table in tables])
    aris = np.array([adjusted_rand_index(table) for table in tables])
    # Over all words the ARI rewards lumping, and over those with several senses it rewards splitting.
    return float(f_score + (aris.mean() + aris[[len(table) > 1 for table in tables]].mean()) / 2)


def with_second_network(head: Head, corpora: Sequence[Corpus]) -> Head:
    """The head whose logits are the mean of its own and those of a network fitted on `corpora`."""
    second = with_pair_network(head, [word for words in corpora for word in words] * REPEATS)
    return replace(
        head,
        hidden_weights=np.hstack([head.hidden_weights, second.hidden_weights]),
        hidden_bias=np.hstack([head.hidden_bias, second.hidden_bias]),
        output_weights=np.hstack([head.output_weights, second.output_weights]) / 2,
        output_bias=(head.output_bias + second.output_bias) / 2,
        usual_cosine=second.usual_cosine,
    )


def held_out_heads(head: Head, corpora: Sequence[Corpus]) -> list[Head]:
    """For each corpus, the head whose second network has seen only the others."""
    return [with_second_network(head, [other for other in corpora if other is not words]) for words in corpora]


def best_shift(heads: Sequence[Head], corpora: Sequence[Corpus], settings: Senses) -> float:
    """What to add to the logits, so that each head best finds the senses of its corpus."""
    qualities = np.zeros(len(SHIFTS))
    for head, words in zip(heads, corpora, strict=True):
        matrices = (same_sense_probabilities([use.target for use in word.uses], word.readings, head) for word in words)
        logits = [logit(matrix) for matrix in matrices]
        qualities += [_quality(words, logits, shift, settings) for shift in SHIFTS]
    smoothed = np.convolve(qualities, np.ones(SMOOTHED_OVER), "valid")
    return float(SHIFTS[smoothed.argmax() + SMOOTHED_OVER // 2])


def transfer_head(donor: Head, english: Corpus, corpora: Sequence[Corpus], settings: Senses) -> Head:
    """A head for the model that read `english`, which teaches the projection, and two or more `corpora`."""
    own = projecting_head(sorted(english, key=lambda word: word.uses[0].lexelt))
    projected = replace(donor, mean=own.mean, scale=own.scale, projection=own.projection)
    shift = best_shift(held_out_heads(projected, corpora), corpora, settings)
    head = with_second_network(projected, corpora)
    return replace(head, output_bias=head.output_bias + shift)
