"""SemEval-2010's measures (Manandhar and others 2010), as its official programs compute them."""

import random
from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np

from paraset.evaluation.scoring.statistics import Statistics, Totals, entropy, harmonic_mean
from paraset.instances import Key, Labels
from paraset.senses.agreement import counts_table

Split = tuple[Key, Key]
"""The gold key's mapping part and its test part."""


def first_label(labels: Labels) -> str:
    """The official programs take the label that is listed first, whatever its weight."""
    return next(iter(labels))


def contingency(gold: dict[str, Labels], system: dict[str, Labels]) -> np.ndarray:
    """Senses by clusters, each instance under its first label. Unanswered instances form one more cluster."""
    clusters = [first_label(system[id]) if id in system else " " for id in gold]
    return counts_table([first_label(labels) for labels in gold.values()], clusters)


def v_measure(table: np.ndarray) -> float:
    senses = entropy(table.sum(1))
    clusters = entropy(table.sum(0))
    shared = max(0.0, senses + clusters - entropy(table))
    return float(harmonic_mean(shared / senses if senses else 1.0, shared / clusters if clusters else 1.0))


def paired_f(table: np.ndarray) -> float:
    """A cluster or sense of one instance counts as one pair, of that instance with itself."""
    senses = table.sum(1)
    clusters = table.sum(0)
    common = (table * (table - 1) / 2).sum() + table[senses == 1][:, clusters == 1].sum()
    gold_pairs, system_pairs = (np.maximum(1, sizes * (sizes - 1) / 2).sum() for sizes in (senses, clusters))
    return float(2 * common / (gold_pairs + system_pairs))


def recalled(mapping: dict[str, Labels], test: dict[str, Labels], system: dict[str, Labels]) -> int:
    """How many test instances get a gold sense through the mapping of Agirre and Soroa (2007)."""
    votes: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    for id, senses in mapping.items():
        for cluster, weight in system.get(id, {}).items():
            for sense in senses:
                votes[cluster][sense] += weight / len(senses)
    sizes = {cluster: sum(senses.values()) or 1 for cluster, senses in votes.items()}
    correct = 0
    for id, senses in test.items():
        scores: dict[str, float] = defaultdict(float)
        for cluster, weight in system.get(id, {}).items():
            for sense, count in votes.get(cluster, {}).items():
                scores[sense] += weight * (count / sizes[cluster])
        if any(scores.values()):
            correct += max(sorted(scores), key=scores.__getitem__) in senses
    return correct


def random_splits(gold: Key, *, seed: int, count: int = 5, test_share: float = 0.2) -> list[Split]:
    """For datasets without official splits. A word with one instance has nothing to map, and is in neither part."""
    splits = []
    for number in range(count):
        mapping: Key = {}
        test: Key = {}
        for lexelt, labels in gold.items():
            ids = sorted(labels)
            random.Random(f"{seed} {number} {lexelt}").shuffle(ids)
            if len(ids) > 1:
                held = max(1, round(test_share * len(ids)))
                test[lexelt], mapping[lexelt] = ({id: labels[id] for id in part} for part in (ids[:held], ids[held:]))
        splits.append((mapping, test))
    return splits


def _with_uavg(totals: Totals) -> Totals:
    clusters = totals.pop("clusters")
    return {**totals, "uavg": np.sqrt(totals["v_measure"] * totals["paired_f"]), "clusters": clusters}


def wsi_statistics(system: Key, gold: Key, splits: Sequence[Split] = ()) -> Statistics:
    """Totals weigh each word by its instances; `sr` is the mean recall over `splits`."""
    lexelts = sorted(gold)
    test_sizes = Counter({number: sum(map(len, test.values())) for number, (_, test) in enumerate(splits)})
    rows: dict[str, list[tuple[float, float]]] = defaultdict(list)
    for lexelt in lexelts:
        answers = system.get(lexelt, {})
        size = len(gold[lexelt])
        credit = weight = 0.0
        for number, (mapping, test) in enumerate(splits):
            if lexelt in test:
                credit += recalled(mapping.get(lexelt, {}), test[lexelt], answers) / test_sizes[number]
                weight += len(test[lexelt]) / test_sizes[number]
        table = contingency(gold[lexelt], answers)
        rows["sr"].append((credit, weight))
        rows["v_measure"].append((size * v_measure(table), size))
        rows["paired_f"].append((size * paired_f(table), size))
        rows["clusters"].append((table.shape[1], 1))
    return Statistics(lexelts, {name: np.array(pairs, float) for name, pairs in rows.items()}, _with_uavg)
