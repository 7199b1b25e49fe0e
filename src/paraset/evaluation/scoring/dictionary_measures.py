"""Measures for a key whose senses are a dictionary's ids, new ids for missing senses, and `none`. All are 0 to 1."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Set
from statistics import fmean

import numpy as np

from paraset.evaluation.scoring.statistics import Statistics, Totals, harmonic_mean
from paraset.evaluation.scoring.wsi import first_label
from paraset.formats.truth import Truth
from paraset.instances import Key
from paraset.senses.agreement import adjusted_rand_index, counts_table
from paraset.senses.entry import NO_SENSE

FEWEST_MISSING_USES = 5
FEWEST_USES_THAT_SHOW_A_SENSE = 3

Pairs = list[tuple[str, str]]
"""The gold sense and the answer of each of a word's uses."""
Ratios = dict[str, tuple[float, float]]
"""One word's credit and weight in each measure."""


def _share(outcomes: Iterable[float]) -> tuple[float, float]:
    credits = list(outcomes)
    return sum(credits), len(credits)


def _wsd_ratios(key: Key, truth: Truth, lexelt: str, unseen: Set[str]) -> Ratios:
    """As the scorer of Raganato and others (2017): several answers share a use's credit, whatever their weights."""
    gold = truth.senses[lexelt]
    answers = {id: labels.keys() - {NO_SENSE} for id, labels in key.get(lexelt, {}).items() if id in gold}
    credits = {id: len(senses & gold[id].keys()) / len(senses) for id, senses in answers.items() if senses}
    return {
        "precision": _share(credits.values()),
        "recall": _share(credits.get(id, 0) for id in gold),
        "recall_unseen": _share(credits.get(id, 0) for id in gold if id in unseen),
    }


def _with_f1(totals: Totals) -> Totals:
    return {"f1": harmonic_mean(np.nan_to_num(totals["precision"]), totals["recall"]), **totals}


def _pairs(key: Key, truth: Truth, lexelt: str) -> Pairs:
    """A subsense counts as its sense, and an unanswered use as `none`."""
    senses = truth.listed_senses.get(lexelt, {})
    pairs = []
    for id, labels in truth.senses[lexelt].items():
        gold = first_label(labels)
        answer = first_label(key.get(lexelt, {}).get(id) or {NO_SENSE: 1.0})
        pairs.append((senses.get(gold, gold), senses.get(answer, answer)))
    return pairs


def _ari(pairs: Pairs) -> float:
    return adjusted_rand_index(counts_table([gold for gold, _ in pairs], [answer for _, answer in pairs]))


def _macro_f1(pairs: Pairs, listed: Set[str]) -> float:
    """Over the uses of listed senses. All other answers are one more class, which can only score 0."""
    old = [(gold, answer if answer in listed else NO_SENSE) for gold, answer in pairs if gold in listed]
    if not old:
        return float(all(answer not in listed for _, answer in pairs))
    mentions = Counter(sense for pair in old for sense in pair)
    return fmean(2 * old.count((sense, sense)) / count for sense, count in mentions.items())


def _axolotl_ratios(pairs: Pairs, listed: Set[str]) -> Ratios:
    """As the scorer of AXOLOTL-24's first subtask (Fedorova and others 2024): means over words."""
    return {"ari": (_ari(pairs), 1), "f1": (_macro_f1(pairs, listed), 1) if listed else (0, 0)}


def _missing_ratios(pairs: Pairs, listed: Set[str]) -> Ratios:
    """A new sense finds a missing one if most of its uses, and at least three, have it. A repeat counts as wrong."""
    known = {*listed, NO_SENSE}
    missing = Counter(gold for gold, _ in pairs if gold not in known)
    reported = Counter(answer for _, answer in pairs if answer not in known)
    found = {
        gold
        for (gold, answer), count in Counter(pairs).items()
        if gold in missing and answer in reported
        if count >= FEWEST_USES_THAT_SHOW_A_SENSE and count > reported[answer] / 2
    }
    return {
        "missing_recall": _share(sense in found for sense, count in missing.items() if count >= FEWEST_MISSING_USES),
        "missing_precision": (len(found), len(reported)),
    }


def _check_ratios(pairs: Pairs, listed: Set[str], false_sense: str | None) -> Ratios:
    """A sense is called unattested if no use gets it."""
    counts = Counter(gold for gold, _ in pairs)
    commonest = max(counts, key=counts.__getitem__)
    answered = {answer for _, answer in pairs}
    of_listed = [(gold, answer) for gold, answer in pairs if gold in listed]
    return {
        "accuracy": _share(gold == answer for gold, answer in of_listed),
        "accuracy_rarer": _share(gold == answer for gold, answer in of_listed if gold != commonest),
        "ari": (_ari(pairs), 1),
        **_missing_ratios(pairs, listed),
        "false_unattested": (false_sense not in answered, 1) if false_sense else (0, 0),
        "unused_unattested": _share(sense not in answered for sense in listed - {*counts, false_sense}),
        "used_attested": _share(sense in answered for sense in listed & counts.keys()),
    }


def dictionary_statistics(key: Key, truth: Truth) -> Statistics:
    """Score a key by the measures that `truth` names. The items are words."""
    lexelts = sorted(truth.senses)
    unseen = set(truth.unseen_ids)
    rows: dict[str, list[tuple[float, float]]] = defaultdict(list)
    for lexelt in lexelts:
        listed = set(truth.listed_senses.get(lexelt, {}).values())
        if truth.measures == "wsd":
            ratios = _wsd_ratios(key, truth, lexelt, unseen)
        elif truth.measures == "axolotl":
            ratios = _axolotl_ratios(_pairs(key, truth, lexelt), listed)
        else:
            ratios = _check_ratios(_pairs(key, truth, lexelt), listed, truth.false_senses.get(lexelt))
        for name, ratio in ratios.items():
            rows[name].append(ratio)
    arrays = {name: np.array(pairs, float) for name, pairs in rows.items()}
    return Statistics(lexelts, arrays, _with_f1 if truth.measures == "wsd" else dict)
