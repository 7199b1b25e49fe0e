"""Uses, vectors and readings with senses that the tests plant in them."""

import numpy as np

from paraset.encoding.encoder import Calibration, Logistic
from paraset.encoding.readings import Readings
from paraset.formats.vectors import unit
from paraset.instances import Instance
from paraset.senses.space import SubstituteSpace
from paraset.senses.word_uses import Kind, WordUses

CALIBRATION = Calibration(Logistic(0.4, 8), Logistic(0.4, 8))


def blobs(truth, noise=0.15, seed=0):
    return unit(np.eye(12)[truth] + np.random.default_rng(seed).normal(0, noise, (len(truth), 12)))


def readings_of(truth, shades=None, seed=0):
    """Each sense has 20 substitutes of its own; a use with a shade has six more, which that shade shares."""
    generator = np.random.default_rng(seed)
    substitutes = np.array([20 * sense + generator.permutation(20)[:16] for sense in truth])
    if shades is not None:
        substitutes = np.hstack([substitutes, 240 + 6 * np.array(shades)[:, None] + np.arange(6)])
    lemmas = np.array([f"sense{number // 20}word{number % 20}" for number in range(300)])
    layers = np.stack([blobs(truth, 0.05, seed + layer) for layer in range(4)], 1)
    logits = -generator.random(substitutes.shape)
    vectors = blobs(truth, 0.08, seed)
    if shades is not None:
        vectors = unit(vectors + 0.5 * np.eye(12)[9 + np.array(shades)])
    pieces, pos = np.ones(len(truth), int), np.full(len(truth), "n")
    return Readings(lemmas, substitutes, logits, layers[:, 0], layers, pieces, pos, vectors.astype(np.float32))


def spelt(number):
    """Lines that differ only in figures are near-duplicates."""
    return "".join("abcdefghij"[int(digit)] for digit in str(number))


def uses_of(truth, word="bank"):
    return [
        Instance(str(number), word, "n", f"the {word} {spelt(number)}", 4, 4 + len(word), gold={str(sense): 1.0})
        for number, sense in enumerate(truth)
    ]


def word_of(truth, readings=None, uses=None, kinds=None, weights=None, encoder=True):
    readings, uses = readings or readings_of(truth), uses or uses_of(truth)
    space = SubstituteSpace(0.6)
    return WordUses(
        uses,
        readings.vectors if encoder else space.vectors([readings]),
        CALIBRATION if encoder else space.calibration,
        lambda rows: [readings.take(list(rows))],
        True,
        kinds or [Kind("n")] * len(uses),
        np.ones(len(uses)) if weights is None else np.array(weights, float),
        np.ones(len(uses), bool),
    )


def same_partition(labels, truth):
    return len(set(zip(labels, truth, strict=True))) == len(set(labels)) == len(set(truth))
