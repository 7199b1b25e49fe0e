"""What the frozen model gives the encoder's branch: a target's state, and the keys and values of the tokens near it."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

import torch

from paraset.encoding.batching import Result
from paraset.encoding.layers import Layers
from paraset.encoding.model import MaskedModel, ModelInput

ATTENDED_TOKENS = 40


class Surroundings(NamedTuple):
    """Targets that may share their tokens."""

    targets: torch.Tensor
    """Targets by dimensions: the state where the branch leaves the model."""
    places: torch.Tensor
    """Targets by ATTENDED_TOKENS: the tokens that each attends to, and then -1."""
    keys_and_values: list[tuple[torch.Tensor, torch.Tensor]]
    """For each of the branch's layers, tokens by dimensions."""


def branch_layers(model: MaskedModel) -> range:
    """Layers 7 to 10 of 12, counted from 0. A model of another build gets none, and so only a map of one state."""
    depth = model.network.config.num_hidden_layers
    if not model.is_bert_like:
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


def by_text(rows: Sequence[ModelInput]) -> list[list[int]]:
    """The indices of the rows, in groups that have one text and so can share a pass."""
    readers: dict[tuple[int, ...], list[int]] = {}
    for index, row in enumerate(rows):
        readers.setdefault(tuple(row.ids), []).append(index)
    return list(readers.values())


def surroundings_of(model: MaskedModel, found: Layers, readers: Sequence[Sequence[ModelInput]]) -> Surroundings:
    """`readers` has the targets in each row of the batch."""
    layers = branch_layers(model)
    start = found.states[layers.start]
    places = []
    targets = []
    for number, rows in enumerate(readers):
        for row in rows:
            attended = [number * start.shape[1] + place for place in _attended(row)]
            places.append(attended + [-1] * (ATTENDED_TOKENS - len(attended)))
            targets.append(start[number, row.target.start : row.target.stop].mean(0))
    keys_and_values = [
        (keys.flatten(0, 1), values.flatten(0, 1)) for keys, values in found.keys_and_values[layers.start : layers.stop]
    ]
    return Surroundings(torch.stack(targets), torch.tensor(places, device=start.device), keys_and_values)


def read_surroundings(
    model: MaskedModel, rows: Sequence[ModelInput], then: Callable[[Surroundings], Result]
) -> Iterator[tuple[list[int], Result]]:
    """Yields the rows' indices in batches, with what `then` makes of their surroundings. No layer runs in vain."""
    groups = by_text(rows)

    def read(batch: list[int]) -> Result:
        readers = [[rows[index] for index in groups[number]] for number in batch]
        found = model.lower_layers([some[0] for some in readers], branch_layers(model).stop - 1)
        return then(surroundings_of(model, found, readers))

    for batch, result in model.batcher.run(read, [len(rows[group[0]].ids) for group in groups]):
        yield [index for number in batch for index in groups[number]], result
