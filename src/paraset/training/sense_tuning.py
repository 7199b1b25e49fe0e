"""Choosing the clustering settings of `paraset` on development data."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, replace
from typing import Any

from paraset.evaluation.report.markdown import number, table
from paraset.evaluation.scoring.natural import natural_statistics
from paraset.evaluation.scoring.wsi import random_splits, wsi_statistics
from paraset.instances import Key
from paraset.senses.head import Head
from paraset.senses.induction import SenseKeys, induce_keys
from paraset.settings import Senses
from paraset.training.labelled_readings import LabelledReadings

SENSE_DEVELOPMENT = ("noad-dev", "noad-homonyms", "noad-ambiguous", "semcor-natural")
# One setting at a time, in this order.
GRID: dict[str, tuple[Any, ...]] = {
    "probability_cut": (0.35, 0.38, 0.41, 0.44),
    "subsense_weight": (0.0, 0.3, 0.5),
    "subsense_cut": (0.75, 0.8, 0.85),
    "max_senses": (5, 6, 7),
    "sharpness": (0.4, 0.6, 0.8),
    "form_discount": (0.0, 0.1),
    "agreement": (0.3, 0.4, 0.5),
    "merge_similarity": (0.85, 0.9, 0.95),
}
NEVER = 2.0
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


class Development(LabelledReadings):
    """Labelled readings on which settings are measured."""

    def _keys(self, dataset: str, models: Sequence[str], settings: Senses, head: Head | None) -> SenseKeys:
        senses: Key = {}
        subsenses: Key = {}
        for (name, shard), uses in self._instances.items():
            if name == dataset:
                keys = induce_keys(uses, [self._readings[name, model, shard] for model in models], settings, head)
                senses |= keys.senses
                subsenses |= keys.subsenses
        return SenseKeys(senses, subsenses)

    def measure(self, models: Sequence[str], settings: Senses, head: Head | None) -> dict[str, float]:
        """The figures of COLUMNS."""

        def of_senses(dataset: str) -> dict[str, float]:
            # Senses do not depend on the consensus, which is the slow part.
            key = self._keys(dataset, models, replace(settings, resamples=0), head).senses
            return natural_statistics(key, self._gold[dataset]).scores()

        natural = of_senses("noad-dev")
        gold = self._gold["noad-ambiguous"]
        subsenses = self._keys("noad-ambiguous", models, settings, head).subsenses
        fine = wsi_statistics(subsenses, gold, random_splits(gold, seed=0)).scores()
        return {
            "b_cubed": natural["b_cubed"],
            "ari": natural.get("ari_several_senses", 0.0),
            "one_sense": natural.get("one_sense_kept", 0.0),
            "homonyms": of_senses("noad-homonyms")["ari"],
            "semcor": of_senses("semcor-natural")["b_cubed"],
            "uavg": fine["uavg"],
            "sr": fine["sr"],
        }


def _quality(scores: Mapping[str, float]) -> float:
    """ARI and the one-sense rate move five times as much as the other figures, and so weigh a fifth."""
    steady = scores["b_cubed"] + scores["semcor"] + scores["uavg"] + scores["sr"]
    return steady + (scores["ari"] + scores["one_sense"] + scores["homonyms"]) / 5


def tune_senses(
    data: Development, models: Sequence[str], start: Senses, head: Head | None
) -> tuple[Senses, list[dict[str, Any]]]:
    """Searches from `start`, and returns the choice and every trial."""
    trials: dict[Senses, dict[str, Any]] = {}

    def quality(settings: Senses) -> float:
        if settings not in trials:
            scores = data.measure(models, settings, head)
            trials[settings] = {**asdict(settings), **scores, "quality": _quality(scores)}
        return float(trials[settings]["quality"])

    chosen = start
    for name, values in (GRID if head else {"cosine_cut": (0.2, 0.23, 0.26, 0.3), **GRID}).items():
        best = max((replace(chosen, **{name: value}) for value in values), key=quality)
        if quality(best) > quality(chosen) + LEAST_GAIN:
            chosen = best
    return chosen, list(trials.values())


def _variants(settings: Senses, head: Head | None) -> Iterator[tuple[str, Senses, Head | None]]:
    yield "as set", settings, head
    yield "no head", settings, None
    changes: dict[str, dict[str, Any]] = {
        "granularity 0.3": {"granularity": 0.3},
        "granularity 0.7": {"granularity": 0.7},
        "subsenses from substitutes alone": {"subsense_weight": 0.0},
        "no second look at homonyms": {"homonym_cut": 0.001, "homonym_ratio": 0.001},
        "no discount for the same form": {"form_discount": 0.0},
        "one tree and no consensus": {"resamples": 0},
        "no merging of like subsenses": {
            "merge_similarity": NEVER,
            "one_sense_similarity": NEVER,
            "subsense_cut": 0.999,
        },
        "one cluster": {"max_senses": 1},
    }
    for name, change in changes.items():
        yield name, replace(settings, **change), head


def sense_ablation(data: Development, models: Sequence[str], settings: Senses, head: Head | None) -> list[str]:
    """A Markdown table of what each part of the method adds."""
    rows = (
        [name, *map(number, data.measure(models, variant, its_head).values())]
        for name, variant, its_head in _variants(settings, head)
    )
    return table(["", *COLUMNS.values()], rows, "The head's pair network was fitted on the `noad` words here.")
