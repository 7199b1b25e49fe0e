"""One pass over each plain text, through the model's lower layers and then the encoder's branch."""

import re
from collections.abc import Iterator, Sequence

import numpy as np
import torch

from paraset.encoding.branch import Branch
from paraset.encoding.encoder import Encoder
from paraset.encoding.model import SAMPLE, MaskedModel
from paraset.encoding.surroundings import Surroundings, read_surroundings
from paraset.encoding.window import Window
from paraset.errors import ParasetError


class VectorPass:
    def __init__(self, model: MaskedModel, encoder: Encoder | None) -> None:
        self._model = model
        with torch.random.fork_rng(devices=[]):
            torch.manual_seed(0)
            self._branch = Branch(model).to(model.device).requires_grad_(False)
        self._branch.layers.to(model.network.dtype)
        if encoder is None:
            self._standardise()
            return
        try:
            self._branch.load_state_dict({name: torch.tensor(array) for name, array in encoder.weights.items()})
        except RuntimeError:
            cause = f"the encoder was trained for {encoder.provenance.model}, and does not fit {model.name}"
            raise ParasetError(f"{cause}; set senses.head to none, or train one with `paraset run head`") from None

    @torch.no_grad()
    def _standardise(self) -> None:
        """An untrained branch learns the usual range of each dimension from the words of a fixed text."""
        text = "".join(SAMPLE)
        words = [Window(text[: one.start()], one[0], text[one.end() :]) for one in re.finditer(r"\w+", text)]
        batches = read_surroundings(self._model, self._model.rows(words), self._branch.states_in)
        states = torch.cat([some for _, some in batches])
        self._branch.mean.copy_(states.mean(0))
        self._branch.spread.copy_(states.std(0).clamp(min=1e-3))

    @torch.no_grad()
    def vectors(self, surroundings: Surroundings) -> np.ndarray:
        return self._branch.project(self._branch.states_in(surroundings)).half().cpu().numpy()

    def read(self, passages: Sequence[Window]) -> Iterator[tuple[int, np.ndarray]]:
        """Each passage's index and vector, in any order."""
        for indices, vectors in read_surroundings(self._model, self._model.rows(passages), self.vectors):
            yield from zip(indices, vectors, strict=True)
