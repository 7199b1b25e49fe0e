"""Named arrays in one `.npz` file. Equal arrays give equal bytes, and no pickle is loaded."""

import zipfile
import zlib
from collections.abc import Mapping

import numpy as np

from paraset.errors import error_at
from paraset.formats.files import PathLike, atomic


def write_arrays(path: PathLike, arrays: Mapping[str, np.ndarray]) -> None:
    with atomic(path) as scratch, zipfile.ZipFile(scratch, "w") as archive:
        for name, array in arrays.items():
            with archive.open(zipfile.ZipInfo(f"{name}.npy"), "w", force_zip64=True) as file:
                np.lib.format.write_array(file, np.asarray(array), allow_pickle=False)


def read_arrays(*paths: PathLike) -> dict[str, np.ndarray]:
    arrays: dict[str, np.ndarray] = {}
    for path in paths:
        try:
            with np.load(path, allow_pickle=False) as saved:
                arrays |= saved
        except (ValueError, EOFError, zipfile.BadZipFile, zlib.error):
            raise error_at(path, None, "this file is damaged; delete it and run again") from None
    return arrays
