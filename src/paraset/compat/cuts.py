"""A head's senses: average linkage on its probabilities, cut at an absolute level."""

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import squareform
from scipy.special import expit, logit

from paraset.senses.partition import renumbered

# Among many uses a few odd ones are sure to be alike, and they are no sense.
SMALLEST_SHARE = 0.025
# The odds of the cut grow by this power of e as `granularity` goes from 0 to 1.
GRANULARITY_RANGE = 4.0
# The fewer uses a cluster has, the further from the others it must be: the cut falls by this share over its size.
SMALL_CLUSTER_PENALTY = 0.4


def average_linkage(similarities: np.ndarray) -> np.ndarray:
    return np.asarray(linkage(squareform(np.maximum(1 - similarities, 0), checks=False), "average"))


def merge_into(similarities: np.ndarray, clusters: np.ndarray, kept: list[int]) -> np.ndarray:
    """Keeps some clusters, and lets the uses of the others join the nearest of those."""
    nearest = np.stack([similarities[:, clusters == number].mean(1) for number in kept]).argmax(0)
    return renumbered(np.where(np.isin(clusters, kept), clusters, np.array(kept)[nearest]))


def cut_at(level: float, granularity: float) -> float:
    """`level` at a granularity of 0.5, and higher for finer senses."""
    return float(expit(logit(level) + GRANULARITY_RANGE * (granularity - 0.5)))


def cut_for_size(cut: float, size: int) -> float:
    return cut * (1 - SMALL_CLUSTER_PENALTY / size)


def senses_above(similarities: np.ndarray, cut: float, most: int) -> np.ndarray:
    """A number for each use; two groups are one sense if their mean similarity is above `cut`."""
    if len(similarities) < 2:
        return np.zeros(len(similarities), int)
    clusters = renumbered(fcluster(average_linkage(similarities), 1 - cut, "distance"))
    kept = [0]
    for number, size in list(enumerate(np.bincount(clusters)))[1:]:
        if size < SMALLEST_SHARE * len(clusters) or len(kept) == most:
            break
        nearest = max(similarities[np.ix_(clusters == number, clusters == other)].mean() for other in kept)
        if nearest < cut_for_size(cut, size):
            kept.append(number)
    return merge_into(similarities, clusters, kept)


def cut_into(similarities: np.ndarray, count: int) -> np.ndarray:
    """Goes down the tree until `count` clusters are large enough. Fewer come back only if the uses are too alike."""
    if len(similarities) < 2:
        return np.zeros(len(similarities), int)
    tree = average_linkage(similarities)
    for clusters in range(count, len(similarities) + 1):
        labels = renumbered(fcluster(tree, clusters, "maxclust"))
        if np.count_nonzero(np.bincount(labels) >= max(2, SMALLEST_SHARE * len(labels))) >= count:
            return merge_into(similarities, labels, list(range(count)))
    return renumbered(fcluster(tree, count, "maxclust"))
