"""The development parts of `noad` and SemCor, each as a dataset."""

from collections.abc import Collection
from pathlib import Path

from paraset.evaluation.datasets.dataset import Dataset
from paraset.evaluation.datasets.training import training_datasets


def load_training_part(noad: Path, nltk_data: Path, part: str, test_lemmas: Collection[str]) -> Dataset:
    return training_datasets(noad, nltk_data, set(test_lemmas))[part]
