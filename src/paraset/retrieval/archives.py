"""Unpacking the wanted members of an archive, as real files."""

import re
import shutil
import tarfile
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import IO

from conda_package_streaming.package_streaming import stream_conda_component

from paraset.errors import ParasetError

ARCHIVE_SUFFIXES = (".conda", ".tar.bz2", ".tar.gz", ".zip")


def _members(path: Path) -> Iterator[tuple[str, IO[bytes] | None]]:
    if path.suffix == ".zip":
        with zipfile.ZipFile(path) as archive:
            yield from ((entry.filename, archive.open(entry)) for entry in archive.infolist() if not entry.is_dir())
    elif path.suffix == ".conda":
        yield from (
            (entry.name, tar.extractfile(entry)) for tar, entry in stream_conda_component(path) if entry.isfile()
        )
    else:
        # As a stream: a step backwards in a compressed file starts it again from the beginning.
        with tarfile.open(path, "r|*", bufsize=2**14) as tar:
            yield from ((entry.name, tar.extractfile(entry)) for entry in tar if entry.isfile())


def unpack(path: Path, folder: Path, keep: dict[str, str], only_lines: dict[str, str]) -> None:
    try:
        for name, member in _members(path):
            renamed = (match.expand(new) for old, new in keep.items() if (match := re.fullmatch(old, name)))
            relative = next(renamed, None)
            if member is None or relative is None or ".." in Path(relative).parts:
                continue
            marker = next((text for old, text in only_lines.items() if re.fullmatch(old, relative)), None)
            target = folder / relative.lstrip("/")
            target.parent.mkdir(parents=True, exist_ok=True)
            with open(target, "wb") as file:
                if marker:
                    wanted = marker.encode()
                    file.writelines(line for line in member.read().splitlines(keepends=True) if wanted in line)
                else:
                    shutil.copyfileobj(member, file)
    except (tarfile.TarError, zipfile.BadZipFile, EOFError, zlib.error) as error:
        raise ParasetError(f"the download {path.name} is cut off or is no archive ({error})") from None
