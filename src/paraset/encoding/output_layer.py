"""Runs a model with its output layer for some tokens only. XLM-R has 250,000, and a language needs an eighth."""

from collections.abc import Iterator, Sequence
from functools import partial

import torch

from paraset.encoding.model import MaskedModel, ModelInput, Output
from paraset.encoding.window import Window


class NarrowedModel:
    """Its logits have one column for each of `ids`."""

    def __init__(self, model: MaskedModel, ids: torch.Tensor) -> None:
        self._model = model
        self._ids = ids
        self._layer = model.network.get_output_embeddings()
        self._narrows = self._prepare()

    def _prepare(self) -> bool:
        """False where the logits are not simply the output of one linear layer."""
        layer = self._layer
        if not isinstance(layer, torch.nn.Linear) or layer.out_features != self._model.network.config.vocab_size:
            return False
        bias = None if layer.bias is None else layer.bias.detach()[self._ids]
        self._forward = partial(torch.nn.functional.linear, weight=layer.weight.detach()[self._ids], bias=bias)
        try:
            trial = self._next_narrowed(self._model.run(self._model.rows([Window("", "a", "")])))
        except RuntimeError:
            return False
        return trial is not None and trial[1].logits.shape[1] == len(self._ids)

    def _next_narrowed(self, outputs: Iterator[tuple[int, Output]]) -> tuple[int, Output] | None:
        """Other readers share the model, so it is narrowed only while a batch runs."""
        self._layer.forward = self._forward
        try:
            return next(outputs, None)
        finally:
            del self._layer.forward

    def run(self, inputs: Sequence[ModelInput]) -> Iterator[tuple[int, Output]]:
        """As `MaskedModel.run`."""
        outputs = self._model.run(inputs)
        if self._narrows:
            yield from iter(partial(self._next_narrowed, outputs), None)
        else:
            yield from ((index, Output(one.logits[:, self._ids], one.states)) for index, one in outputs)
