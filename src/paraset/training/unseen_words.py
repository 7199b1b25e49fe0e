"""How an encoder does on words that it was not trained on, and what its cosines mean there."""

from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

import numpy as np
import torch
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score

from paraset.encoding.branch import Branch
from paraset.encoding.encoder import Calibration, Logistic
from paraset.errors import ParasetError
from paraset.training.batches import UNKNOWN, Batch, StoredWord, whole

WORDS_A_BATCH = 8
# What a logistic regression on RoBERTa-base's encoder gives the usual pair of uses of two senses, and of one.
USUAL_LOGITS = (0.5, 2.1)


class Pairs(NamedTuple):
    """One word's uses by its uses, or by its definitions."""

    cosines: np.ndarray
    truth: np.ndarray

    @property
    def known(self) -> tuple[np.ndarray, np.ndarray]:
        return self.cosines[self.truth != UNKNOWN], self.truth[self.truth != UNKNOWN]


def encoded_words(branch: Branch, words: Sequence[StoredWord]) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """The vectors of each word's uses and of its definitions."""
    for first in range(0, len(words), WORDS_A_BATCH):
        batch = Batch([whole(word) for word in words[first : first + WORDS_A_BATCH]], branch.mean.device, branch.dtype)
        with torch.no_grad():
            vectors = branch.project(batch.states(branch))
        yield from ((uses.numpy(), definitions.numpy()) for uses, definitions in batch.by_word(vectors.cpu()))


def _fitted(words: Sequence[Pairs]) -> Logistic:
    """Each word weighs alike."""
    known = [pairs.known for pairs in words if len(pairs.known[0])]
    cosines, truth = (np.concatenate(parts) for parts in zip(*known, strict=True))
    weights = np.concatenate([np.full(len(some), 1 / len(some)) for some, _ in known])
    regression = LogisticRegression(C=1e3).fit(cosines[:, None], truth, weights)
    slope = float(regression.coef_[0, 0])
    return Logistic(round(-float(regression.intercept_[0]) / slope, 4), round(slope, 3))


def _standardised(words: Sequence[Pairs]) -> Logistic:
    """The curve through USUAL_LOGITS. A regression would flatten for a noisier model, and so no sense would part."""
    known = [pairs.known for pairs in words]
    different, same = (
        fmean(cosines[truth == kind].mean() for cosines, truth in known if kind in truth) for kind in (0, 1)
    )
    slope = (USUAL_LOGITS[1] - USUAL_LOGITS[0]) / max(same - different, 1e-3)
    return Logistic(round(same - USUAL_LOGITS[1] / slope, 4), round(slope, 3))


class UnseenWords:
    def __init__(self, branch: Branch, words: Sequence[StoredWord]) -> None:
        self._of_uses = []
        self._of_definitions = []
        for word, (uses, definitions) in zip(words, encoded_words(branch, words), strict=True):
            self._of_uses.append(Pairs(uses @ uses.T, whole(word).same_sense().numpy()))
            self._of_definitions.append(Pairs(uses @ definitions.T, whole(word).fits().numpy()))

    def scores(self) -> dict[str, float]:
        """The mean AUC of a word's pairs of uses, and the share of uses whose nearest definition is right."""
        known = (pairs.known for pairs in self._of_uses)
        areas = [roc_auc_score(truth, cosines) for cosines, truth in known if len(set(truth.tolist())) == 2]
        right = [
            truth[cosines.argmax()] == 1
            for pairs in self._of_definitions
            for cosines, truth in zip(*pairs, strict=True)
            if 1 in truth and 0 in truth
        ]
        if not (areas and right):
            raise ParasetError("too few training words: no unseen word has two senses with definitions")
        return {"auc": round(fmean(areas), 4), "definition_accuracy": round(fmean(right), 4)}

    def calibration(self) -> Calibration:
        return Calibration(_standardised(self._of_uses), _fitted(self._of_definitions))
