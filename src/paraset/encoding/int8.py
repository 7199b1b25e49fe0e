"""A network's linear layers in 8-bit integers, on x86 processors.

Each token and each output has its own scale. A few input dimensions are huge and would leave the others no precision,
so half of each dimension's range is moved into the weights (Xiao and others 2023).
"""

from collections.abc import Callable
from functools import partial

import torch
from transformers.activations import GELUActivation

from paraset.encoding.device import has_int8_dot_product
from paraset.encoding.int8_kernels import TINY, Products, Rounded, gelu_in_place, rounded, scaled
from paraset.encoding.onednn import Int8Matrix


class QuickGelu(torch.nn.Module):
    """torch's takes a tenth of a pass on plain AVX2, and more where products are faster. This overwrites its input."""

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        values = inputs.contiguous()
        gelu_in_place(values.view(-1).numpy())
        return values


def _output_ranges(weights: torch.Tensor) -> torch.Tensor:
    """For each output, the size that must fit in 8 bits."""
    largest = weights.abs().amax(1)
    if has_int8_dot_product():
        return largest
    # Plain AVX2 adds the products of two neighbours in 16 bits, so the sum of their weights must fit too.
    neighbours = weights[:, :-1:2] + weights[:, 1::2]
    return torch.maximum(largest, neighbours.abs().amax(1))


class Int8Linear(torch.nn.Module):
    """Stands in for a linear layer. `sample` is some of its inputs, which show each dimension's range and mean."""

    def __init__(self, weights: torch.Tensor, bias: torch.Tensor | None, sample: torch.Tensor) -> None:
        super().__init__()
        input_peaks = sample.abs().amax(0)
        # A dimension that the sample left near zero may be large in other text.
        peaks = input_peaks.clamp(min=max(TINY, 0.5 * float(input_peaks.median())))
        smoothing = (weights.abs().amax(0).clamp(min=TINY) / peaks).sqrt()
        self.smoothing = smoothing.numpy()
        weights = weights / smoothing
        scales = _output_ranges(weights).clamp(min=TINY) / 127
        integers = (weights / scales[:, None]).round()
        self._matrix = Int8Matrix(integers, scales)
        # What rounding takes from the product with the mean input is the same for all tokens.
        lost = (weights - integers * scales[:, None]) @ (sample.mean(0) * smoothing)
        self._bias = (lost if bias is None else lost + bias).numpy()

    def products(self, inputs: Rounded) -> Products:
        return Products(self._matrix.apply(torch.from_numpy(inputs.integers)).numpy(), inputs.scales, self._bias)

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        products = self.products(rounded(inputs.flatten(0, -2).contiguous().numpy(), self.smoothing))
        return torch.from_numpy(scaled(products)).unflatten(0, inputs.shape[:-1])


def quantise(network: torch.nn.Module, run_sample: Callable[[], object]) -> None:
    """Replaces the linear layers that `run_sample` uses, whose inputs there give the dimensions' ranges and means."""
    layers = {name: layer for name, layer in network.named_modules() if type(layer) is torch.nn.Linear}
    seen: dict[str, list[torch.Tensor]] = {}

    def note(name: str, _layer: torch.nn.Module, inputs: tuple[torch.Tensor, ...]) -> None:
        seen.setdefault(name, []).append(inputs[0].flatten(0, -2).clone())

    hooks = [layer.register_forward_pre_hook(partial(note, name)) for name, layer in layers.items()]
    run_sample()
    for hook in hooks:
        hook.remove()
    for name, inputs in seen.items():
        layer = layers.pop(name)
        bias = None if layer.bias is None else layer.bias.detach()
        network.set_submodule(name, Int8Linear(layer.weight.detach(), bias, torch.cat(inputs)))
    for name, module in list(network.named_modules()):
        if type(module) is GELUActivation:
            network.set_submodule(name, QuickGelu())
