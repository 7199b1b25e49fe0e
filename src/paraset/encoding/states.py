"""The hidden states that are kept of a pass."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch

from paraset.encoding.model import ModelInput, Output
from paraset.encoding.readings import WindowReading

# A few dimensions of a hidden state are huge whatever the word means.
STATE_LIMIT = 2.0
LAYER_LIMIT = 4.0
# In twelfths of the model's depth. The mask is read at the last of them.
LAYER_DEPTHS = (7, 9, 11)
# The target's own forms are dropped later, since they depend on its POS.
SPARE_FORMS = 56


def kept_depths(depth: int) -> list[int]:
    """LAYER_DEPTHS as numbers of layers, for a model with `depth` layers."""
    return [max(1, round(depth * twelfths / 12)) for twelfths in LAYER_DEPTHS]


def normalised(states: torch.Tensor) -> np.ndarray:
    return torch.layer_norm(states, states.shape[-1:]).clamp(-LAYER_LIMIT, LAYER_LIMIT).cpu().numpy()


class Target(NamedTuple):
    row: int
    tokens: range
    mask: int
    """The place of the mask that is read for it."""


def kept_states(states: Sequence[torch.Tensor], targets: Sequence[Target]) -> tuple[np.ndarray, np.ndarray]:
    """`Readings.states` and `Readings.layers`, from each layer's rows by tokens by dimensions."""
    depth = len(states) - 1
    upper = list(range(len(states))[2 * depth // 3 : max(depth, 2)])
    kept = kept_depths(depth)
    rows = [one.row for one in targets for _ in one.tokens]
    tokens = [token for one in targets for token in one.tokens]
    places = tuple(torch.tensor([rows, tokens]))
    pieces = torch.stack([states[layer][places] for layer in upper + kept], 1).float()
    means = torch.stack([own.mean(0) for own in pieces.split([len(one.tokens) for one in targets])])
    masks = states[kept[-1]][[one.row for one in targets], [one.mask for one in targets]].float()
    state = torch.layer_norm(means[:, : len(upper)], means.shape[2:]).mean(1).clamp(-STATE_LIMIT, STATE_LIMIT)
    layers = normalised(torch.cat([means[:, len(upper) :], masks[:, None]], 1))
    return state.cpu().numpy().astype(np.float16), layers.astype(np.float16)


def window_reading(row: ModelInput, output: Output, forms: list[str], logits: np.ndarray) -> WindowReading:
    """`row` is the sentence without branches, whose last place to read is the pattern's mask."""
    state, layers = kept_states([layer[None] for layer in output.states], [Target(0, row.target, row.read[-1])])
    return WindowReading(forms, logits, state[0], layers[0], len(row.target))
