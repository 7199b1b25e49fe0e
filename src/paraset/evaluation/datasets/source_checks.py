"""Checks of the content of those sources whose archives have no known checksum."""

from collections.abc import Callable
from pathlib import Path

from paraset.errors import error_at
from paraset.evaluation.datasets.dataset import Dataset
from paraset.evaluation.datasets.dwug import load_dwug, load_dwug_de_sense
from paraset.evaluation.datasets.noad import SENSE_MAP
from paraset.evaluation.datasets.semeval import CHECKS as SEMEVAL_CHECKS
from paraset.retrieval.download import check_sha256

SENSE_MAP_SHA256 = "8648ef275aa37c88021ed300611d33b650b44d4897f39b90dcef66607d818574"


def _check_size(folder: Path, dataset: Dataset, words: int, uses: int) -> None:
    if (len(dataset.change), len(dataset.instances)) != (words, uses):
        found = f"{len(dataset.change)} and {len(dataset.instances)}"
        raise error_at(folder, None, f"expected {words} words and {uses} labelled uses, found {found}")


def _check_dwug_en(folder: Path) -> None:
    _check_size(folder, load_dwug(folder), words=46, uses=8835)


def _check_dwug_de(folder: Path) -> None:
    _check_size(folder, load_dwug(folder), words=50, uses=8888)
    _check_size(folder, load_dwug_de_sense(folder), words=24, uses=1117)


def _check_noad(folder: Path) -> None:
    """A local copy may lack the map, which `noad` itself does not need."""
    if (folder / SENSE_MAP).exists():
        check_sha256(folder / SENSE_MAP, SENSE_MAP_SHA256, folder / SENSE_MAP)


CHECKS: dict[str, Callable[[Path], object]] = {
    **SEMEVAL_CHECKS,
    "dwug_en": _check_dwug_en,
    "dwug_de": _check_dwug_de,
    "noad": _check_noad,
}
