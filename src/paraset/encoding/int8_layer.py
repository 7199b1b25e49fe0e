"""A layer of BERT or its kin whose matrices are in 8 bits, with compiled steps between the products."""

from typing import Any

import numpy as np
import torch
from torch import Tensor

from paraset.encoding.attention import attend
from paraset.encoding.int8 import Int8Linear, QuickGelu
from paraset.encoding.int8_kernels import Norm, normalised_sum, rounded, rounded_gelu
from paraset.encoding.layers import Layer
from paraset.simd import LANES

# The wide states of more tokens would leave the cache.
CHUNK_TOKENS = 256
# The compiled attention takes one thread, and torch's takes all.
MOST_THREADS = 4


def _norm(module: torch.nn.LayerNorm) -> Norm:
    return Norm(module.weight.detach().numpy(), module.bias.detach().numpy(), module.eps)


class Int8Layer(Layer):
    def __init__(self, module: Any) -> None:
        super().__init__(module)
        self._mix: Int8Linear = module.attention.output.dense
        self._widen: Int8Linear = module.intermediate.dense
        self._narrow: Int8Linear = module.output.dense
        self._first_norm = _norm(module.attention.output.LayerNorm)
        self._second_norm = _norm(module.output.LayerNorm)

    def attend(self, queries: Tensor, keys: Tensor, values: Tensor, seen: Tensor) -> Tensor:
        if queries.shape[2] // self.heads % LANES or torch.get_num_threads() > MOST_THREADS:
            return super().attend(queries, keys, values, seen)
        return torch.from_numpy(attend(queries.numpy(), keys.numpy(), values.numpy(), seen.numpy(), self.heads))

    def _finish_chunk(self, mixed: np.ndarray, states: np.ndarray) -> np.ndarray:
        attended = normalised_sum(self._mix.products(rounded(mixed, self._mix.smoothing)), states, self._first_norm)
        wide = rounded_gelu(self._widen.products(rounded(attended, self._widen.smoothing)), self._narrow.smoothing)
        output: np.ndarray = normalised_sum(self._narrow.products(wide), attended, self._second_norm)
        return output

    def finish(self, mixed: Tensor, states: Tensor) -> Tensor:
        count = -(-states.shape[:-1].numel() // (CHUNK_TOKENS * torch.get_num_threads()))
        chunks = (np.array_split(one.flatten(0, -2).contiguous().numpy(), count) for one in (mixed, states))
        return torch.from_numpy(np.concatenate(list(map(self._finish_chunk, *chunks)))).view(states.shape)


def fastest_layer(module: Any) -> Layer:
    """For a layer that `quantise` has been through."""
    return Int8Layer(module) if isinstance(module.intermediate.intermediate_act_fn, QuickGelu) else Layer(module)
