"""The column `change_spearman`: how well a system ranks words by their change."""

from collections.abc import Mapping

import numpy as np

from paraset.change.graded import change_spearman
from paraset.evaluation.scoring.statistics import bootstrap_interval


def change_scores(
    changes: Mapping[str, float], gold: Mapping[str, float], *, samples: int, seed: int
) -> dict[str, float]:
    """Spearman's correlation with the gold, and its 95% bootstrap interval over words. Empty where it is undefined."""
    correlation = change_spearman(changes, gold)
    if np.isnan(correlation):
        return {}
    words = sorted(gold)
    resampled = []
    for drawn in np.random.default_rng(seed).choice(words, (samples, len(words))):
        # A word that is drawn twice counts twice, so each draw gets a name of its own.
        answers = {str(draw): changes.get(word, 0.0) for draw, word in enumerate(drawn)}
        resampled.append(change_spearman(answers, {str(draw): gold[word] for draw, word in enumerate(drawn)}))
    low, high = bootstrap_interval(np.array(resampled), len(words))
    return {"change_spearman": correlation, "change_spearman_low": low, "change_spearman_high": high}
