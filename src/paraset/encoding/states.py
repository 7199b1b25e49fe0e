"""The hidden states that are kept of a pass."""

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


def _upper_state(target: range, output: Output) -> np.ndarray:
    """The mean over the target's pieces and the upper third of the layers but the last."""
    depth = len(output.states) - 1
    layers = output.states[2 * depth // 3 : max(depth, 2)]
    states = torch.stack([layer[target.start : target.stop] for layer in layers]).float().mean(1)
    return torch.layer_norm(states, states.shape[1:]).mean(0).clamp(-STATE_LIMIT, STATE_LIMIT).cpu().numpy()


def _layer_states(row: ModelInput, output: Output) -> np.ndarray:
    """The target's state at each of LAYER_DEPTHS, and then the mask's."""
    layers = [output.states[depth] for depth in kept_depths(len(output.states) - 1)]
    at_target = [layer[row.target.start : row.target.stop].float().mean(0) for layer in layers]
    return normalised(torch.stack([*at_target, layers[-1][row.read[-1]].float()]))


def window_reading(row: ModelInput, output: Output, forms: list[str], logits: np.ndarray) -> WindowReading:
    """`row` is the sentence without branches, whose last place to read is the pattern's mask."""
    return WindowReading(
        forms=forms,
        logits=logits,
        state=_upper_state(row.target, output).astype(np.float16),
        layers=_layer_states(row, output).astype(np.float16),
        pieces=len(row.target),
    )
