"""What a head is trained on. It stands apart from the tuning, so that a scorer's fix retrains no head."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from paraset.encoding.readings import read_readings
from paraset.formats.json_lines import read_instances
from paraset.formats.truth import read_truth
from paraset.training.same_sense import Word, words_with_gold


class LabelledReadings:
    """Datasets with gold, from the workflow's files under `results/{dataset}/`."""

    def __init__(self, instances: Sequence[str], truths: Sequence[str], readings: Sequence[str]) -> None:
        self._instances = {(Path(path).parts[-3], Path(path).stem): read_instances(path) for path in instances}
        self._readings = {(*Path(path).parts[-4:-1:2], Path(path).stem): read_readings(path) for path in readings}
        self._gold = {Path(path).parent.name: read_truth(path).senses for path in truths}

    def parts(self, model: str) -> dict[str, list[Word]]:
        """Each dataset's words as `model` read them, for training its head."""
        parts: dict[str, list[Word]] = {dataset: [] for dataset in self._gold}
        for (dataset, shard), uses in self._instances.items():
            labelled = [replace(use, gold=self._gold[dataset][use.lexelt][use.id]) for use in uses]
            parts[dataset] += words_with_gold(labelled, self._readings[dataset, model, shard])
        return parts
