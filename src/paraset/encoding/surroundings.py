"""What the frozen model gives the encoder's branch: a target's state, and the keys and values of the tokens near it."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import torch
from torch.nn.functional import scaled_dot_product_attention

from paraset.encoding.model import ACCELERATOR_BATCH_TOKENS, BATCH_TOKENS, MaskedModel, ModelInput

ATTENDED_TOKENS = 40
BERT_LIKE = ("bert", "roberta", "xlm-roberta", "camembert")


class Surroundings(NamedTuple):
    """Targets that may share their tokens."""

    targets: torch.Tensor
    """Targets by dimensions: the state where the branch leaves the model."""
    places: torch.Tensor
    """Targets by ATTENDED_TOKENS: the tokens that each attends to, and then -1."""
    keys_and_values: torch.Tensor
    """The branch's layers by 2 by tokens by dimensions."""


def branch_layers(model: MaskedModel) -> range:
    """Layers 7 to 10 of 12, counted from 0. A model of another build gets none, and so only a map of one state."""
    config = model.network.config
    depth = config.num_hidden_layers
    if config.model_type not in BERT_LIKE:
        return range(3 * depth // 4, 3 * depth // 4)
    return range(depth // 2, max(depth // 2 + 1, 5 * depth // 6))


def frozen_layers(model: MaskedModel, numbers: range) -> list[Any]:
    return [model.network.base_model.encoder.layer[number] for number in numbers]


def _attended(row: ModelInput) -> list[int]:
    """The tokens around the target, and the two special ones at the ends, where idle attention rests."""
    last = len(row.ids) - 1
    room = ATTENDED_TOKENS - 2
    first = max(1, min(row.target.start - (room - len(row.target)) // 2, last - room))
    return [0, *range(first, min(first + room, last)), last]


def surroundings_of(
    model: MaskedModel, states: Sequence[torch.Tensor], rows: Sequence[ModelInput], offsets: Sequence[int]
) -> Surroundings:
    """`states` has tokens by dimensions for the input of each layer. A row's tokens begin at its offset."""
    layers = branch_layers(model)
    start = states[layers.start]
    places = torch.full((len(rows), ATTENDED_TOKENS), -1)
    targets = []
    for index, (row, offset) in enumerate(zip(rows, offsets, strict=True)):
        attended = _attended(row)
        places[index, : len(attended)] = torch.tensor(attended) + offset
        targets.append(start[offset + row.target.start : offset + row.target.stop].mean(0))
    keys_and_values = start.new_empty((len(layers), 2, *start.shape))
    for index, layer in enumerate(frozen_layers(model, layers)):
        keys_and_values[index, 0] = layer.attention.self.key(states[layers[index]])
        keys_and_values[index, 1] = layer.attention.self.value(states[layers[index]])
    return Surroundings(torch.stack(targets), places.to(start.device), keys_and_values)


def _lower_states(model: MaskedModel, texts: Sequence[Sequence[int]]) -> list[torch.Tensor]:
    """Runs padded texts through the layers that the branch needs, and no further."""
    base = model.network.base_model
    length = max(map(len, texts))
    padding = model.tokenizer.pad_token_id or 0
    ids = torch.tensor([[*text, *[padding] * (length - len(text))] for text in texts], device=model.device)
    is_token = (torch.arange(length) < torch.tensor([[len(text)] for text in texts])).to(model.device)
    layers = branch_layers(model)
    if not layers:
        # Calling `forward` itself passes by the hook that prepares the output layer.
        return list(
            base.forward(input_ids=ids, attention_mask=is_token.long(), output_hidden_states=True)["hidden_states"]
        )
    heads = model.network.config.num_attention_heads
    states = [base.embeddings(input_ids=ids)]
    for layer in frozen_layers(model, range(layers.stop - 1)):
        own = layer.attention.self
        parts = (part(states[-1]).unflatten(2, (heads, -1)).transpose(1, 2) for part in (own.query, own.key, own.value))
        queries, keys, values = parts
        mixed = scaled_dot_product_attention(queries, keys, values, is_token[:, None, None])
        attended = layer.attention.output(mixed.transpose(1, 2).flatten(2), states[-1])
        states.append(layer.output(layer.intermediate(attended), attended))
    return states


def read_surroundings(model: MaskedModel, rows: Sequence[ModelInput]) -> Iterator[tuple[list[int], Surroundings]]:
    """Yields batches with their rows' indices. Rows of one text share a pass."""
    readers: dict[tuple[int, ...], list[int]] = {}
    for index, row in enumerate(rows):
        readers.setdefault(tuple(row.ids), []).append(index)
    texts = sorted(readers, key=len, reverse=True)
    budget = BATCH_TOKENS.get(model.device.type, ACCELERATOR_BATCH_TOKENS)
    while texts:
        length = len(texts[0])
        size = max(1, budget // length)
        batch, texts = texts[:size], texts[size:]
        indices = [index for text in batch for index in readers[text]]
        offsets = [number * length for number, text in enumerate(batch) for _ in readers[text]]
        with torch.no_grad():
            states = [layer.flatten(0, 1) for layer in _lower_states(model, batch)]
            found = surroundings_of(model, states, [rows[index] for index in indices], offsets)
        yield indices, found
