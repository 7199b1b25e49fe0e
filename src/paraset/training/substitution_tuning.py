"""Fitting the weights of the masked model's evidence to the gold substitutes of development data."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax

from paraset.evaluation.report.markdown import number, table
from paraset.evaluation.scoring.lexsub import lexsub_statistics
from paraset.evaluation.scoring.swords import swords_statistics
from paraset.formats.lexsub_files import Answers, Gold
from paraset.instances import Instance
from paraset.substitutes.thesaurus import FROM_WORDNET

PENALTY = 3e-3
FOLDS = 5
TASKS = ("propose", "rank")
CAPTION = f"Weights are fitted anew for each row, and scored by {FOLDS}-fold cross-validation."
HIDDEN_STATES = ("lower_layers", "middle_layers", "upper_layers")
OUTPUT_LAYER = ("unmasked", "kept", "restored")
ABLATIONS = {
    "all evidence": (),
    "no hidden states in context": HIDDEN_STATES,
    "no output layer in the second pass": OUTPUT_LAYER,
    "no masked probability": ("masked",),
    "no input embeddings": ("embedding",),
    "no traits of the word": ("no_single_piece", "several_pieces", "rarity", "in_lexicon", "same_stem"),
    "the first pass alone": HIDDEN_STATES + OUTPUT_LAYER,
}
WORDNET_ABLATIONS = {
    "all evidence": (),
    "WordNet's words, but not its evidence": FROM_WORDNET,
    "the first pass alone": HIDDEN_STATES + OUTPUT_LAYER,
}


class Examples:
    """Records from `Evidence.as_record`, padded to arrays of instances by words by features."""

    def __init__(self, datasets: Sequence[Iterable[dict[str, Any]]], golds: Sequence[Gold]) -> None:
        self.golds = golds
        self.records = [{**record, "dataset": index} for index, some in enumerate(datasets) for record in some]
        self.names = list(self.records[0]["features"])
        shape = len(self.records), max(len(record["words"]) for record in self.records)
        self.features = np.zeros((*shape, len(self.names)))
        self.counts = np.zeros(shape)
        self.eligible = {"propose": np.zeros(shape, bool), "rank": np.zeros(shape, bool)}
        for row, record in enumerate(self.records):
            words = record["words"]
            counts = dict(golds[record["dataset"]][record["id"]])
            self.features[row, : len(words)] = np.array(list(record["features"].values())).T
            self.counts[row, : len(words)] = [counts.get(word, 0) for word in words]
            self.eligible["propose"][row, : record["proposals"]] = True
            self.eligible["rank"][row, : len(words)] = [word in record["candidates"] for word in words]

    def fit(self, task: str, rows: np.ndarray, without: Sequence[str] = ()) -> np.ndarray:
        """Finds the weights under which a softmax over the eligible words makes the annotators' choices likeliest."""
        eligible = self.eligible[task][rows]
        spread = self.features[self.eligible[task]].std(0) + 0.05
        scale = np.array([name not in without for name in self.names]) / spread
        features = self.features[rows] * scale
        counts = self.counts[rows] * eligible
        shares = counts / np.maximum(counts.sum(1, keepdims=True), 1) / len(counts)

        def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
            logs = log_softmax(np.where(eligible, features @ weights, -1e4), axis=1)
            errors = np.exp(logs) * shares.sum(1, keepdims=True) - shares
            gradient = np.tensordot(errors, features, 2) + 2 * PENALTY * weights
            return -(shares * logs).sum() + PENALTY * weights @ weights, gradient

        weights: np.ndarray = minimize(loss, np.zeros(len(self.names)), jac=True, method="L-BFGS-B").x * scale
        return weights

    def held_out_answers(self, task: str, without: Sequence[str]) -> list[Answers]:
        """For each dataset, the eligible words in the order of weights that were fitted on the other folds."""
        folds = np.arange(len(self.records)) * FOLDS // len(self.records)
        answers: list[Answers] = [{} for _ in self.golds]
        for fold in range(FOLDS):
            scores = self.features @ self.fit(task, folds != fold, without)
            for row in np.flatnonzero(folds == fold):
                record = self.records[row]
                order = (column for column in np.argsort(-scores[row]) if self.eligible[task][row, column])
                answers[record["dataset"]][record["id"]] = [record["words"][column] for column in order]
        return answers


def fitted_weights(examples: Examples) -> dict[str, dict[str, float]]:
    """The weight of each feature in each task, fitted on all the examples."""
    every = np.ones(len(examples.records), bool)
    return {task: dict(zip(examples.names, examples.fit(task, every).round(3).tolist(), strict=True)) for task in TASKS}


def _best_and_oot(proposed: Answers, gold: Gold) -> list[float]:
    answers = {"best": {id: words[:1] for id, words in proposed.items()}, "oot": proposed}
    return [lexsub_statistics(answers[task], gold, task).scores()[task] for task in answers]


def substitution_ablation(examples: Examples) -> list[str]:
    """A Markdown table of what each kind of evidence gives, for examples from LS-SE trial and CoInCo dev."""
    rows = []
    for name, without in ABLATIONS.items():
        rankings = examples.held_out_answers("rank", without)
        proposals = examples.held_out_answers("propose", without)
        scores = []
        for ranked, proposed, gold in zip(rankings, proposals, examples.golds, strict=True):
            scores += [lexsub_statistics(ranked, gold, "gap").scores()["gap"], *_best_and_oot(proposed, gold)]
        rows.append([name, *(number(score, 1) for score in scores)])
    columns = [f"{data} {measure}" for data in ("LS-SE trial", "CoInCo dev") for measure in ("GAP", "best", "oot")]
    return table(["", *columns], rows, CAPTION)


def wordnet_ablation(examples: Examples, swords_uses: Sequence[Instance], nltk_data: Path) -> list[str]:
    """The same for examples gathered with WordNet, from LS-SE trial and SWORDS dev."""
    trial_gold, swords_gold = examples.golds
    rows = []
    for name, without in WORDNET_ABLATIONS.items():
        trial_proposed, swords_proposed = examples.held_out_answers("propose", without)
        on_swords = swords_statistics(swords_proposed, swords_gold, swords_uses, nltk_data).scores()
        trial_ranked, _ = examples.held_out_answers("rank", without)
        scores = [lexsub_statistics(trial_ranked, trial_gold, "gap").scores()["gap"]]
        scores += _best_and_oot(trial_proposed, trial_gold)
        scores += [on_swords["f10_acceptable"], on_swords["f10_conceivable"]]
        rows.append([name, *(number(score, 1) for score in scores)])
    columns = [f"LS-SE trial {measure}" for measure in ("GAP", "best", "oot")]
    columns += ["SWORDS dev acceptable", "SWORDS dev conceivable"]
    return table(["", *columns], rows, CAPTION)
