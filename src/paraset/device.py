"""Where, and in which precision, a neural network runs."""

from collections.abc import Iterator
from contextlib import contextmanager

import torch

from paraset.errors import ParasetError
from paraset.settings import Precision


def choose_device(name: str) -> torch.device:
    try:
        device = torch.device(name)
        torch.empty(1, device=device)
    except (RuntimeError, AssertionError, NotImplementedError):
        raise ParasetError(f"the device {name!r} is not available here; use cpu, or a torch built for it") from None
    return device


def choose_dtype(precision: Precision, device: torch.device) -> torch.dtype:
    """Without instructions for it, bf16 is slower than fp32."""
    if precision == "auto" and device.type == "cpu":
        features = torch.cpu.get_capabilities()
        precision = "bf16" if features.get("avx512_bf16") or features.get("amx_bf16") else "fp32"
    elif precision == "auto":
        precision = "bf16" if device.type == "cuda" and torch.cuda.is_bf16_supported(False) else "fp32"
    return torch.bfloat16 if precision == "bf16" else torch.float32


@contextmanager
def memory_guard(what: str) -> Iterator[None]:
    try:
        yield
    except (MemoryError, RuntimeError) as error:
        if isinstance(error, RuntimeError) and "memory" not in str(error).lower():
            raise
        raise ParasetError(f"{what} does not fit in memory; choose a smaller model or free some") from None
