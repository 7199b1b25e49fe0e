"""The instance similarities of Alagić, Šnajder and Padó (2018): positive cosines of mean word vectors."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import numpy as np

from paraset.errors import ParasetError
from paraset.formats.lexsub_files import Gold
from paraset.formats.vectors import Vectors, unit
from paraset.instances import Instance, by_lexelt
from paraset.language.base import Language
from paraset.papers.alagic.parasets import clean_paraset
from paraset.sampling import sample_uses
from paraset.settings import Similarity
from paraset.substitutes.generator import Substitutes

STOP_WORDS = "corpora/stopwords/english"

Bags = Mapping[str, Sequence[str]]
"""Instance id, then the words or phrases that stand for it."""


def context_bags(instances: Iterable[Instance], nltk_data: Path) -> Bags:
    """The content words of the whole text, target included."""
    from nltk.tokenize import word_tokenize

    stop_words = set((nltk_data / STOP_WORDS).read_text(encoding="utf-8").split())

    def content_words(text: str) -> list[str]:
        # Without sentence splitting, a full stop inside the text stays on its word.
        tokens = (token.rstrip(".") for token in word_tokenize(text.lower(), preserve_line=True))
        return [token for token in tokens if token not in stop_words and any(map(str.isalpha, token))]

    return {instance.id: content_words(instance.text) for instance in instances}


def paraset_bags(
    instances: Iterable[Instance], substitutes: Mapping[str, Substitutes], language: Language, size: int
) -> Bags:
    return {use.id: clean_paraset(substitutes[use.id].proposed, use.pos, language)[:size] for use in instances}


def gold_bags(instances: Iterable[Instance], gold: Gold, language: Language) -> Bags:
    if not gold:
        raise ParasetError("this dataset has no gold substitutes; give it a gold_substitutes table")
    return {use.id: clean_paraset((word for word, _ in gold.get(use.id, [])), use.pos, language) for use in instances}


def phrase_vector(phrase: str, vectors: Vectors) -> np.ndarray | None:
    rows = [vectors.rows[word] for word in phrase.split() if word in vectors.rows]
    return vectors.matrix[rows].mean(0) if rows else None


def embed(bags: Sequence[Sequence[str]], vectors: Vectors) -> np.ndarray:
    """Unit mean vectors. A phrase counts as the mean of its words; a bag with no known word is all zeros."""
    phrases = {phrase: phrase_vector(phrase, vectors) for phrase in {phrase for bag in bags for phrase in bag}}
    sums = np.zeros((len(bags), vectors.matrix.shape[1]), np.float32)
    for row, bag in enumerate(bags):
        sums[row] = sum(vector for phrase in bag if (vector := phrases[phrase]) is not None)
    return unit(sums)


def sample_first(uses: Sequence[Instance], size: int) -> list[Instance]:
    """One word's uses in the order of their matrix's rows: the sample that is clustered, and then the others."""
    sampled = set(sample_uses(uses, size).tolist())
    return [uses[row] for row in sorted(range(len(uses)), key=lambda row: row not in sampled)]


def positive_cosines(points: np.ndarray, settings: Similarity) -> np.ndarray:
    """Every instance against the first `max_instances`."""
    cosines = points @ points[: settings.max_instances].copy().T
    np.fill_diagonal(cosines, 1)
    return np.clip(cosines if settings.positive_cosine == "clip" else (cosines + 1) / 2, 0, 1)


def similarity_matrices(
    instances: Iterable[Instance], bags: Bags, vectors: Vectors, settings: Similarity
) -> dict[str, np.ndarray]:
    matrices = {}
    for lexelt, uses in by_lexelt(instances).items():
        points = embed([bags[use.id] for use in sample_first(uses, settings.max_instances)], vectors)
        matrices[lexelt] = positive_cosines(points, settings)
    return matrices


def fuse(first: Mapping[str, np.ndarray], second: Mapping[str, np.ndarray]) -> dict[str, np.ndarray]:
    return {lexelt: (matrix + second[lexelt]) / 2 for lexelt, matrix in first.items()}
