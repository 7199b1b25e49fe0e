"""Hidden folders for unfinished output, and the removal of those that a killed run left behind.

A run holds a lock inside its folder. The system releases it however the run ends, so a free lock means a dead run.
"""

import fcntl
import re
import shutil
import socket
import stat
import time
import uuid
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import FileLock

PREFIX = ".partial-"
LOCK, HOST = "lock", "host"
SCRATCH_NAME = re.compile(r"\.partial-[0-9a-f]{8}(\.\w+)?")
# The form of `tempfile.mkdtemp`, with which earlier releases staged a folder of results.
MKDTEMP_NAME = re.compile(r"\.partial-[0-9a-z_]{8}")
PRIVATE = 0o700
ABANDONED_AFTER_SECONDS = 24 * 3600


def _is_scratch(path: Path) -> bool:
    mode = path.lstat().st_mode
    if SCRATCH_NAME.fullmatch(path.name):
        return not stat.S_ISLNK(mode)
    return bool(MKDTEMP_NAME.fullmatch(path.name)) and stat.S_ISDIR(mode) and mode & 0o777 == PRIVATE


def _is_long_untouched(path: Path) -> bool:
    last_change = max(part.lstat().st_mtime for part in (path, *path.rglob("*")))
    return time.time() - last_change > ABANDONED_AFTER_SECONDS


def _is_abandoned(path: Path) -> bool:
    if not (path / HOST).is_file():
        return _is_long_untouched(path)
    # On some clusters' file systems a lock is seen only on the machine that took it.
    if (path / HOST).read_bytes() != socket.gethostname().encode() and not _is_long_untouched(path):
        return False
    # Not through FileLock, which would make the folder again if its run has just removed it.
    try:
        with open(path / LOCK, "r+b") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except FileNotFoundError:
        return True
    except OSError:
        return False
    return True


def remove_abandoned(parent: Path) -> None:
    """Remove what dead runs left in `parent`. What can't be examined or removed stays, and stops no run."""
    for path in list(parent.glob(f"{PREFIX}*")):
        with suppress(OSError):
            if _is_scratch(path) and _is_abandoned(path):
                if path.is_dir():
                    shutil.rmtree(path)
                else:
                    path.unlink()


@contextmanager
def scratch_folder(parent: Path) -> Iterator[Path]:
    """Yield an empty folder below `parent`. It is removed afterwards or, after a kill, by the next such call."""
    parent.mkdir(parents=True, exist_ok=True)
    remove_abandoned(parent)
    folder = parent / f"{PREFIX}{uuid.uuid4().hex[:8]}"
    folder.mkdir(PRIVATE)
    with ExitStack() as stack:
        stack.callback(shutil.rmtree, folder, ignore_errors=True)
        # On a file system without locks, the folder names no host, and only its age can condemn it.
        with suppress(OSError, NotImplementedError):
            stack.enter_context(FileLock(folder / LOCK))
            # Written after the lock is taken, so that no other run finds the lock free too early.
            (folder / HOST).write_bytes(socket.gethostname().encode())
        (folder / "new").mkdir()
        yield folder / "new"
