"""The trained part of the encoder: a target's state goes through some of the model's layers again, on its own.

It attends to the frozen states around it, and low-rank adapters (Hu and others 2022) change the layers for it alone.
"""

from collections.abc import Iterable
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.functional import embedding

from paraset.encoding.model import MaskedModel
from paraset.encoding.surroundings import Surroundings, branch_layers, frozen_layers

RANK = 32
DIMENSIONS = 256


class Adapter(nn.Module):
    """A frozen matrix plus a trained one of low rank, which starts at zero."""

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        self.down = nn.Parameter(torch.randn(inputs, RANK) / inputs**0.5)
        self.up = nn.Parameter(torch.zeros(RANK, outputs))

    def forward(self, frozen: nn.Module, inputs: Tensor, dropout: float) -> Tensor:
        outputs: Tensor = frozen(inputs)
        # While they are trained, the adapters are in 32 bits, whatever the model is in.
        return outputs + nn.functional.dropout(inputs @ self.down.to(inputs.dtype), dropout) @ self.up.to(inputs.dtype)


class AdaptedLayer(nn.Module):
    def __init__(self, config: Any) -> None:
        super().__init__()
        self.heads = config.num_attention_heads
        self.query = Adapter(config.hidden_size, config.hidden_size)
        self.mix = Adapter(config.hidden_size, config.hidden_size)
        self.widen = Adapter(config.hidden_size, config.intermediate_size)
        self.narrow = Adapter(config.intermediate_size, config.hidden_size)

    def forward(self, frozen: Any, state: Tensor, keys: Tensor, values: Tensor, seen: Tensor, dropout: float) -> Tensor:
        """`keys` and `values` are targets by tokens by dimensions, and `seen` is false for padding."""
        queries = self.query(frozen.attention.self.query, state, dropout)
        # Each head's query is a column that is zero in the others' dimensions, so one product serves all heads.
        head_size = state.shape[1] // self.heads
        own = torch.eye(self.heads, dtype=state.dtype, device=state.device).repeat_interleave(head_size, 1)
        scores = (queries[:, None] * own) @ keys.mT / head_size**0.5
        mixed = ((scores.masked_fill(~seen[:, None], -torch.inf).softmax(2) @ values) * own).sum(1)
        change = self.mix(frozen.attention.output.dense, mixed, dropout)
        state = frozen.attention.output.LayerNorm(state + nn.functional.dropout(change, dropout))
        wide = frozen.intermediate.intermediate_act_fn(self.widen(frozen.intermediate.dense, state, dropout))
        change = self.narrow(frozen.output.dense, wide, dropout)
        state = frozen.output.LayerNorm(state + nn.functional.dropout(change, dropout))
        return state


class Branch(nn.Module):
    mean: Tensor
    spread: Tensor

    def __init__(self, model: MaskedModel) -> None:
        super().__init__()
        config = model.network.config
        self.dtype = model.network.dtype
        # A plain list, so that the model's weights are neither trained nor stored with the branch.
        self._frozen = frozen_layers(model, branch_layers(model))
        self.layers = nn.ModuleList(AdaptedLayer(config) for _ in self._frozen)
        # A few dimensions of a state are huge whatever the word means, so each is centred and scaled.
        self.register_buffer("mean", torch.zeros(config.hidden_size))
        self.register_buffer("spread", torch.ones(config.hidden_size))
        self.projection = nn.Parameter(nn.init.orthogonal_(torch.empty(config.hidden_size, DIMENSIONS)))

    def states(self, targets: Tensor, seen: Tensor, keys_and_values: Iterable[Any], dropout: float = 0.0) -> Tensor:
        """`keys_and_values` gives each layer's two tensors in turn."""
        for layer, frozen, (keys, values) in zip(self.layers, self._frozen, keys_and_values, strict=True):
            targets = layer(frozen, targets, keys, values, seen, dropout)
        return targets

    def project(self, states: Tensor, dropout: float = 0.0) -> Tensor:
        standardised = nn.functional.dropout((states - self.mean) / self.spread, dropout)
        return nn.functional.normalize(standardised @ self.projection)

    def states_in(self, surroundings: Surroundings) -> Tensor:
        targets, places, keys_and_values = surroundings
        places = places[:, : int((places >= 0).sum(1).max())]
        attended = ([embedding(places.clamp(min=0), part) for part in layer] for layer in keys_and_values)
        return self.states(targets, places >= 0, attended).float()
