"""Measures for senses at their natural frequencies, where most words have one sense or one that dominates."""

from collections import defaultdict
from collections.abc import Collection

import numpy as np

from paraset.evaluation.scoring.statistics import Statistics
from paraset.evaluation.scoring.wsi import contingency
from paraset.instances import Key
from paraset.senses.agreement import adjusted_rand_index, b_cubed


def natural_statistics(system: Key, gold: Key, *, of_several_pieces: Collection[str] = ()) -> Statistics:
    """Score a key; `natural_statistics(key, gold_key(uses)).scores()` gives the totals.

    - `b_cubed`: the F score of each word, weighted by its uses.
    - `ari`: the mean over words.
    - `ari_several_senses`: the same over the words with several gold senses.
    - `one_sense_kept`: the share of the words with one gold sense that get one.
    - `b_cubed_several_pieces`: `b_cubed` over the words in `of_several_pieces`.
    """
    lexelts = sorted(gold)
    rows: dict[str, list[tuple[float, float]]] = defaultdict(list)
    for lexelt in lexelts:
        table = contingency(gold[lexelt], system.get(lexelt, {}))
        senses, clusters = table.shape
        uses = table.sum()
        f_score = b_cubed(table)
        ari = adjusted_rand_index(table)
        rows["b_cubed"].append((uses * f_score, uses))
        rows["ari"].append((ari, 1))
        rows["ari_several_senses"].append((ari, 1) if senses > 1 else (0, 0))
        rows["one_sense_kept"].append((clusters == 1, 1) if senses == 1 else (0, 0))
        rows["b_cubed_several_pieces"].append((uses * f_score, uses) if lexelt in of_several_pieces else (0, 0))
    return Statistics(lexelts, {name: np.array(pairs, float) for name, pairs in rows.items()})
