"""The files that are read together, for a layout whose files refer to each other."""

import os
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any


class FileSet:
    def __init__(self, paths: Sequence[Path] = ()) -> None:
        self._paths = paths
        self.of_folder: dict[Path, Any] = {}
        """What a layout has learned from a folder's files, and would otherwise read again for each of them."""

    @cached_property
    def _real_paths(self) -> set[str]:
        return set(map(os.path.realpath, self._paths))

    def __contains__(self, path: Path) -> bool:
        return os.path.realpath(path) in self._real_paths

    def in_folder(self, folder: Path) -> list[Path]:
        return [path for path in self._paths if path.parent == folder]
