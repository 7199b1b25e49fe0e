"""Scoring a dataset's systems: the rows of `scores.tsv` and of `comparisons.tsv`."""

from collections.abc import Collection, Iterator, Mapping
from itertools import combinations
from typing import Any

import numpy as np

from paraset.evaluation.scoring.dictionary_measures import dictionary_statistics
from paraset.evaluation.scoring.fuzzy import fuzzy_statistics
from paraset.evaluation.scoring.lexsub import lexsub_statistics
from paraset.evaluation.scoring.natural import natural_statistics
from paraset.evaluation.scoring.statistics import INTERVAL_NOTE, Statistics
from paraset.evaluation.scoring.wsi import first_label, random_splits, wsi_statistics
from paraset.formats.files import PathLike
from paraset.formats.lexsub_files import Answers
from paraset.formats.truth import Truth
from paraset.formats.tsv import write_tsv
from paraset.instances import Key, split_lexelt

COMPARISON_COLUMNS = ("system", "other", "measure", "difference", "low", "high", "p", "interval_note")
ScoreRow = dict[str, Any]


def _cluster_counts(key: Key, lexelts: list[str]) -> Statistics:
    counts = [len({first_label(labels) for labels in key.get(word, {}).values()}) for word in lexelts]
    return Statistics(lexelts, {"clusters": np.array([(count, 1) for count in counts], float)})


def semeval2010_statistics(key: Key, truth: Truth, seed: int) -> Statistics:
    """Supervised recall takes the official splits, or else seeded ones. Without gold, only the number of clusters."""
    if not truth.senses:
        return _cluster_counts(key, sorted(key))
    return wsi_statistics(key, truth.senses, truth.splits or random_splits(truth.senses, seed=seed))


def sense_statistics(
    key: Key, truth: Truth, *, graded: bool, seed: int, of_several_pieces: Collection[str] = ()
) -> Statistics:
    """A dictionary's own measures, or SemEval-2013's for graded gold, or else SemEval-2010's with B-cubed and ARI."""
    if truth.listed_senses and truth.senses:
        return dictionary_statistics(key, truth)
    if graded and truth.senses:
        return fuzzy_statistics(key, truth.senses).joined(_cluster_counts(key, sorted(truth.senses)))
    statistics = semeval2010_statistics(key, truth, seed)
    if not truth.senses:
        return statistics
    return statistics.joined(natural_statistics(key, truth.senses, of_several_pieces=of_several_pieces))


def substitution_statistics(answers: Mapping[str, Answers], truth: Truth) -> Statistics:
    """As in the paper, GAP is over all instances and the rest over the test split; `gap_test` is too."""
    gold = truth.substitutes
    development = set(truth.development_ids)
    in_test = np.array([[id not in development] for id in gold])
    gap, best, oot = (lexsub_statistics(answers[task], gold, task).ratios for task in ("gap", "best", "oot"))
    on_test = {name: ratios * in_test for name, ratios in {**best, **oot, "gap_test": gap["gap"]}.items()}
    return Statistics(list(gold), {**gap, **on_test})


def _interval_note(row: ScoreRow) -> ScoreRow:
    lacks_figure = any(isinstance(cell, float) and np.isnan(cell) for cell in row.values())
    return {"interval_note": INTERVAL_NOTE if lacks_figure else ""}


def _score_rows(statistics: Statistics, pos_of: Mapping[str, str], *, samples: int, seed: int) -> Iterator[ScoreRow]:
    """One for all items, and one for each POS. `pos_of` is for items that are no lexelts."""
    tags = [pos_of.get(item) or split_lexelt(item)[1] for item in statistics.items]
    for pos in ("all", *(tag for tag in "nvar" if tag in tags)):
        part = statistics.only([pos in ("all", tag) for tag in tags])
        row: ScoreRow = {"pos": pos, **part.scores()}
        for name, (low, high) in part.intervals(samples=samples, seed=seed).items():
            row |= {f"{name}_low": low, f"{name}_high": high}
        yield row


def _comparison_rows(systems: Mapping[str, Statistics], *, samples: int, seed: int) -> Iterator[ScoreRow]:
    """Every pair of systems on every measure: `system` less `other`."""
    for other, system in combinations(systems, 2):
        for measure, result in systems[system].compare(systems[other], samples=samples, seed=seed).items():
            yield {"system": system, "other": other, "measure": measure, **result, **_interval_note(result)}


def write_scores(
    paths: Mapping[str, PathLike],
    systems: Mapping[str, Statistics],
    *,
    notes: Mapping[str, ScoreRow],
    totals: Mapping[str, ScoreRow],
    pos_of: Mapping[str, str],
    **bootstrap: int,
) -> None:
    """Write the files `scores` and `comparisons` of `paths`.

    A system's `notes` go on each of its rows, and its `totals`, scores that are no mean over items, on the row `all`.
    """
    rows = []
    for name, statistics in systems.items():
        for row in _score_rows(statistics, pos_of, **bootstrap):
            overall = totals.get(name, {}) if row["pos"] == "all" else {}
            rows.append({"system": name, **row, **overall, **notes[name], **_interval_note(row | overall)})
    note_columns = [*next(iter(notes.values())), "interval_note"]
    score_columns = dict.fromkeys(column for row in rows for column in row if column not in note_columns)
    write_tsv(paths["scores"], rows, [*score_columns, *note_columns])
    write_tsv(paths["comparisons"], _comparison_rows(systems, **bootstrap), COMPARISON_COLUMNS)
