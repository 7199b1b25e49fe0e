"""The two papers' own systems. The functions for programs need the core, so they are loaded on first use."""

from importlib import import_module
from typing import Any


def __getattr__(name: str) -> Any:
    if name in ("induce", "induce_key", "embedding_generator", "context2vec_generator"):
        return getattr(import_module("paraset.evaluation.paper_systems"), name)
    raise AttributeError(f"module 'paraset.papers' has no attribute {name!r}")
