"""Sparing short commands the garbage collector."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def without_collecting() -> Iterator[None]:
    """Collecting among the many objects of torch or numba, while they load and at exit, takes up to a second."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
