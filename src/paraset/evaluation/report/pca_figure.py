"""One word's uses in two principal components: Figure 1 of Alagić and others, and the figure of one system."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import cycle

import numpy as np
from matplotlib.axes import Axes

from paraset.errors import ParasetError
from paraset.evaluation.report.style import COLOURS, MARKERS, figure_file
from paraset.formats.files import PathLike
from paraset.instances import Instance, Key, by_lexelt

AUTOMATIC = "auto"
SENSES_SHOWN = 6
OTHER_SENSES = "other senses"


def choose_uses(instances: Sequence[Instance], key: Key, word: str) -> list[Instance]:
    """By lexelt or by word; `auto` is the word whose second sense in `key` is commonest."""
    groups = by_lexelt(sorted(instances, key=lambda use: use.lexelt))
    if word == AUTOMATIC:
        senses = {name: Counter(label for labels in key.get(name, {}).values() for label in labels) for name in groups}
        return groups[max(groups, key=lambda name: sorted([0, 0, *senses[name].values()])[-2])]
    if uses := groups.get(word) or next((uses for uses in groups.values() if uses[0].word == word), None):
        return uses
    raise ParasetError(f"the dataset has no word {word!r}; it has {', '.join(list(groups)[:100])}")


def principal_plane(points: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Coordinates on the first two components, and their shares of the variance."""
    left, lengths, _ = np.linalg.svd(points - points.mean(0), full_matrices=False)
    plane = np.pad(left * lengths, ((0, 0), (0, 2)))
    shares = np.pad(lengths**2, (0, 2)) / max((lengths**2).sum(), 1e-12)
    return plane[:, :2], shares[:2]


def senses_of(uses: Sequence[Instance], key: Key) -> list[str]:
    """The weightiest label of each use."""
    known = key.get(uses[0].lexelt, {})
    return [max(known[use.id], key=known[use.id].__getitem__) if known.get(use.id) else "unlabelled" for use in uses]


def _draw(axes: Axes, title: str, plane: np.ndarray, shares: np.ndarray, senses: Sequence[str]) -> None:
    common = [sense for sense, _ in Counter(senses).most_common(SENSES_SHOWN)]
    shown = np.array([sense if sense in common else OTHER_SENSES for sense in senses])
    for sense, colour, marker in zip([*common, OTHER_SENSES], cycle(COLOURS), cycle(MARKERS)):
        if count := (shown == sense).sum():
            x, y = plane[shown == sense].T
            axes.scatter(x, y, s=22, c=colour, marker=marker, alpha=0.8, linewidths=0, label=f"{sense} ({count})")
    axes.set(title=title, xlabel=f"PC 1 ({shares[0]:.0%})", ylabel=f"PC 2 ({shares[1]:.0%})", xticks=[], yticks=[])


def plot_pca(path: PathLike, uses: Sequence[Instance], gold: Key, spaces: Mapping[str, np.ndarray]) -> None:
    """`spaces` has a title and the instances' vectors for each panel."""
    with figure_file(path, 3.2 * len(spaces), 3.7) as figure:
        panels = figure.subplots(1, len(spaces), squeeze=False)[0]
        for axes, (title, points) in zip(panels, spaces.items(), strict=True):
            _draw(axes, title, *principal_plane(points), senses_of(uses, gold))
        figure.suptitle(uses[0].lexelt, fontweight="bold")
        figure.legend(
            *axes.get_legend_handles_labels(), loc="outside lower center", ncols=len(spaces) + 1, title="Gold sense"
        )


def plot_system_pca(
    path: PathLike, uses: Sequence[Instance], points: np.ndarray, system: str, found: Key, gold: Key
) -> None:
    """The uses by the system's senses, and beside that at the same places by the word's gold senses, if it has any."""
    keys = {f"Senses of {system}": found}
    if gold.get(uses[0].lexelt):
        keys["Gold senses"] = gold
    plane, shares = principal_plane(points)
    with figure_file(path, 3.8 * len(keys), 4.4) as figure:
        panels = figure.subplots(1, len(keys), squeeze=False)[0]
        for axes, (title, key) in zip(panels, keys.items(), strict=True):
            _draw(axes, title, plane, shares, senses_of(uses, key))
            axes.legend(loc="upper center", bbox_to_anchor=(0.5, -0.08), ncols=2, fontsize=8, columnspacing=1)
        figure.suptitle(uses[0].lexelt, fontweight="bold")
