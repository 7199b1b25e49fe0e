"""Systems and words whose truth is known, for the rates of errors that the tests and benchmarks/figures.py measure."""

import numpy as np

from paraset.change.many_words import q_values, shuffle_on
from paraset.change.statistics import Documents, p_value
from paraset.evaluation.scoring.statistics import Statistics

TRUE_SCORE = 0.6


def equal_systems(words, random):
    """Words differ in their difficulty and in their number of uses, and each system has noise of its own."""
    difficulty = random.beta(3, 2, words)
    uses = random.integers(50, 150, words)
    scores = random.beta(10 * difficulty, 10 * (1 - difficulty), (2, words))
    return [Statistics(list(range(words)), {"f": np.column_stack([own * uses, uses])}) for own in scores]


def score_rates(words, trials, samples=1000):
    """Of the trials that give a figure: the false alarms, and the intervals that hold the true score."""
    random = np.random.default_rng(0)
    alarms, held = [], []
    for _ in range(trials):
        one, other = equal_systems(words, random)
        p = one.compare(other, samples=samples)["f"]["p"]
        if not np.isnan(p):
            low, high = one.intervals(samples=samples)["f"]
            alarms.append(p < 0.05)
            held.append(low <= TRUE_SCORE <= high)
    return np.mean(alarms), np.mean(held)


def word(random, moved=0.0, uses=30):
    """Two groups of uses. The second of two senses has 10% of the first group, and `moved` more of the other."""
    groups = np.repeat([0, 1], uses)
    senses = random.random(2 * uses) < 0.1 + moved * groups
    vectors = np.eye(2)[senses.astype(int)] + random.normal(0, 0.1, (2 * uses, 2))
    return Documents(vectors, np.ones(2 * uses), groups)


def flagged_words(words, changed, seed, moved=0.7, permutations=4999):
    """The numbers of the flagged words, after the first round and after shuffling on. The changed ones come first."""
    random = np.random.default_rng(seed)
    documents = {number: word(random, moved * (number < changed)) for number in range(words)}
    first = {number: p_value(own, permutations) for number, own in documents.items()}
    refined = shuffle_on(first, lambda _: documents, permutations)
    return [np.flatnonzero(q_values(list(p_values.values())) < 0.05) for p_values in (first, refined)]
