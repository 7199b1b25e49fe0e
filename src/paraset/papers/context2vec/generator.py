"""Substitutes from context2vec: the positive cosine to the slot's vector, times that to the target's embedding."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np
import torch

from paraset.encoding.device import choose_device
from paraset.formats.vectors import unit
from paraset.instances import Instance
from paraset.language.base import load_language
from paraset.papers.context2vec.network import MOST_WORDS, UNKNOWN, load_model
from paraset.papers.vocabulary import Vocabulary
from paraset.substitutes.generator import Resources, Substitutes

CHUNK_INSTANCES = 512


class Context2VecGenerator:
    """Reads each instance's sentence from `extra["tokens"]`, and the target's index from `extra["place"]`."""

    def __init__(self, resources: Resources) -> None:
        self._device = choose_device(resources.device)
        network, self._targets = load_model(resources.model)
        self._network = network.to(self._device)
        self._words = unit(self._targets.matrix)
        self._vocabulary = Vocabulary(self._targets, load_language(resources.language))

    @torch.inference_mode()
    def _slots(self, instances: Sequence[Instance]) -> np.ndarray:
        """The unit vector of each target's slot. Sentences of one length run together."""
        by_length = defaultdict(list)
        for index, use in enumerate(instances):
            first = max(0, use.extra["place"] - MOST_WORDS // 2)
            ids = [
                self._targets.rows.get(token.lower(), UNKNOWN)
                for token in use.extra["tokens"][first : first + MOST_WORDS]
            ]
            by_length[len(ids)].append((index, use.extra["place"] - first, ids))
        slots = np.zeros((len(instances), self._words.shape[1]), np.float32)
        for batch in by_length.values():
            indices, places, sentences = map(list, zip(*batch, strict=True))
            every_slot = self._network(torch.tensor(sentences, device=self._device))
            slots[indices] = every_slot[range(len(batch)), places].cpu().numpy()
        return unit(slots)

    def _target_vector(self, use: Instance) -> np.ndarray:
        row = self._vocabulary.target_row(use)
        # A target that is unknown has a cosine of 0 with every word, which leaves the context to decide.
        return np.zeros_like(self._words[0]) if row is None else self._words[row]

    def generate(self, instances: Sequence[Instance], top: int) -> Iterator[Substitutes]:
        for first in range(0, len(instances), CHUNK_INSTANCES):
            chunk = instances[first : first + CHUNK_INSTANCES]
            targets = np.array([self._target_vector(use) for use in chunk])
            scores = (self._slots(chunk) @ self._words.T + 1) * (targets @ self._words.T + 1) / 4
            yield from (self._vocabulary.substitutes(use, row, top) for use, row in zip(chunk, scores, strict=True))


def load(resources: Resources) -> Context2VecGenerator:
    return Context2VecGenerator(resources)
