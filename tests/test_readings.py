import sqlite3
from dataclasses import replace

import numpy as np
import pytest

from paraset.encoding import reader
from paraset.encoding.handle import ModelHandle
from paraset.encoding.lemmas import Lemmatiser
from paraset.encoding.reader import Reader
from paraset.encoding.readings import WindowReading
from paraset.encoding.store import ReadingStore
from paraset.instances import Instance
from paraset.language.english import English
from paraset.settings import Reading

USES = [Instance(str(count), "bank", "n", "the bank" + " and the loan" * count, 4, 8) for count in range(6)]


@pytest.fixture
def read(model, tmp_path):
    """Gives the readings, and how many windows the model had to read for them."""

    def run(uses, settings=None, store=None, progress=None):
        counts = [0]
        handle = ModelHandle(model, precision="fp32")
        found = Reader(handle, English(), settings or Reading(), store or ReadingStore(tmp_path))
        return found.read(uses, progress or (lambda done, _: counts.append(done))), counts[-1]

    return run


def test_readings_hold_lemmas_without_the_target_or_stop_words(read):
    readings, _ = read(USES)
    words = set(readings.top(0, 200))
    assert "loan" in words
    assert not words & {"loans", "bank", "banks", "the"}
    assert np.isfinite(readings.layers).all()


def test_only_new_windows_are_read(read):
    first, count = read(USES[:4])
    assert count == 4
    again, count = read([replace(use, id=f"other{use.id}", pos="") for use in USES])
    assert count == 2
    np.testing.assert_array_equal(again.layers[:4], first.layers)
    assert read(USES, Reading(top=5))[1] == 6


def test_an_interrupt_keeps_what_was_read(read, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(reader, "CHUNK_USES", 2)
    with pytest.raises(KeyboardInterrupt):
        read(USES, progress=interrupt)
    assert read(USES)[1] == 4


def test_a_full_disk_costs_the_cache_and_not_the_result(read, tmp_path, monkeypatch):
    connect = sqlite3.connect

    def with_little_room(*arguments, **options):
        database = connect(*arguments, **options)
        database.execute("PRAGMA max_page_count = 4")
        return database

    expected, _ = read(USES)
    monkeypatch.setattr(sqlite3, "connect", with_little_room)
    store = ReadingStore(tmp_path / "full")
    np.testing.assert_array_equal(read(USES, store=store)[0].logits, expected.logits)
    assert "disk is full" in store.fault


def test_trimming_drops_the_oldest_first(tmp_path):
    store = ReadingStore(tmp_path)
    for key in (b"old", b"new"):
        store.put("model", {key: b"x" * 100})
    assert store.trim(max_bytes=150) == 1
    assert store.missing([b"old", b"new"]) == {b"old"}
    assert store.contents() == [("model", 1, 100)]


@pytest.mark.parametrize(("method", "pos", "lemma"), [(2, "n", "wedding"), (1, "", "wed")])
def test_substitutes_of_a_noun_stay_nouns(method, pos, lemma):
    forms = ["wedding", "ceremony", "funeral", "banquet"]
    reading = WindowReading(forms, -np.arange(4.0), np.zeros(2), np.zeros((4, 2)), 1)
    use = Instance("1", "party", "", "the party", 4, 9)
    readings = Lemmatiser(English(), Reading(method=method)).readings([use], [reading])
    assert (readings.pos[0], readings.top(0, 1)) == (pos, [lemma])
