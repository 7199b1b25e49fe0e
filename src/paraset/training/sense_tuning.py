"""Choosing the clustering settings of `paraset` on development data."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from paraset.core import Paraset
from paraset.encoding.readings import read_readings
from paraset.evaluation.report.markdown import number, table
from paraset.evaluation.scoring.natural import natural_statistics
from paraset.evaluation.scoring.wsi import random_splits, wsi_statistics
from paraset.formats.json_lines import read_instances
from paraset.formats.truth import read_truth
from paraset.senses.keys import SenseKeys
from paraset.settings import Senses

# One setting at a time, in this order.
GRID: dict[str, tuple[Any, ...]] = {
    "sense_probability": (0.65, 0.68, 0.71),
    "subsense_probability": (0.77, 0.8, 0.83),
    "substitutes_weight": (0.2, 0.4, 0.6),
    "sharpness": (0.4, 0.6, 0.8),
}
# A smaller gain is noise on a few hundred words.
LEAST_GAIN = 0.003
COLUMNS = {
    "b_cubed": "noad B-cubed",
    "ari": "ARI",
    "one_sense": "one sense kept",
    "homonyms": "homonyms' ARI",
    "semcor": "SemCor B-cubed",
    "uavg": "subsenses' UAVG",
    "sr": "SR",
}


class Development:
    """Datasets with gold on which settings are measured, from the workflow's files under `results/{dataset}/`."""

    def __init__(
        self, instances: Sequence[str], truths: Sequence[str], readings: Sequence[str], first_model: str
    ) -> None:
        self._first_model = first_model
        self._instances = {(Path(path).parts[-3], Path(path).stem): read_instances(path) for path in instances}
        self._gold = {Path(path).parent.name: read_truth(path).senses for path in truths}
        self._readings = defaultdict(list)
        for path in readings:
            self._readings[Path(path).parts[-4], Path(path).stem].append(read_readings(path))

    def _keys(self, dataset: str, settings: Senses) -> SenseKeys:
        core = Paraset(self._first_model, settings={"senses": settings})
        keys = SenseKeys()
        for (name, shard), uses in self._instances.items():
            if name == dataset:
                of_shard = core.keys(uses, self._readings[name, shard])
                keys.senses |= of_shard.senses
                keys.subsenses |= of_shard.subsenses
        return keys

    def measure(self, settings: Senses) -> dict[str, float]:
        """The figures of COLUMNS."""

        def of_senses(dataset: str) -> dict[str, float]:
            return natural_statistics(self._keys(dataset, settings).senses, self._gold[dataset]).scores()

        natural = of_senses("noad-dev")
        gold = self._gold["noad-ambiguous"]
        subsenses = self._keys("noad-ambiguous", settings).subsenses
        fine = wsi_statistics(subsenses, gold, random_splits(gold, seed=0)).scores()
        return {
            "b_cubed": natural["b_cubed"],
            "ari": natural.get("ari_several_senses", 0.0),
            "one_sense": natural.get("one_sense_kept", 0.0),
            "homonyms": of_senses("homonyms")["ari"],
            "semcor": of_senses("semcor-natural")["b_cubed"],
            "uavg": fine["uavg"],
            "sr": fine["sr"],
        }


def _quality(scores: Mapping[str, float]) -> float:
    """ARI and the one-sense rate move five times as much as the other figures, and so weigh a fifth."""
    steady = scores["b_cubed"] + scores["semcor"] + scores["uavg"] + scores["sr"]
    return steady + (scores["ari"] + scores["one_sense"] + scores["homonyms"]) / 5


def tune_senses(data: Development, start: Senses) -> tuple[Senses, list[dict[str, Any]]]:
    """Searches from `start`, and returns the choice and every trial."""
    trials: dict[Senses, dict[str, Any]] = {}

    def quality(settings: Senses) -> float:
        if settings not in trials:
            scores = data.measure(settings)
            trials[settings] = {**asdict(settings), **scores, "quality": _quality(scores)}
        return float(trials[settings]["quality"])

    chosen = start
    for name, values in GRID.items():
        best = max((replace(chosen, **{name: value}) for value in values), key=quality)
        if quality(best) > quality(chosen) + LEAST_GAIN:
            chosen = best
    return chosen, list(trials.values())


def sense_ablation(data: Development, settings: Senses) -> list[str]:
    """A Markdown table of what each part of the method adds."""
    changes: dict[str, dict[str, Any]] = {
        "as set": {},
        "no encoder": {"head": "none"},
        "granularity 0.3": {"granularity": 0.3},
        "granularity 0.7": {"granularity": 0.7},
        "the encoder alone": {"substitutes_weight": 0.0},
        "one cluster": {"max_senses": 1},
    }
    rows = (
        [name, *map(number, data.measure(replace(settings, **change)).values())] for name, change in changes.items()
    )
    return table(
        ["", *COLUMNS.values()], rows, "The encoder was not trained on these words, but they stopped its training."
    )
