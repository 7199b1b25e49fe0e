"""The store of readings under many writers, kills, damage and disks that refuse: never a wrong reading."""

import errno
import multiprocessing
import os
import random
import resource
import signal
import subprocess
import sys
import time
from itertools import count
from types import SimpleNamespace

import numpy as np
import pytest

from paraset.encoding import store as store_module
from paraset.encoding import store_segment, store_shelf
from paraset.encoding.store import ReadingStore

MODEL = SimpleNamespace(name="model", revision="1", precision="fp32")
FORK = multiprocessing.get_context("fork")
pytestmark = pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")


@pytest.fixture(autouse=True)
def no_look_up_of_versions(monkeypatch):
    """It would take most of these tests' time."""
    monkeypatch.setattr(store_module, "version", str)


def record_of(item):
    return {"words": np.array([f"süß {item}", ""]), "vector": np.arange(item, item + 100, dtype="i4")}


def read(store, items, method="method"):
    """Checks each record, and gives the items that had to be computed."""
    computed = []

    def compute(new):
        computed.extend(new)
        return enumerate(map(record_of, new))

    store = store if isinstance(store, ReadingStore) else ReadingStore(store)
    for item, record in zip(items, store.records(MODEL, method, items, compute), strict=True):
        assert {name: array.tobytes() for name, array in record.items()} == {
            name: array.tobytes() for name, array in record_of(item).items()
        }
    return computed


def fill(folder, files, each=10):
    store = ReadingStore(folder)
    for first in range(0, files * each, each):
        read(store, range(first, first + each))
    return range(files * each)


def files_of(folder, pattern="*"):
    return sorted(ReadingStore(folder).path.glob(f"*/{pattern}"))


def in_processes(*works):
    """Runs them side by side, and gives their exit codes."""
    processes = [FORK.Process(target=work, daemon=True) for work in works]
    for process in processes:
        process.start()
    for process in processes:
        process.join()
    return [process.exitcode for process in processes]


def calls_of(monkeypatch, name):
    calls, function = [], getattr(os, name)
    monkeypatch.setattr(os, name, lambda *arguments: calls.append(arguments) or function(*arguments))
    return calls


def refuse_writing(monkeypatch, code):
    """Permissions do not stop root, so the refusal comes from `open`."""
    attempts = []

    def refusing(path, mode, **options):
        if mode == "rb":
            return open(path, mode, **options)
        attempts.append(path)
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(store_segment, "open", refusing, raising=False)
    return attempts


def test_16_writers_lose_nothing_while_they_merge_each_others_files(tmp_path):
    start = FORK.Barrier(16)

    def writer(number):
        store = ReadingStore(tmp_path)
        start.wait()
        for step in range(12):
            own = number * 60 + step * 5
            read(store, [*range(own, own + 5), 1000 + step])
        assert not store.fault

    assert in_processes(*(lambda number=number: writer(number) for number in range(16))) == [0] * 16
    assert read(tmp_path, [*range(960), *range(1000, 1012), 2000]) == [2000]
    assert ReadingStore(tmp_path).contents()[0].uses == 973
    assert len(files_of(tmp_path)) < 48


@pytest.mark.parametrize(
    ("module", "function", "call", "lost"),
    [
        pytest.param(store_segment, "_checksum", 2500, 3000, id="amid its records"),
        pytest.param(os, "rename", 1, 3000, id="before it names its file"),
        pytest.param(os, "fsync", 1, 0, id="amid a merge"),
        pytest.param(store_shelf.Shelf, "remove", 5, 0, id="while it removes what it merged"),
    ],
)
def test_a_killed_writer_costs_only_what_it_had_not_saved(tmp_path, monkeypatch, module, function, call, lost):
    monkeypatch.setattr(store_module, "BLOCK_RECORDS", 3000)
    monkeypatch.setattr(store_module, "SAVE_EVERY_SECONDS", np.inf)
    earlier = fill(tmp_path, 15)
    own = range(1000, 1000 + (lost or 10))

    def writer():
        calls, real = count(1), getattr(module, function)

        def fatal(*arguments):
            if next(calls) == call:
                os.kill(os.getpid(), signal.SIGKILL)
            return real(*arguments)

        setattr(module, function, fatal)
        read(tmp_path, own)

    assert in_processes(writer) == [-signal.SIGKILL]
    left = files_of(tmp_path, "*ing")
    assert [file.stat().st_size > 0 for file in left] == [True] * (function != "remove")
    for file in left:
        os.utime(file, (0, 0))
    store = ReadingStore(tmp_path)
    assert len(read(store, [*earlier, *own, 9999])) == lost + 1
    assert (store.fault, files_of(tmp_path, "*ing")) == ("", [])


def zero_a_page(data, draw):
    start = draw.randrange(0, len(data), 4096)
    return data[:start] + bytes(len(data[start : start + 4096])) + data[start + 4096 :]


def truncate(data, draw):
    return data[: draw.choice([0, draw.randrange(len(data))])]


def flip_a_bit(data, draw):
    # Two times in three, in the index or the trailer.
    place = len(data) - 1 - draw.randrange(draw.choice([50, 600, len(data)]))
    return data[:place] + bytes([data[place] ^ 1 << draw.randrange(8)]) + data[place + 1 :]


@pytest.mark.parametrize("damage", [zero_a_page, truncate, flip_a_bit])
def test_what_is_damaged_is_read_anew_and_noted_once(tmp_path, damage):
    for seed in range(22):
        draw, folder = random.Random(seed), tmp_path / str(seed)
        items = fill(folder, 3, each=20)
        file = draw.choice(files_of(folder))
        file.write_bytes(damage(file.read_bytes(), draw))
        first, second = ReadingStore(folder), ReadingStore(folder)
        assert 0 < len(read(first, items)) <= 20
        assert ["damaged" in note for note in first.notes()] == [True]
        assert (read(second, items), second.notes()) == ([], [])


@pytest.mark.parametrize("merges_first", [False, True])
def test_damage_after_the_index_was_read_costs_only_its_record(tmp_path, merges_first):
    items = fill(tmp_path, 15)
    store = ReadingStore(tmp_path)
    read(store, items)
    with open(files_of(tmp_path)[0], "r+b") as file:
        file.write(bytes(100))
    if merges_first:
        read(store, range(500, 510))
        assert len(files_of(tmp_path)) == 1
    assert read(store, items) == [0]
    assert "damaged" in store.fault


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS, errno.EACCES])
def test_a_disk_that_refuses_is_tried_once_and_still_read(tmp_path, monkeypatch, code):
    fill(tmp_path, 1)
    monkeypatch.setattr(store_module, "BLOCK_RECORDS", 4)
    attempts = refuse_writing(monkeypatch, code)
    store = ReadingStore(tmp_path)
    assert read(store, range(30)[::-1]) == list(range(10, 30)[::-1])
    assert len(attempts) == 1
    assert os.strerror(code) in store.fault


def test_a_disk_that_fills_amid_a_file_keeps_no_part_of_it(tmp_path):
    def writer():

        resource.setrlimit(resource.RLIMIT_FSIZE, (10_000, 10_000))
        store = ReadingStore(tmp_path)
        assert len(read(store, range(100))) == 100
        assert "a rerun will read these uses again" in store.fault

    assert in_processes(writer) == [0]
    assert files_of(tmp_path) == []


def test_a_job_shows_a_fault_once_with_no_line_in_its_script(tmp_path):
    ReadingStore(tmp_path).path.write_text("no folder")
    script = """
from pathlib import Path
from paraset.encoding.store import ReadingStore
from paraset.pipeline.job import logged

with logged("log") as show_note:
    for store in (ReadingStore(Path()), ReadingStore(Path())):
        store.put("model", {b"key": b"value"})
        store.try_again()
        assert store.fault and not store.notes()
"""
    job = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True, check=True)
    assert job.stderr == (tmp_path / "log").read_text().partition("\nProcessor seconds")[0]
    assert [line.startswith("Note: the cache") for line in job.stderr.splitlines()] == [True]


def test_an_interrupt_in_the_model_keeps_every_record(tmp_path):
    def compute(new):
        yield from enumerate(map(record_of, new[:7]))
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        list(ReadingStore(tmp_path).records(MODEL, "method", range(10), compute))
    assert read(tmp_path, range(10)) == [7, 8, 9]


def test_a_slow_block_is_saved_as_it_goes(tmp_path, monkeypatch):
    clock = SimpleNamespace(now=0)
    monkeypatch.setattr(store_module, "time", SimpleNamespace(monotonic=lambda: clock.now))
    saved = []

    def compute(new):
        for index, item in enumerate(new):
            saved.append(len(files_of(tmp_path)))
            clock.now += 3
            yield index, record_of(item)

    list(ReadingStore(tmp_path).records(MODEL, "method", range(5), compute))
    assert saved == [0, 0, 1, 1, 2]


def test_files_stay_few_and_a_block_takes_a_few_calls_for_each(tmp_path, monkeypatch):
    items = fill(tmp_path, 100, each=20)
    files = len(files_of(tmp_path))
    assert files <= 10
    read(tmp_path, items[:5], "another method")
    listings, reads = calls_of(monkeypatch, "listdir"), calls_of(monkeypatch, "pread")
    assert read(tmp_path, items) == []
    assert (len(listings), len(reads)) == (1, 3 * files)


def test_a_reader_follows_records_that_move_under_it(tmp_path, monkeypatch):
    items = fill(tmp_path, 15)
    find = store_segment.Segment.find

    def merge_first(segment, prefixes):
        monkeypatch.setattr(store_segment.Segment, "find", find)
        read(tmp_path, range(500, 510))
        assert not segment.path.exists()
        return find(segment, prefixes)

    monkeypatch.setattr(store_segment.Segment, "find", merge_first)
    store = ReadingStore(tmp_path)
    assert (read(store, items), store.fault) == ([], "")


def test_trimming_beside_a_reader_is_no_fault(tmp_path):
    finished = FORK.Event()

    def reader():
        store = ReadingStore(tmp_path)
        try:
            for first in range(60):
                read(store, range(first, first + 30))
        finally:
            finished.set()
        assert not store.fault

    def trimmer():
        store, draw = ReadingStore(tmp_path), random.Random(0)
        while not finished.wait(0.002):
            store.trim(max_bytes=draw.choice([0, 5000]))
        assert not store.fault

    assert in_processes(reader, trimmer) == [0, 0]


def test_trimming_drops_the_oldest_first_even_from_a_merged_file(tmp_path, monkeypatch):
    days = count(time.time() - 15.5 * 86400, 86400)
    monkeypatch.setattr(store_shelf, "time", SimpleNamespace(time=days.__next__))
    items = fill(tmp_path, 16)
    assert len(files_of(tmp_path)) == 1
    store = ReadingStore(tmp_path)
    assert store.trim(older_than_days=12) == 40
    assert store.trim(max_bytes=store.contents()[0].bytes // 2 + 100) == 60
    assert read(tmp_path, items) == list(range(100))
    assert store.trim(max_bytes=0) == 160
    assert list(store.path.iterdir()) == []


def test_trimming_makes_room_on_a_full_disk(tmp_path, monkeypatch):
    items = fill(tmp_path, 3)
    store = ReadingStore(tmp_path)
    refuse_writing(monkeypatch, errno.ENOSPC)
    assert store.trim(max_bytes=store.contents()[0].bytes // 2) == 20
    assert read(tmp_path, items) == list(range(20))


@pytest.mark.parametrize("flags", [["--clear"], ["--max-size", "2GB"]])
def test_the_cache_command_shows_and_removes_an_earlier_releases_store(cli, tmp_path, flags):
    (tmp_path / "readings-1.sqlite").write_bytes(bytes(300_000))
    assert "0.3 MB  obsolete readings" in cli("cache", "--folder", tmp_path, "--older-than", 1)
    assert "obsolete" not in cli("cache", "--folder", tmp_path, *flags)
    assert list(tmp_path.iterdir()) == []


def test_a_command_shows_a_fault_once(cli, model, sentences, tmp_path, monkeypatch):
    monkeypatch.setenv("PARASET_CACHE", str(tmp_path))
    attempts = refuse_writing(monkeypatch, errno.ENOSPC)
    (tmp_path / "text.txt").write_text("\n".join(sentences))
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stderr", sys.stdout)
        shown = cli("induce", tmp_path / "text.txt", "--word", "bank", "--model", model, "--out", tmp_path / "out")
    assert (shown.count("Note: the cache"), len(attempts)) == (1, 1)
