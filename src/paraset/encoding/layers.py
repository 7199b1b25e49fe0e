"""The layers of BERT and its kin, run only as far as they are needed, and keeping their keys and values."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import scaled_dot_product_attention

BERT_LIKE = ("bert", "roberta", "xlm-roberta", "camembert")


class Layers(NamedTuple):
    """Each tensor is rows by tokens by dimensions."""

    states: list[Tensor]
    """The embeddings, and the output of each layer that ran."""
    keys_and_values: list[tuple[Tensor, Tensor]]
    """Of each layer whose input is known. A model of another build has none."""


class Layer:
    """The steps of one of the model's layers."""

    def __init__(self, module: Any) -> None:
        self.module = module
        self.heads: int = module.attention.self.num_attention_heads

    def queries(self, states: Tensor) -> Tensor:
        queries: Tensor = self.module.attention.self.query(states)
        return queries

    def keys_and_values(self, states: Tensor) -> tuple[Tensor, Tensor]:
        return self.module.attention.self.key(states), self.module.attention.self.value(states)

    def attend(self, queries: Tensor, keys: Tensor, values: Tensor, seen: Tensor) -> Tensor:
        queries, keys, values = (one.unflatten(2, (self.heads, -1)).transpose(1, 2) for one in (queries, keys, values))
        return scaled_dot_product_attention(queries, keys, values, seen[:, None]).transpose(1, 2).flatten(2)

    def finish(self, mixed: Tensor, states: Tensor) -> Tensor:
        """All that follows the attention, which works on each token alone."""
        attended = self.module.attention.output(mixed, states)
        output: Tensor = self.module.output(self.module.intermediate(attended), attended)
        return output


def run_layers(layers: Sequence[Layer], embedded: Tensor, seen: Tensor, depth: int) -> Layers:
    """The first `depth` layers. `seen` is rows by tokens (or by 1) by the tokens that each attends to."""
    found = Layers([embedded], [])
    for number, layer in enumerate(layers[: depth + 1]):
        states = found.states[-1]
        found.keys_and_values.append(layer.keys_and_values(states))
        if number < depth:
            mixed = layer.attend(layer.queries(states), *found.keys_and_values[-1], seen)
            found.states.append(layer.finish(mixed, states))
    return found


def run_next_layer(layers: Sequence[Layer], found: Layers, seen: Tensor, places: tuple[list[int], list[int]]) -> None:
    """Adds a layer that runs only at these rows and tokens. The other tokens keep the state that they had."""
    layer = layers[len(found.states) - 1]
    states = found.states[-1]
    queries = torch.zeros_like(states)
    queries[places] = layer.queries(states[places])
    mixed = layer.attend(queries, *found.keys_and_values[-1], seen)
    found.states.append(states.clone())
    found.states[-1][places] = layer.finish(mixed[places], states[places])
