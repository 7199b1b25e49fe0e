"""Runs a model with a cheaper output layer. XLM-R has 250,000 tokens, and a language needs an eighth."""

from collections.abc import Iterator, Sequence
from functools import partial

import torch

from paraset.encoding.model import SAMPLE, Batch, MaskedModel, ModelInput, Output, OutputLayer, outputs_of

# Rounding a larger vocabulary whole would take seconds and gigabytes.
MOST_ROUNDED = 100_000


class NarrowedModel:
    """Its logits have one column for each of `ids`, or else for each token, and are in the model's precision."""

    def __init__(self, model: MaskedModel, ids: torch.Tensor | None = None) -> None:
        self.model = model
        self._ids = slice(None) if ids is None else ids
        self._rounds = model.precision == "int8" and (
            ids is not None or model.network.config.vocab_size <= MOST_ROUNDED
        )
        self._layer = self._narrowed_layer() if self._rounds or ids is not None else None

    def _narrowed_layer(self) -> OutputLayer | None:
        """None where the logits are not simply the output of one linear layer."""
        whole = self.model.network.get_output_embeddings()
        if not isinstance(whole, torch.nn.Linear) or whole.out_features != self.model.network.config.vocab_size:
            return None
        weight = whole.weight.detach()[self._ids]
        bias = None if whole.bias is None else whole.bias.detach()[self._ids]
        exact = partial(torch.nn.functional.linear, weight=weight, bias=bias)
        inputs = []

        def noted(states: torch.Tensor) -> torch.Tensor:
            inputs.append(states.flatten(0, -2))
            return exact(states)

        (sample,) = self.model.rows([SAMPLE])
        sample.read = list(range(len(sample.ids)))
        try:
            logits = self.model.forward([sample], noted).logits
        except RuntimeError:
            return None
        if not inputs or logits.shape[1] != len(weight):
            return None
        if not self._rounds:
            return exact
        from paraset.encoding.int8 import Int8Linear

        return Int8Linear(weight, bias, torch.cat(inputs)).forward

    def forward(self, rows: Sequence[ModelInput], *, last_states: bool = True) -> Batch:
        """As `MaskedModel.forward`."""
        logits, layers = self.model.forward(rows, self._layer, last_states=last_states)
        return Batch(logits if self._layer else logits[:, self._ids], layers)

    def run(self, rows: Sequence[ModelInput], *, last_states: bool = True) -> Iterator[tuple[int, Output]]:
        """As `MaskedModel.run`."""
        return outputs_of(rows, self.model.batches(rows, partial(self.forward, last_states=last_states)))
