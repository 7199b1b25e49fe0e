"""Senses' shares in groups: their intervals, and the absences that chance does not explain."""

import numpy as np

from paraset.change.weighted import wilson_bounds

ABSENCE_LEVEL = 0.01


def _clumping(counts: np.ndarray, groups: np.ndarray) -> np.ndarray:
    """For each sense, how many times more its share varies between documents than independent uses' would."""
    totals = np.zeros((groups.max() + 1, counts.shape[1]))
    np.add.at(totals, groups, counts)
    shares = (totals / np.maximum(totals.sum(1, keepdims=True), 1))[groups]
    sizes = counts.sum(1, keepdims=True)
    found = ((counts - sizes * shares) ** 2).sum(0)
    expected = (sizes * shares * (1 - shares) * (1 - sizes / totals.sum(1, keepdims=True)[groups])).sum(0)
    clumping: np.ndarray = np.maximum(1, found / np.maximum(expected, 1e-9))
    return clumping


def share_intervals(
    shares: np.ndarray, sizes: np.ndarray, by_document: np.ndarray, groups: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Wilson's 95% bounds of each share, widened where a sense clumps in documents.

    `shares` is groups by senses, and `sizes` has each group's uses. `by_document` is documents by senses, and
    `groups` has each document's group.
    """
    return wilson_bounds(shares, sizes[:, None] / _clumping(by_document, groups))


def _chance_all_inside(draws: int, inside: int, total: int) -> float:
    """Of draws without replacement."""
    earlier = np.arange(draws)
    return float(np.prod((inside - earlier) / (total - earlier)))


def absence_is_real(holding: int, sizes: np.ndarray, lacking: np.ndarray, tries: int = 1) -> bool:
    """Whether chance is unlikely to keep a sense out of some documents, when `holding` of the others have it.

    `sizes` has each document's uses of the word, and `lacking` marks the documents in question. The absence must be
    unlikely whether a sense is drawn to long documents or is as likely in each, and in as many `tries`.
    """
    by_documents = _chance_all_inside(holding, int((~lacking).sum()), len(sizes))
    by_uses = _chance_all_inside(holding, int(sizes[~lacking].sum()), int(sizes.sum()))
    return max(by_documents, by_uses) <= ABSENCE_LEVEL / tries
