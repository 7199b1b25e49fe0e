"""Senses, as a dictionary would count them: average linkage within each kind of use, cut at an absolute level."""

from collections import Counter
from collections.abc import Callable

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import squareform
from scipy.special import logit

from paraset.senses.from_uses import senses_of_clusters, tightness_above_usual
from paraset.senses.placement import KIND_PENALTY, sense_scores
from paraset.senses.word_uses import NAME, Kind, WordUses, mismatches
from paraset.settings import Senses

# Among many uses a few odd ones are sure to be alike, and they are no sense.
SMALLEST_SHARE = 0.025
# An expression is a sub-entry from this many uses, and this share.
EXPRESSION_USES = 3
EXPRESSION_SHARE = 0.01
# The cut, in logits, moves by this much as `granularity` goes from 0 to 1.
GRANULARITY_RANGE = 4.0
# The rest are in logits. Average linkage first makes parts that surely hold one sense each, at this much above the cut.
PARTS_ABOVE_CUT = 1.1
# A small part must lie further from the others than the cut, by this over its size.
SMALL_PART_MARGIN = 1.3
# A rare word's uses are all more alike, whatever they mean. So two tight parts stay apart where two loose ones join.
TIGHTNESS_WEIGHT = 0.8


def tree_of(similarities: np.ndarray) -> tuple[np.ndarray, float]:
    """Average linkage, and the similarity that its distances are taken from."""
    top = float(similarities.max())
    return linkage(squareform(top - similarities.astype(float), checks=False), "average"), top


def renumbered(labels: np.ndarray) -> np.ndarray:
    """The same clusters, numbered from 0 with the largest first."""
    _, numbers, sizes = np.unique(labels, return_inverse=True, return_counts=True)
    return np.asarray(np.argsort(np.argsort(-sizes, kind="stable"))[numbers])


def members_of(labels: np.ndarray) -> list[np.ndarray]:
    """The rows of each cluster, the largest first."""
    numbers = renumbered(labels)
    return [np.flatnonzero(numbers == number) for number in range(numbers.max() + 1)]


def cut_at(probability: float, granularity: float) -> float:
    """In logits: `probability` at a granularity of 0.5, and higher for finer senses."""
    return float(logit(probability) + GRANULARITY_RANGE * (granularity - 0.5))


def _mean_logits(sums: np.ndarray, sizes: np.ndarray) -> np.ndarray:
    return np.asarray(sums / np.outer(sizes, sizes))


def _sense_logits(sums: np.ndarray, sizes: np.ndarray) -> np.ndarray:
    tightness = tightness_above_usual(np.diag(sums) / np.maximum(sizes * (sizes - 1), 1), sizes)
    margins = SMALL_PART_MARGIN / np.minimum.outer(sizes, sizes)
    return np.asarray(_mean_logits(sums, sizes) - TIGHTNESS_WEIGHT * np.add.outer(tightness, tightness) / 2 + margins)


def joined_while_above(
    logits: np.ndarray,
    parts: list[np.ndarray],
    cut: float,
    nearness: Callable[[np.ndarray, np.ndarray], np.ndarray] = _mean_logits,
) -> list[np.ndarray]:
    """Joins the two nearest parts, until no two are as near as `cut`.

    `nearness` is given the sums of the logits between parts and within them, and the parts' sizes.
    """
    parts = list(parts)
    members = np.zeros((len(parts), len(logits)))
    for number, rows in enumerate(parts):
        members[number, rows] = 1
    sums = members @ (logits - np.diag(np.diag(logits))) @ members.T
    while len(parts) > 1:
        between = nearness(sums, np.array([len(rows) for rows in parts]))
        np.fill_diagonal(between, -np.inf)
        if between.max() < cut:
            break
        kept, joined = sorted(map(int, np.unravel_index(between.argmax(), between.shape)))
        parts[kept] = np.concatenate([parts[kept], parts.pop(joined)])
        sums[kept] += sums[joined]
        sums[:, kept] += sums[:, joined]
        sums = np.delete(np.delete(sums, joined, 0), joined, 1)
    return parts


def _rows_by_kind(kinds: list[Kind]) -> dict[Kind, np.ndarray]:
    """A rare expression counts as the plain word. The uses of unknown POS come last."""
    counts = Counter(kind.expression for kind in kinds if kind.expression)
    fewest = max(EXPRESSION_USES, EXPRESSION_SHARE * len(kinds))
    own = [Kind("", kind.expression) if counts[kind.expression] >= fewest else Kind(kind.pos) for kind in kinds]
    return {one: np.flatnonzero([kind == one for kind in own]) for one in sorted(set(own), reverse=True)}


def _clusters_above(logits: np.ndarray, cut: float, smallest: float) -> list[np.ndarray]:
    """The largest cluster, and the others that are large enough."""
    if len(logits) < 2:
        return [np.arange(len(logits))]
    tree, top = tree_of(logits)
    parts = members_of(fcluster(tree, top - cut - PARTS_ABOVE_CUT, "distance"))
    largest, *others = sorted(joined_while_above(logits, parts, cut, _sense_logits), key=len, reverse=True)
    return [largest, *(rows for rows in others if len(rows) >= smallest)]


def _joined_to(word: WordUses, cores: list[np.ndarray]) -> np.ndarray:
    """Each use's sense, by the rule of tagging, when the senses are made of these rows."""
    labels = np.repeat(np.arange(len(cores)), [len(rows) for rows in cores])
    return renumbered(sense_scores(word, senses_of_clusters(word.take(np.concatenate(cores)), labels)).argmax(1))


def find_senses(word: WordUses, settings: Senses) -> np.ndarray:
    """A sense's number for each use, none of which repeats another."""
    logits = word.same_sense_logits()
    cut = cut_at(settings.sense_probability, settings.granularity)
    smallest = SMALLEST_SHARE * len(word)
    cores: list[np.ndarray] = []
    with_pos: list[np.ndarray] = []
    for kind, rows in _rows_by_kind(word.kinds).items():
        if len(rows) < min(2, smallest):
            continue
        own = [rows[core] for core in _clusters_above(logits[np.ix_(rows, rows)], cut, smallest)]
        if kind == Kind() and with_pos:
            # Uses of unknown POS make a sense only if they are some, and unlike all the others.
            own = [core for core in own if len(core) >= max(EXPRESSION_USES, smallest)]
            own = [core for core in own if max(logits[np.ix_(core, other)].mean() for other in with_pos) < cut]
        cores += own
        with_pos += own if kind.pos not in ("", NAME) else []
    cores = sorted(cores, key=len, reverse=True)[: settings.max_senses]
    return _joined_to(word, cores or [np.arange(len(word))])


def cut_into(word: WordUses, count: int) -> np.ndarray:
    """Goes down the tree until `count` clusters are large enough. Fewer come back only if the uses are too alike."""
    if len(word) < 2:
        return np.zeros(len(word), int)
    tree, _ = tree_of(word.same_sense_logits() - KIND_PENALTY * mismatches(word.kinds, word.kinds))
    for clusters in range(count, len(word) + 1):
        cores = members_of(fcluster(tree, clusters, "maxclust"))[:count]
        if len(cores) < count or len(cores[-1]) < max(2, SMALLEST_SHARE * len(word)):
            continue
        labels = _joined_to(word, cores)
        # Each sense must also keep some uses when the senses are made of all of them.
        if labels.max() + 1 == count and _joined_to(word, members_of(labels)).max() + 1 == count:
            return labels
    return renumbered(fcluster(tree, count, "maxclust"))
