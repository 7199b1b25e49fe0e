"""The files in a zip or tar archive, as paths that can be read. No name in an archive is ever a path on disk."""

import errno
import os
import shutil
import stat
import tarfile
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import IO, Any

from paraset.errors import error_at
from paraset.formats.compressed import (
    BUFFER_BYTES,
    Member,
    check_expansion,
    checked,
    is_compressed,
    open_bytes,
    open_seekable,
    reporting_damage,
)
from paraset.formats.files import suffix_of

ARCHIVE_SUFFIXES = (".zip", ".tar")
DEEPEST_NESTING = 3
# Going back in a compressed tar means unpacking it again from its start.
MOST_REWINDS = 4
ZIP_ENCRYPTED = 0x1


class Archive:
    def __init__(self, path: Path) -> None:
        self.path = path
        outer = path.container if isinstance(path, Member) else None
        self._depth: int = outer._depth + 1 if isinstance(outer, Archive) else 1
        if self._depth > DEEPEST_NESTING:
            raise error_at(path, None, f"archives may lie {DEEPEST_NESTING} deep in one another; unpack it first")
        self.root: Member = type("Member", (Member,), {"container": self})(path)
        self.members: list[Member] = []
        self.links: list[Member] = []
        self._entries: dict[str, Any] = {}
        self._sizes: dict[str, int] = {}
        self._total_size = 0

    def _member(self, name: str) -> Member:
        """Below the archive's own path, wherever the name points."""
        return self.root.joinpath(*(part for part in name.replace("\\", "/").split("/") if part not in ("", "..")))

    def _add(self, name: str, size: int, entry: Any) -> None:
        """Of two entries with one name the later counts, as when an archive is unpacked."""
        member = self._member(name)
        if not self.has(member):
            self.members.append(member)
        self._entries[os.path.abspath(member)] = entry
        self.count_expansion(member, size)

    def has(self, member: Member) -> bool:
        return os.path.abspath(member) in self._entries

    def count_expansion(self, member: Member, unpacked: int) -> None:
        growth = unpacked - self._sizes.get(str(member), 0)
        if growth > 0:
            self._sizes[str(member)] = unpacked
            self._total_size += growth
            check_expansion(self.path, self._total_size)

    def open(self, member: Member) -> IO[bytes]:
        if not self.has(member):
            raise FileNotFoundError(errno.ENOENT, "no such file in the archive", str(member))
        return self._open(member, self._entries[os.path.abspath(member)])

    def _open(self, member: Member, entry: Any) -> IO[bytes]:
        raise NotImplementedError


class _Zip(Archive):
    def __init__(self, path: Path, stack: ExitStack, kind: str) -> None:
        super().__init__(path)
        self._kind = kind
        file = stack.enter_context(open_seekable(path))
        try:
            self._zip = stack.enter_context(zipfile.ZipFile(file))
        except (zipfile.BadZipFile, NotImplementedError, OSError, ValueError) as error:
            raise error_at(path, None, f"damaged {kind} file ({error})") from None
        for entry in self._zip.infolist():
            if entry.flag_bits & ZIP_ENCRYPTED:
                raise error_at(path, None, "it needs a password; unpack it first")
            if stat.S_ISLNK(entry.external_attr >> 16):
                self.links.append(self._member(entry.filename))
            elif not entry.filename.endswith(("/", "\\")):
                self._add(entry.filename, entry.file_size, entry)
        self.members.sort()

    def _open(self, member: Member, entry: zipfile.ZipInfo) -> IO[bytes]:
        try:
            return checked(self._zip.open(entry), member, self._kind)
        except NotImplementedError:
            raise error_at(member, None, "its method of compression is not known; unpack the archive first") from None
        except (zipfile.BadZipFile, OSError, ValueError) as error:
            raise error_at(member, None, f"damaged {self._kind} file ({error})") from None


class _Tar(Archive):
    """Its members stay in their stored order, in which they can be read in one pass."""

    def __init__(self, path: Path, stack: ExitStack) -> None:
        super().__init__(path)
        self._stack = stack
        self._stream = stack.enter_context(open_bytes(path))
        self._can_jump = not (is_compressed(path) or isinstance(path, Member))
        self._scratch = None if self._can_jump else Path(stack.enter_context(tempfile.TemporaryDirectory()))
        self._copied: tarfile.TarInfo | None = None
        self._rewinds = 0
        with reporting_damage(path, "tar"):
            self._tar = tarfile.TarFile(fileobj=self._stream, encoding="utf-8", errors="replace")
            self._list()

    def _list(self) -> None:
        for entry in self._tar:
            # Before the next header is sought, which unpacks all that lies between.
            check_expansion(self.path, entry.offset_data + entry.size)
            if entry.isfile():
                self._add(entry.name, entry.size, entry)
            elif entry.issym() or entry.islnk():
                self.links.append(self._member(entry.name))
        # tarfile takes a damaged header for the end.
        while rest := self._stream.read(BUFFER_BYTES):
            if rest.strip(b"\0"):
                raise tarfile.ReadError("it goes on after a header that can't be read")

    def _extracted(self, entry: tarfile.TarInfo) -> Any:
        return self._tar.extractfile(entry)

    def _copy_whole(self) -> None:
        copy = self._stack.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
        self._stream.seek(0)
        shutil.copyfileobj(self._stream, copy)
        self._tar.fileobj = copy
        self._can_jump = True

    def _copy_of(self, entry: tarfile.TarInfo) -> Path:
        """A member is opened several times, so the one in hand is kept in a file that is named by its offset."""
        assert self._scratch
        path = self._scratch / str(entry.offset)
        if entry is not self._copied:
            if self._copied:
                # Windows keeps a file that is still open, until the folder is removed.
                with suppress(OSError):
                    (self._scratch / str(self._copied.offset)).unlink()
            with open(path, "wb") as copy:
                shutil.copyfileobj(self._extracted(entry), copy)
            self._copied = entry
        return path

    def _open(self, member: Member, entry: tarfile.TarInfo) -> IO[bytes]:
        with reporting_damage(member, "tar"):
            if not self._can_jump and self._copied and entry.offset < self._copied.offset:
                self._rewinds += 1
                if self._rewinds > MOST_REWINDS:
                    self._copy_whole()
            if self._can_jump:
                return checked(self._extracted(entry), member, "tar")
            return open(self._copy_of(entry), "rb")


@contextmanager
def open_zip(path: Path, kind: str = "zip") -> Iterator[Archive]:
    """`kind` names the file in messages, where it is a format that is made of a zip."""
    with ExitStack() as stack:
        yield _Zip(path, stack, kind)


@contextmanager
def open_archive(path: Path) -> Iterator[Archive]:
    """A zip or a tar, by its suffix. One that is damaged or would expand too far is refused here, before it is read."""
    with ExitStack() as stack:
        yield _Tar(path, stack) if suffix_of(path) == ".tar" else _Zip(path, stack, "zip")
