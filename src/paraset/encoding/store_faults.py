"""How a command or a job hears of the store's faults: at once, and of each only once."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

_listeners: list[tuple[Callable[[str], None], set[str]]] = []


@contextmanager
def showing_store_faults(show: Callable[[str], None]) -> Iterator[None]:
    """Within this, every store's faults go to `show`, in place of a result's notes."""
    _listeners.append((show, set()))
    try:
        yield
    finally:
        _listeners.pop()


def was_shown(fault: str) -> bool:
    return bool(_listeners) and fault in _listeners[-1][1]


def show_once(fault: str) -> None:
    if _listeners and not was_shown(fault):
        show, shown = _listeners[-1]
        shown.add(fault)
        show(fault)
