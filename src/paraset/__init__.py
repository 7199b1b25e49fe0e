"""Paraset finds the senses of a word in text by asking which words could replace it."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from paraset.api import induce, substitute, tag
    from paraset.errors import ParasetError
    from paraset.senses.inventory import Inventory

__version__ = "0.1.0"
__all__ = ["Inventory", "ParasetError", "induce", "substitute", "tag"]

_HOMES = {"Inventory": "senses.inventory", "ParasetError": "errors"}


def __getattr__(name: str) -> Any:
    # On first use, so that `import paraset` stays instant.
    if name in __all__:
        return getattr(import_module(f"paraset.{_HOMES.get(name, 'api')}"), name)
    raise AttributeError(f"module 'paraset' has no attribute {name!r}")
