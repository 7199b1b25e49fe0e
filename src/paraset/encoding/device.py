"""Where, and in which precision, a neural network runs."""

from collections.abc import Iterator
from contextlib import contextmanager

import torch

from paraset.encoding.onednn import int8_products_work
from paraset.errors import ParasetError
from paraset.settings import Precision


def choose_device(name: str) -> torch.device:
    """The device of this name, if it can be used here."""
    try:
        device = torch.device(name)
        torch.empty(1, device=device)
    except (RuntimeError, AssertionError, NotImplementedError):
        raise ParasetError(f"the device {name!r} is not available here; use cpu, or a torch built for it") from None
    return device


def _processor_has(*features: str) -> bool:
    """Whether the processor has any of these features. A torch that can't tell is taken to say no."""
    capabilities = torch.cpu.get_capabilities() if hasattr(torch.cpu, "get_capabilities") else {}
    return any(capabilities.get(feature) for feature in features)


def has_int8_dot_product() -> bool:
    return _processor_has("avx512_vnni", "avx_vnni")


def _takes_int8(device: torch.device) -> bool:
    return device.type == "cpu" and _processor_has("avx2") and int8_products_work()


def _has_bf16(device: torch.device) -> bool:
    """Without instructions for it, bf16 is slower than fp32."""
    if device.type == "cuda":
        # torch answers for the current device, which need not be this one.
        with torch.cuda.device(device):
            return torch.cuda.is_bf16_supported(including_emulation=False)
    return device.type == "cpu" and _processor_has("avx512_bf16", "amx_bf16")


def choose_precision(precision: Precision, device: torch.device) -> Precision:
    """Resolves `auto` to the fastest precision that works on the device, and checks that any other can run."""
    if precision == "int8" and not _takes_int8(device):
        raise ParasetError(
            "the precision int8 needs the device cpu, on an x86 processor with AVX2, "
            f"and a torch with oneDNN's int8 operations (this is {torch.__version__}); use auto"
        )
    if precision != "auto":
        return precision
    # AMX multiplies so fast that rounding to int8 would be most of the work.
    if _takes_int8(device) and not _processor_has("amx_bf16"):
        return "int8"
    return "bf16" if _has_bf16(device) else "fp32"


def choose_dtype(precision: Precision, device: torch.device) -> torch.dtype:
    """The type in which a network is trained, or run without int8. A network that gets int8 starts from fp32."""
    is_bf16 = precision == "bf16" or (precision == "auto" and _has_bf16(device))
    return torch.bfloat16 if is_bf16 else torch.float32


def is_out_of_memory(error: Exception) -> bool:
    # On a CPU and on mps, torch raises a plain RuntimeError.
    causes = ("out of memory", "allocate memory", "not enough memory", "alloc_failed")
    return isinstance(error, MemoryError) or any(cause in str(error).lower() for cause in causes)


@contextmanager
def memory_guard(what: str) -> Iterator[None]:
    """Turns running out of memory into a message that names `what`."""
    try:
        yield
    except (MemoryError, RuntimeError) as error:
        if not is_out_of_memory(error):
            raise
        raise ParasetError(f"{what} does not fit in memory; choose a smaller model or free some") from None
