"""Tagging by the rules 1 and 2 of `Inventory.tagging`, for inventories of formats 1 and 2."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import expit, log_softmax, softmax

from paraset.compat.centroids import as_points
from paraset.compat.head import Head
from paraset.compat.points import cosines, points_of
from paraset.encoding.encoder import Calibration
from paraset.encoding.readings import Readings
from paraset.errors import ParasetError
from paraset.formats.vectors import unit
from paraset.instances import Instance
from paraset.senses.entry import Entry
from paraset.senses.fingerprints import remembered
from paraset.senses.inventory import Inventory
from paraset.senses.placement import Placement, WordSenses, nearest_subsenses, parents_of
from paraset.senses.space import OF_SUBSTITUTES
from paraset.senses.tagging import named_places

BLOCK_USES = 5000
SIZE_WEIGHT = 0.02
TEMPERATURE = 0.08
CONFIDENCE_WEIGHTS_WITHOUT_HEAD = (-1.02, 5.44, 0.17, 2.17, -3.23, -0.95)


def _cosines(readings: Sequence[Readings], entry: Entry, inventory: Inventory, head: Head | None) -> list[np.ndarray]:
    """To the senses, and to the subsenses."""
    levels = [as_points([sense.centroid for sense in senses]) for senses in (entry.senses, entry.subsenses)]
    parts = []
    for first in range(0, len(readings[0]), BLOCK_USES):
        points = points_of([one.take(slice(first, first + BLOCK_USES)) for one in readings], inventory.settings, head)
        if [block.states.shape[1] for block in levels[0]] != [block.states.shape[1] for block in points]:
            raise ParasetError("the inventory was made with another model")
        parts.append([cosines(points, level) for level in levels])
    return [np.vstack(level) for level in zip(*parts, strict=True)]


def _confidences(to_senses: np.ndarray, own: np.ndarray, entry: Entry, head: Head | None) -> np.ndarray:
    rows = np.arange(len(own))
    sizes = np.maximum([sense.size for sense in entry.senses], 1)
    thresholds = np.array([sense.threshold for sense in entry.senses])
    leads = np.exp(log_softmax((to_senses + SIZE_WEIGHT * np.log(sizes)) / TEMPERATURE, axis=1)[rows, own])
    columns = [
        np.ones(len(own)),
        to_senses[rows, own],
        thresholds[own],
        leads,
        sizes[own] / sizes.sum(),
        1 / sizes[own],
    ]
    weights = head.confidence_weights if head else np.array(CONFIDENCE_WEIGHTS_WITHOUT_HEAD)
    return np.asarray(expit(np.stack(columns, axis=1) @ weights))


def tag_as_before(
    uses: Sequence[Instance], readings: Sequence[Readings], inventory: Inventory, head: Head | None
) -> WordSenses:
    entry = inventory.entries[uses[0].lexelt]
    to_senses, to_subsenses = _cosines(readings, entry, inventory, head)
    # The first rule gave a sense's size no weight.
    sizes = [sense.size if inventory.tagging > 1 else 1 for sense in entry.senses]
    senses = (to_senses + SIZE_WEIGHT * np.log(np.maximum(sizes, 1))).argmax(1)
    subsenses = nearest_subsenses(to_subsenses, entry, senses)
    given = remembered(entry.given, uses)
    for row, subsense in named_places(entry, remembered(entry.exceptions, uses) | given).items():
        subsenses[row] = subsense
    senses = parents_of(entry)[subsenses]
    if inventory.tagging == 1:
        confidences = softmax(to_senses / inventory.settings.softness, axis=1).max(1)
    else:
        confidences = _confidences(to_senses, senses, entry, head)
    fits = to_senses[np.arange(len(uses)), senses] >= np.array([sense.threshold for sense in entry.senses])[senses]
    return WordSenses(entry, Placement(to_senses, to_subsenses, senses, subsenses, confidences, fits), given)


@dataclass
class OldSpace:
    """Its vectors serve only to measure change."""

    head: Head | None
    calibration: Calibration = OF_SUBSTITUTES

    def vectors(self, readings: Sequence[Readings]) -> np.ndarray:
        return self.head.embed(readings[0].layers) if self.head else unit(readings[0].states.astype(np.float32))
