"""The bytes of a file that may be compressed or lie in an archive, with a limit on how far it may expand."""

import bz2
import gzip
import io
import lzma
import os
import shutil
import sys
import tarfile
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any, ClassVar, Protocol

from paraset.errors import error_at

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

if TYPE_CHECKING:
    SystemPath = Path
else:
    # Before Python 3.12, only the system's own kind of path can be subclassed.
    SystemPath = type(Path())

PathLike = str | os.PathLike[str]

MAX_EXPANSION = 200
EXPANSION_GRACE_BYTES = 16 * 2**20
BUFFER_BYTES = 2**16
DAMAGE = (EOFError, OSError, zlib.error, lzma.LZMAError, zstd.ZstdError, zipfile.BadZipFile, tarfile.TarError)


def _open_zstd(file: IO[bytes]) -> Any:
    # Large dumps are packed with `zstd --long=31`, which the library refuses by default.
    window = zstd.DecompressionParameter.window_log_max
    return zstd.open(file, options={window: window.bounds()[1]})


COMPRESSIONS: dict[str, tuple[str, Callable[[IO[bytes]], Any]]] = {
    ".gz": ("gzip", gzip.open),
    ".bz2": ("bzip2", bz2.open),
    ".xz": ("xz", lzma.open),
    ".zst": ("zstd", _open_zstd),
    ".zstd": ("zstd", _open_zstd),
}
COMPRESSED_TARS = {".tgz": ".gz", ".tbz": ".bz2", ".tbz2": ".bz2", ".txz": ".xz", ".tzst": ".zst"}


class Container(Protocol):
    def has(self, member: "Member") -> bool: ...
    def open(self, member: "Member") -> IO[bytes]: ...
    def count_expansion(self, member: "Member", unpacked: int) -> None: ...


class Member(SystemPath):
    """A path inside an open archive, such as `texts.zip/a.txt`.

    Each archive makes a subclass, so that paths derived from a member, such as its siblings, are in that archive too.
    """

    container: ClassVar[Container]

    def is_file(self, **_: Any) -> bool:
        return self.container.has(self)

    def open(self, *_: Any, **__: Any) -> Any:
        """For reading bytes, whatever the mode."""
        return self.container.open(self)


def _split(name: str) -> tuple[str, str]:
    stem, suffix = os.path.splitext(name)
    if suffix.lower() in COMPRESSED_TARS:
        return f"{stem}.tar", COMPRESSED_TARS[suffix.lower()]
    return (stem, suffix.lower()) if suffix.lower() in COMPRESSIONS else (name, "")


def uncompressed_name(path: PathLike) -> str:
    """`a.txt` for `a.txt.xz`, and `a.tar` for `a.tgz`."""
    return _split(os.fspath(path))[0]


def is_compressed(path: PathLike) -> bool:
    return bool(_split(os.fspath(path))[1])


def check_expansion(path: PathLike, unpacked: int) -> None:
    """Refuse a file that has grown to so many bytes. The members of an archive share its limit."""
    if isinstance(path, Member):
        path.container.count_expansion(path, unpacked)
    elif unpacked > EXPANSION_GRACE_BYTES and unpacked > MAX_EXPANSION * os.path.getsize(path):
        raise error_at(path, None, f"expands to more than {MAX_EXPANSION} times its size; unpack it first")


@contextmanager
def reporting_damage(path: PathLike, kind: str) -> Iterator[None]:
    try:
        yield
    except DAMAGE as error:
        # A fault of the system has a number, and bzip2's complaint about its data has none.
        if getattr(error, "errno", None):
            raise
        raise error_at(path, None, f"damaged {kind} file ({error})") from None


class _Checked(io.RawIOBase):
    def __init__(self, stream: IO[bytes], path: PathLike, kind: str) -> None:
        self._stream = stream
        self._path = path
        self._kind = kind

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def tell(self) -> int:
        return self._stream.tell()

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        with reporting_damage(self._path, self._kind):
            return self._stream.seek(offset, whence)

    def readinto(self, buffer: Any) -> int:
        with reporting_damage(self._path, self._kind):
            data = self._stream.read(min(len(buffer), BUFFER_BYTES))
        buffer[: len(data)] = data
        check_expansion(self._path, self.tell())
        return len(data)

    def close(self) -> None:
        self._stream.close()
        super().close()


def checked(stream: IO[bytes], path: PathLike, kind: str) -> IO[bytes]:
    """A stream that unpacks, made to give a message if it is damaged or expands too far."""
    return io.BufferedReader(_Checked(stream, path, kind), BUFFER_BYTES)


@contextmanager
def open_bytes(path: PathLike) -> Iterator[IO[bytes]]:
    """Stream a file's bytes. Its suffix says how it is compressed."""
    with path.open() if isinstance(path, Member) else open(path, "rb") as file:
        if suffix := _split(os.fspath(path))[1]:
            kind, decompress = COMPRESSIONS[suffix]
            with checked(decompress(file), path, kind) as unpacked:
                yield unpacked
        else:
            yield file


@contextmanager
def open_seekable(path: PathLike) -> Iterator[IO[bytes]]:
    """For a reader that jumps about in a file. What must be unpacked is copied to a nameless temporary file."""
    with open_bytes(path) as file:
        if isinstance(path, Member) or is_compressed(path):
            with tempfile.TemporaryFile() as copy:
                shutil.copyfileobj(file, copy)
                copy.seek(0)
                yield copy
        else:
            yield file
