"""The layers of BERT and its kin, run only as far as they are needed, and keeping their keys and values."""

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


def _keys_and_values(layer: Any, states: Tensor) -> tuple[Tensor, Tensor]:
    return layer.attention.self.key(states), layer.attention.self.value(states)


def _attend(layer: Any, queries: Tensor, keys_and_values: tuple[Tensor, Tensor], seen: Tensor) -> Tensor:
    heads = layer.attention.self.num_attention_heads
    queries, keys, values = (part.unflatten(2, (heads, -1)).transpose(1, 2) for part in (queries, *keys_and_values))
    return scaled_dot_product_attention(queries, keys, values, seen[:, None]).transpose(1, 2).flatten(2)


def _rest_of_layer(layer: Any, mixed: Tensor, states: Tensor) -> Tensor:
    """All that follows the attention, which works on each token alone."""
    attended = layer.attention.output(mixed, states)
    output: Tensor = layer.output(layer.intermediate(attended), attended)
    return output


def run_layers(base: Any, embedded: Tensor, seen: Tensor, depth: int) -> Layers:
    """The first `depth` layers. `seen` is rows by tokens (or by 1) by the tokens that each attends to."""
    found = Layers([embedded], [])
    for number, layer in enumerate(base.encoder.layer[: depth + 1]):
        states = found.states[-1]
        found.keys_and_values.append(_keys_and_values(layer, states))
        if number < depth:
            mixed = _attend(layer, layer.attention.self.query(states), found.keys_and_values[-1], seen)
            found.states.append(_rest_of_layer(layer, mixed, states))
    return found


def run_next_layer(base: Any, found: Layers, seen: Tensor, places: tuple[list[int], list[int]]) -> None:
    """Adds a layer that runs only at these rows and tokens. The other tokens keep the state that they had."""
    layer = base.encoder.layer[len(found.states) - 1]
    states = found.states[-1]
    queries = torch.zeros_like(states)
    queries[places] = layer.attention.self.query(states[places])
    mixed = _attend(layer, queries, found.keys_and_values[-1], seen)
    found.states.append(states.clone())
    found.states[-1][places] = _rest_of_layer(layer, mixed[places], states[places])
