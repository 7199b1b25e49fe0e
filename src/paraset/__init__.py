"""Paraset finds the senses of a word in text by asking which words could replace it."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from paraset.api import check, find, induce, learn, substitute, tag
    from paraset.core import Paraset
    from paraset.corpus.grouping import Grouping
    from paraset.dictionaries.reading import Dictionary, read_dictionary
    from paraset.discovering import discover
    from paraset.errors import ParasetError
    from paraset.instances import Instance
    from paraset.language.records import LanguageRecord
    from paraset.outputs.discovery import Discovery
    from paraset.outputs.result import Result
    from paraset.senses.inventory import Inventory

__version__ = "0.1.0"
__all__ = [
    "Dictionary",
    "Discovery",
    "Grouping",
    "Instance",
    "Inventory",
    "LanguageRecord",
    "Paraset",
    "ParasetError",
    "Result",
    "check",
    "discover",
    "find",
    "induce",
    "learn",
    "read_dictionary",
    "substitute",
    "tag",
]

_MODULE_OF_NAME = {
    "Dictionary": "dictionaries.reading",
    "Discovery": "outputs.discovery",
    "Grouping": "corpus.grouping",
    "Instance": "instances",
    "Inventory": "senses.inventory",
    "LanguageRecord": "language.records",
    "Paraset": "core",
    "ParasetError": "errors",
    "Result": "outputs.result",
    "discover": "discovering",
    "read_dictionary": "dictionaries.reading",
}


def __getattr__(name: str) -> Any:
    # On first use, so that `import paraset` stays instant.
    if name in __all__:
        return getattr(import_module(f"paraset.{_MODULE_OF_NAME.get(name, 'api')}"), name)
    raise AttributeError(f"module 'paraset' has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
