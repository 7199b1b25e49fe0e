"""Writing a folder of results without harm to any file of the user's."""

import os
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from paraset.errors import error_at
from paraset.formats.files import PathLike
from paraset.formats.manifest import entry_of, unchanged_files, write_manifest, written_files
from paraset.formats.scratch import scratch_folder


def _check_writable(folder: Path) -> None:
    nearest = next(path for path in (folder, *folder.absolute().parents) if os.path.lexists(path))
    if not nearest.is_dir():
        raise error_at(nearest, None, "is a file, and a folder is needed")
    try:
        with tempfile.TemporaryFile(dir=nearest) as probe:
            probe.write(b"probe")
    except OSError as error:
        raise error_at(folder, None, f"the results can't be written here ({error.strerror})") from None


def _identity(path: PathLike) -> tuple[int, int]:
    """Identify a file, whichever link or spelling leads to it."""
    status = os.stat(path)
    return status.st_dev, status.st_ino


def _identities(paths: Iterable[PathLike]) -> set[tuple[int, int]]:
    return {_identity(path) for path in paths if os.path.isfile(path)}


def check_output(
    folder: PathLike,
    names: Iterable[str],
    protected: Iterable[PathLike] = (),
    *,
    remedy: str = "move it, or choose another --out",
) -> None:
    """Refuse a folder that can't be written, or where one of `names` would replace a file that must stay.

    A file must stay if it is among `protected`, if Paraset did not write it, or if it was edited since.
    """
    folder = Path(folder)
    _check_writable(folder)
    inputs = _identities(protected)
    unchanged = {name for name, _ in unchanged_files(folder)}
    for name in names:
        path = folder / name
        if path.is_file() and _identity(path) in inputs:
            raise error_at(path, None, "this run reads it, and its results would replace it; choose another --out")
        if os.path.lexists(path) and name not in unchanged:
            cause = "it was edited since Paraset wrote it" if name in written_files(folder) else "it is not Paraset's"
            raise error_at(path, None, f"the results would replace it, and {cause}; {remedy}")


def _move_in(staged: Path, folder: Path, protected: list[PathLike]) -> None:
    names = sorted(path.relative_to(staged).as_posix() for path in staged.rglob("*") if path.is_file())
    check_output(folder, names, protected)
    inputs = _identities(protected)
    older = unchanged_files(folder)
    newer = {entry_of(staged, name) for name in names}
    # Both generations are listed during the move, so that a folder left by a killed run can be written again.
    write_manifest(folder, older | newer)
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (staged / name).replace(folder / name)
    for name in {name for name, _ in older} - set(names):
        if _identity(folder / name) not in inputs:
            (folder / name).unlink()
    write_manifest(folder, newer)


@contextmanager
def replacing(folder: PathLike, protected: Iterable[PathLike] = ()) -> Iterator[Path]:
    """Yield an empty folder whose files, once all are written, take the place of the earlier results in `folder`."""
    folder = Path(folder)
    _check_writable(folder)
    with scratch_folder(folder) as staged:
        yield staged
        _move_in(staged, folder, list(protected))
