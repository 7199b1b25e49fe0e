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


def _processor_has(*features: str) -> bool:
    """Any of them."""
    return any(map(torch.cpu.get_capabilities().get, features))


def has_int8_dot_product() -> bool:
    return _processor_has("avx512_vnni", "avx_vnni")


def choose_precision(precision: Precision, device: torch.device) -> Precision:
    """Never `auto`. Without instructions for it, bf16 is slower than fp32."""
    takes_int8 = device.type == "cpu" and _processor_has("avx2") and torch.backends.mkldnn.is_available()
    if precision == "int8" and not takes_int8:
        raise ParasetError("the precision int8 needs the device cpu, on an x86 processor with AVX2; use auto")
    if precision != "auto":
        return precision
    if device.type != "cpu":
        return "bf16" if device.type == "cuda" and torch.cuda.is_bf16_supported(False) else "fp32"
    return "bf16" if _processor_has("avx512_bf16", "amx_bf16") else "int8" if takes_int8 else "fp32"


def choose_dtype(precision: Precision, device: torch.device) -> torch.dtype:
    """With int8, training and all but a model's linear layers are in fp32."""
    return torch.bfloat16 if choose_precision(precision, device) == "bf16" else torch.float32


@contextmanager
def memory_guard(what: str) -> Iterator[None]:
    try:
        yield
    except (MemoryError, RuntimeError) as error:
        if isinstance(error, RuntimeError) and "memory" not in str(error).lower():
            raise
        raise ParasetError(f"{what} does not fit in memory; choose a smaller model or free some") from None
