"""The substitutability measures of Melamud, Levy and Dagan (2015), over word and context embeddings."""

from collections.abc import Iterator, Sequence

import numpy as np

from paraset.formats.vectors import Vectors, load_vectors, unit
from paraset.instances import Instance
from paraset.language.base import Language, load_language
from paraset.papers.vocabulary import Vocabulary
from paraset.substitutes.generator import Resources, Substitutes

BATCH_SCORES = 2**22


class EmbeddingGenerator:
    """Reads each instance's contexts from `extra["contexts"]`.

    Contexts outside the vocabulary are dropped; with none left every measure is Base.
    """

    def __init__(self, words: Vectors, contexts: Vectors, measure: str, language: Language) -> None:
        self._words = unit(words.matrix)
        self._contexts = contexts
        self._measure = measure
        self._vocabulary = Vocabulary(words, language)

    def scores(self, instances: Sequence[Instance]) -> list[np.ndarray | None]:
        """Scores every word for each instance, or gives None where neither its target nor a context is known.

        Each measure is a weighted mean of cosines, or the same geometric mean of positive cosines.
        """
        vectors: list[np.ndarray] = []
        shares: list[list[int]] = []
        for instance in instances:
            target = self._vocabulary.target_row(instance)
            names = [] if self._measure == "base" else instance.extra["contexts"]
            known = [self._contexts.rows[name] for name in names if name in self._contexts.rows]
            target_weight = max(1, len(known)) if self._measure.startswith("bal") else 1
            weights = [1] * len(known)
            if target is not None:
                vectors.append(self._words[target])
                weights.insert(0, target_weight)
            vectors.extend(unit(self._contexts.matrix[known]))
            shares.append(weights)
        if not vectors:
            return [None] * len(instances)
        means = np.zeros((len(instances), len(vectors)), np.float32)
        owners = np.repeat(np.arange(len(instances)), [len(weights) for weights in shares])
        means[owners, np.arange(len(vectors))] = [weight / sum(weights) for weights in shares for weight in weights]
        if self._measure.endswith("mult"):
            positive = np.array(vectors) / 2 @ self._words.T
            positive += 0.5 + 1e-6
            scores = np.exp(means @ np.log(positive, out=positive))
        else:
            scores = means @ np.array(vectors) @ self._words.T
        return [row if weights else None for row, weights in zip(scores, shares, strict=True)]

    def generate(self, instances: Sequence[Instance], top: int) -> Iterator[Substitutes]:
        size = min(128, max(16, BATCH_SCORES // len(self._words)))
        for first in range(0, len(instances), size):
            batch = instances[first : first + size]
            for instance, scores in zip(batch, self.scores(batch), strict=True):
                yield self._vocabulary.substitutes(instance, scores, top)


def load(resources: Resources, *, measure: str) -> EmbeddingGenerator:
    words = load_vectors(resources.model, "words")
    contexts = load_vectors(resources.model, "contexts")
    return EmbeddingGenerator(words, contexts, measure, load_language(resources.language))
