"""One pass over a plain sentence, read at all of its words, and stopped after the last layer that is needed."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

import numpy as np
import torch

from paraset.encoding.device import memory_guard
from paraset.encoding.model import MaskedModel
from paraset.encoding.states import kept_depths, normalised

Span = tuple[int, int]


class _Piece(NamedTuple):
    """As much of a sentence as the model takes at once."""

    sentence: int
    ids: list[int]
    offsets: np.ndarray


class _DeepEnough(Exception):
    """Ends a pass early."""


class PlainPass:
    """Gives the states that `Readings.layers` has first, but without a pattern after the word."""

    def __init__(self, model: MaskedModel, layer_count: int) -> None:
        self._model = model
        depth = model.network.config.num_hidden_layers
        self._depths = kept_depths(depth)[:layer_count]
        lists = (module for module in model.network.base_model.modules() if isinstance(module, torch.nn.ModuleList))
        self._layers = next((layers for layers in lists if len(layers) == depth), None)

    def _pieces(self, texts: Sequence[str]) -> Iterator[_Piece]:
        # With a space in front, the first word is cut into pieces as it would be inside a sentence.
        spaced = [f" {text}" for text in texts]
        encoded = self._model.tokenizer(spaced, return_offsets_mapping=True, split_special_tokens=True, verbose=False)
        room = self._model.most_tokens - 2
        for number, (ids, offsets) in enumerate(zip(encoded["input_ids"], encoded["offset_mapping"], strict=True)):
            for first in range(1, len(ids) - 1, room):
                inner = slice(first, min(first + room, len(ids) - 1))
                own_offsets = np.array([(0, 0), *offsets[inner], (0, 0)]) - 1
                yield _Piece(number, [ids[0], *ids[inner], ids[-1]], own_offsets)

    def _states(self, inputs: dict[str, torch.Tensor]) -> list[torch.Tensor]:
        # Calling `forward` itself passes by the hook that prepares the output layer.
        forward = self._model.network.base_model.forward
        if self._layers is None:
            # ALBERT runs one layer many times.
            hidden = forward(**inputs, output_hidden_states=True).hidden_states
            return [hidden[depth] for depth in self._depths]
        states = []

        def keep(_layer: Any, _inputs: Any, output: Any) -> None:
            states.append(output[0] if isinstance(output, tuple) else output)
            if len(states) == self._depths[-1]:
                raise _DeepEnough

        hooks = [layer.register_forward_hook(keep) for layer in self._layers]
        try:
            with suppress(_DeepEnough):
                forward(**inputs)
        finally:
            for hook in hooks:
                hook.remove()
        return [states[depth - 1] for depth in self._depths]

    @torch.inference_mode()
    def _run(self, batch: Sequence[_Piece]) -> np.ndarray:
        """Runs a batch, and gives states as pieces by tokens by layers by dimension."""
        inputs = self._model.padded([piece.ids for piece in batch])
        with memory_guard(f"a batch for the model {self._model.name!r}"):
            return torch.stack(self._states(inputs), 2).float().cpu().numpy()

    def read(self, texts: Sequence[str], spans: Sequence[Sequence[Span]]) -> list[np.ndarray]:
        """For each text, an array of its spans by layers by dimension."""
        shape = len(self._depths), self._model.network.config.hidden_size
        sums = [np.zeros((len(own), *shape), np.float32) for own in spans]
        pieces = list(self._pieces(texts))
        for indices in self._model.batches([len(piece.ids) for piece in pieces]):
            batch = [pieces[index] for index in indices]
            for piece, states in zip(batch, self._run(batch), strict=True):
                bounds = np.array(spans[piece.sentence]).reshape(-1, 2)
                inside = (piece.offsets[:, 1] > bounds[:, :1]) & (piece.offsets[:, 0] < bounds[:, 1:])
                sums[piece.sentence] += np.tensordot(inside.astype(np.float32), states[: len(piece.ids)], 1)
        # After this the sum of a word's pieces is the same as their mean.
        return [normalised(torch.from_numpy(own)) for own in sums]
