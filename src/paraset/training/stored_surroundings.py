"""The frozen model's part of every training text, read once and kept in 8 bits, so that a step runs only the branch."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch

from paraset.encoding.model import MaskedModel
from paraset.encoding.surroundings import ATTENDED_TOKENS, Surroundings, read_surroundings
from paraset.formats.files import PathLike, atomic
from paraset.training.material import TrainingWord

LARGEST_INTEGER = 127
PARTS = ("targets", "places", "integers", "scales")


def _stacked(found: Surroundings) -> torch.Tensor:
    """The branch's layers by 2 by tokens by dimensions."""
    if not found.keys_and_values:
        return torch.empty(0, 2, int(found.places.max()) + 1, found.targets.shape[1])
    return torch.stack([torch.stack(layer) for layer in found.keys_and_values]).float().cpu()


def store_surroundings(model: MaskedModel, words: Sequence[TrainingWord], folder: PathLike) -> None:
    rows = model.rows([text for word in words for text in word.texts])
    targets = np.zeros((len(rows), model.network.config.hidden_size), np.float32)
    places = np.zeros((len(rows), ATTENDED_TOKENS), np.int64)
    integers = []
    scales = []
    tokens = 0
    for indices, found in read_surroundings(model, rows, lambda found: found):
        targets[indices] = found.targets.float().cpu().numpy()
        places[indices] = torch.where(found.places < 0, -1, found.places + tokens).cpu().numpy()
        exact = _stacked(found)
        scale = exact.abs().amax(3).clamp(min=1e-6) / LARGEST_INTEGER
        integers.append((exact / scale[..., None]).round().to(torch.int8).numpy())
        scales.append(scale.numpy())
        tokens += exact.shape[2]
    with atomic(folder) as scratch:
        scratch.mkdir()
        arrays = [targets, places, np.concatenate(integers, 2), np.concatenate(scales, 2)]
        for name, array in zip(PARTS, arrays, strict=True):
            np.save(scratch / f"{name}.npy", array)


def open_surroundings(folder: PathLike) -> list[np.ndarray]:
    """The arrays of PARTS, which stay on the disk until they are needed."""
    return [np.load(Path(folder, f"{name}.npy"), mmap_mode="r") for name in PARTS]
