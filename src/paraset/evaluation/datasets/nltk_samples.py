"""The datasets that are drawn from NLTK's data: samples of SemCor, and Senseval's four words."""

from pathlib import Path
from typing import Any

from paraset.corpus.senseval_xml import read_senseval
from paraset.evaluation.datasets.dataset import Dataset, some_of
from paraset.evaluation.datasets.semcor import sample_semcor
from paraset.evaluation.datasets.wordnet_extracts import oracle_substitutes


def load_starter(nltk_data: Path, sample: dict[str, Any]) -> Dataset:
    """A sample of SemCor, with the other words of each use's WordNet sense as its gold substitutes."""
    uses = sample_semcor(nltk_data, **sample)
    return Dataset(uses, substitutes=oracle_substitutes(uses, nltk_data))


def load_semcor_sample(nltk_data: Path, sample: dict[str, Any], one_sense: bool = False) -> Dataset:
    return Dataset(sample_semcor(nltk_data, **sample, one_sense=one_sense))


def load_senseval(nltk_data: Path, instances: int | None = None) -> Dataset:
    """hard, interest, line and serve, with at most `instances` uses of each."""
    chosen = []
    for path in sorted((nltk_data / "corpora/senseval").glob("*.pos")):
        uses = list(read_senseval(path, errors="replace"))
        # NLTK's own ids repeat.
        for number, use in enumerate(uses, 1):
            use.id = f"{use.lexelt}.{number}"
        chosen += some_of(uses, instances)
    return Dataset(chosen)
