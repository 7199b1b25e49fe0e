"""torch's private operations for products of 8-bit integers, which any release of torch may change or drop."""

import torch

ZERO_POINT = 128
"""Inputs are unsigned, and this value stands for 0."""


class Int8Matrix:
    """Weights (outputs by inputs) that are whole numbers of 8 bits, with a scale for each output."""

    def __init__(self, integers: torch.Tensor, scales: torch.Tensor) -> None:
        self._packed = torch.ops.onednn.qlinear_prepack(integers.to(torch.int8), None)
        self._scales = scales
        self._zeros = torch.zeros(len(scales), dtype=torch.long)

    def apply(self, inputs: torch.Tensor) -> torch.Tensor:
        """Multiplies rows of unsigned 8-bit inputs by the weights, giving floats."""
        weights = self._packed, self._scales, self._zeros
        products: torch.Tensor = torch.ops.onednn.qlinear_pointwise(
            inputs, 1.0, ZERO_POINT, *weights, None, 1.0, 0, torch.float32, "none", [], ""
        )
        return products


def int8_products_work() -> bool:
    """Whether this torch has the operations, takes our arguments, and gets a small product right."""
    try:
        matrix = Int8Matrix(torch.tensor([[1, 2], [3, -4]]), torch.tensor([1.0, 0.5]))
        products = matrix.apply(torch.tensor([[ZERO_POINT + 5, ZERO_POINT - 1]], dtype=torch.uint8))
    except (AttributeError, RuntimeError, TypeError):
        return False
    return products.tolist() == [[3.0, 9.5]]
