"""Senses as the keys that scorers take."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from scipy.special import softmax

from paraset.encoding.readings import Readings
from paraset.instances import Instance, Key, Labels, rows_by_lexelt, sense_name
from paraset.senses.clusterer import Clusters
from paraset.senses.entry import NO_SENSE
from paraset.senses.induction import induce_word
from paraset.senses.placement import WordSenses
from paraset.senses.space import Space
from paraset.senses.word_uses import WordUses, taken
from paraset.settings import Senses


def _graded_labels(
    uses: Sequence[Instance], similarities: np.ndarray, chosen: np.ndarray, settings: Senses
) -> dict[str, Labels]:
    """Each use's own cluster with the weight 1, and then those that are nearly as close."""
    weights = softmax(similarities / settings.softness, axis=1)
    labels = {}
    for use, row, own in zip(uses, weights, chosen.tolist(), strict=True):
        relative = np.minimum(row / max(row[own], 1e-12), 0.99)
        others = [number for number in np.argsort(-row, kind="stable") if relative[number] >= settings.membership_cut]
        graded = {sense_name(use.lexelt, number): float(relative[number]) for number in others if number != own}
        labels[use.id] = {sense_name(use.lexelt, own): 1.0, **graded}
    return labels


@dataclass
class SenseKeys:
    senses: Key = field(default_factory=dict)
    subsenses: Key = field(default_factory=dict)


def induce_keys(
    uses: Sequence[Instance], readings: Sequence[Readings], space: Space, settings: Senses, clusters: Clusters | None
) -> SenseKeys:
    """Both levels of every word."""
    keys = SenseKeys()
    for lexelt, rows in rows_by_lexelt(uses).items():
        word = WordUses.of_readings([uses[row] for row in rows], taken(readings, rows), space)
        placement = induce_word(word, settings, clusters=clusters, with_stability=False).placement
        keys.senses[lexelt] = _graded_labels(word.uses, placement.to_senses, placement.senses, settings)
        keys.subsenses[lexelt] = _graded_labels(word.uses, placement.to_subsenses, placement.subsenses, settings)
    return keys


def labels_by_id(uses: Sequence[Instance], found: WordSenses) -> dict[str, Labels]:
    """Each use's sense under the entry's own id for it, or `none`."""
    chosen = zip(uses, found.placement.senses, found.placement.fits, strict=True)
    return {use.id: {found.entry.senses[number].id if fits else NO_SENSE: 1.0} for use, number, fits in chosen}
