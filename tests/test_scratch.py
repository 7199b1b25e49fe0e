"""What a killed run leaves is removed by the next, and what a live run is writing never is."""

import errno
import os
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from paraset.formats import scratch
from paraset.formats.files import atomic, write_lines
from paraset.outputs.folder import replacing

WRITERS = {
    "a file": "with atomic(out / 'table.tsv') as new: new.write_text('half'); wait()",
    "a folder": "with atomic(out / 'model') as new: write_lines(new / 'part', ['half']); wait()",
    "results": "with replacing(out) as new: write_lines(new / 'table.tsv', ['half']); wait()",
}
PROGRAM = """
import sys
from pathlib import Path
from paraset.formats.files import atomic, write_lines
from paraset.outputs.folder import replacing
out = Path(sys.argv[1])
def wait():
    print("writing", flush=True)
    sys.stdin.read()
"""


@contextmanager
def writing(writer, out):
    """Another process that stops halfway, and goes on when its input is closed."""
    command = [sys.executable, "-c", PROGRAM + WRITERS[writer], out]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout.readline() == "writing\n"
        yield process


def leftovers(folder):
    return sorted(path.name for path in folder.glob(".partial-*"))


def age(folder):
    two_days_ago = time.time() - 2 * 24 * 3600
    for path in folder.rglob("*"):
        os.utime(path, (two_days_ago, two_days_ago), follow_symlinks=False)


@pytest.mark.parametrize("writer", WRITERS)
def test_the_next_run_removes_what_a_killed_run_left(writer, tmp_path):
    with writing(writer, tmp_path) as process:
        process.kill()
    assert leftovers(tmp_path)
    with replacing(tmp_path) as staged:
        write_lines(staged / "other.tsv", ["whole"])
    assert sorted(os.listdir(tmp_path)) == [".paraset.json", "other.tsv"]


@pytest.mark.parametrize("writer", WRITERS)
def test_a_live_run_is_left_alone_however_slow(writer, tmp_path):
    with writing(writer, tmp_path) as process:
        age(tmp_path)
        write_lines(tmp_path / "other.tsv", ["whole"])
    assert process.returncode == 0
    assert (tmp_path / ("model/part" if writer == "a folder" else "table.tsv")).read_text().strip() == "half"
    assert not leftovers(tmp_path)


def test_threads_write_side_by_side(tmp_path):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda number: write_lines(tmp_path / str(number), [str(number)]), range(100)))
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {str(n): f"{n}\n" for n in range(100)}


def test_another_machines_folder_waits_a_day(tmp_path, monkeypatch):
    with writing("a file", tmp_path) as process:
        process.kill()
    monkeypatch.setattr(socket, "gethostname", lambda: "another-node")
    write_lines(tmp_path / "other.tsv", [])
    assert leftovers(tmp_path)
    age(tmp_path)
    write_lines(tmp_path / "other.tsv", [])
    assert not leftovers(tmp_path)


def test_an_earlier_releases_leftovers_wait_a_day_and_the_users_files_stay(tmp_path):
    (tmp_path / ".partial-0a1b2c3d.tsv").touch()
    (tmp_path / ".partial-k_9xw2qz").mkdir(0o700)
    (tmp_path / ".partial-k_9xw2qz/senses.tsv").touch()
    (tmp_path / ".partial-analysis").mkdir()
    (tmp_path / ".partial-analysis").chmod(0o755)
    (tmp_path / ".partial-notes.txt").touch()
    write_lines(tmp_path / "other.tsv", [])
    assert len(leftovers(tmp_path)) == 4
    age(tmp_path)
    write_lines(tmp_path / "other.tsv", [])
    assert leftovers(tmp_path) == [".partial-analysis", ".partial-notes.txt"]


def test_a_file_system_without_locks_is_written_safely(tmp_path, monkeypatch):
    def no_locks(*_, **__):
        raise OSError(errno.ENOLCK, "No locks available")

    monkeypatch.setattr(scratch, "FileLock", no_locks)
    with atomic(tmp_path / "first") as new:
        new.write_text("whole")
        write_lines(tmp_path / "second", [])
    assert sorted(os.listdir(tmp_path)) == ["first", "second"]


def test_a_failure_names_the_users_path_and_leaves_nothing(tmp_path):
    (tmp_path / "taken").mkdir()
    with pytest.raises(IsADirectoryError) as failure:
        write_lines(tmp_path / "taken", ["text"])
    assert failure.value.filename == str(tmp_path / "taken")
    assert os.listdir(tmp_path) == ["taken"]
