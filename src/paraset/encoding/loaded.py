"""What stays loaded between calls in one process, so that a second call starts at once."""

import os
from collections.abc import Callable, Hashable, Sequence
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from paraset.encoding.handle import MODELS_KEPT_LOADED, ModelHandle
from paraset.encoding.store import ReadingStore
from paraset.formats.files import PathLike
from paraset.language.base import Language, load_language
from paraset.retrieval.hub import is_folder

Models = PathLike | Sequence[PathLike] | None
Part = TypeVar("Part")
_recent: dict[Hashable, tuple[Language, Any]] = {}
_named_language = cache(load_language)


def model_names(model: Models) -> list[str]:
    """Give a folder its whole path, so that an inventory works from anywhere."""
    models = [model] if isinstance(model, str | os.PathLike) else model or []
    names = [os.fspath(one) for one in models]
    return [str(Path(name).expanduser().resolve()) if is_folder(name) else name for name in names]


def cached_language(choice: Any, method: int) -> Language:
    if isinstance(choice, str):
        return _named_language(choice, method=method)
    return load_language(choice, method=method)


@cache
def cached_store(folder: Path) -> ReadingStore:
    return ReadingStore(folder)


def cached_for_model(make: Callable[[], Part], model: ModelHandle, language: Language, *options: Hashable) -> Part:
    """Make a reader or a generator, unless the same one is among the last few. Each holds its model in memory."""
    # A user's language need not be hashable. It is kept beside the part, so its id stays its own.
    key = (model.name, model.revision, model.device, model.precision, id(language), *options)
    _recent[key] = _recent.pop(key) if key in _recent else (language, make())
    if len(_recent) > MODELS_KEPT_LOADED:
        del _recent[next(iter(_recent))]
    part: Part = _recent[key][1]
    return part
