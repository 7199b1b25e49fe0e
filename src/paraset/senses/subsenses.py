"""Subsenses: Ward's method divides each sense into a few parts, and those that surely mean the same join again."""

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import squareform

from paraset.formats.vectors import unit
from paraset.senses.partition import SMALLEST_SHARE, cut_at, joined_while_above, members_of, renumbered
from paraset.senses.word_uses import WordUses
from paraset.settings import Senses

MOST_PARTS = 6
USES_A_PART = 3


def _cosines(word: WordUses, settings: Senses) -> np.ndarray:
    """Uses in one tense or number share substitutes whatever they mean."""
    cosines = word.vectors @ word.vectors.T
    forms = np.unique([use.target.lower() for use in word.uses], return_inverse=True)[1]
    return np.where(forms[:, None] == forms, (1 - settings.form_discount) * cosines, cosines)


def _divided(sense: WordUses, smallest: float, settings: Senses) -> np.ndarray:
    most = min(MOST_PARTS, settings.max_senses, len(sense) // USES_A_PART)
    if most < 2:
        return np.zeros(len(sense), int)
    cosines = _cosines(sense, settings)
    tree = linkage(np.sqrt(squareform(np.maximum(1 - cosines, 0), checks=False)), "ward")
    largest, *others = members_of(fcluster(tree, most, "maxclust"))
    parts = [largest, *(rows for rows in others if len(rows) >= smallest)]
    parts = joined_while_above(
        sense.same_sense_logits(), parts, cut_at(settings.subsense_probability, settings.granularity)
    )
    centres = np.stack([sense.vectors[rows].mean(0) for rows in parts])
    return renumbered((sense.vectors @ unit(centres).T).argmax(1))


def find_subsenses(word: WordUses, senses: np.ndarray, settings: Senses) -> np.ndarray:
    """Each use's subsense, numbered within its sense."""
    subsenses = np.zeros_like(senses)
    for rows in members_of(senses):
        subsenses[rows] = _divided(word.take(rows), max(2, SMALLEST_SHARE * len(word)), settings)
    return subsenses
