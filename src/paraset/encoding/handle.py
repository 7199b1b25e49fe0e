"""A masked language model by name, which is loaded once and only if it has work to do."""

from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from paraset.retrieval.hub import fetch_model, model_revision
from paraset.settings import Precision

if TYPE_CHECKING:
    from paraset.encoding.model import MaskedModel

MODELS_KEPT_LOADED = 3


@lru_cache(MODELS_KEPT_LOADED)
def _load(name: str, revision: str, device: str, precision: Precision) -> "MaskedModel":
    """`revision` is here so that a folder whose files have changed is loaded anew."""
    from paraset.encoding.model import MaskedModel

    return MaskedModel(name, device=device, precision=precision)


class ModelHandle:
    def __init__(self, name: str, *, device: str = "cpu", precision: Precision = "auto") -> None:
        self.name = name
        self.device = device
        self._asked_precision = precision

    @cached_property
    def folder(self) -> Path:
        return fetch_model(self.name)

    @cached_property
    def revision(self) -> str:
        return model_revision(self.folder)

    @cached_property
    def precision(self) -> Precision:
        """What `auto` means on this machine, or else the precision that was asked for."""
        from paraset.encoding.device import choose_device, choose_precision

        return choose_precision(self._asked_precision, choose_device(self.device))

    def load(self) -> "MaskedModel":
        return _load(self.name, self.revision, self.device, self.precision)
