from dataclasses import replace

import numpy as np
import pytest

from paraset.encoding.handle import ModelHandle
from paraset.encoding.lemmas import Lemmatiser
from paraset.encoding.reader import Reader
from paraset.encoding.readings import WindowReading
from paraset.encoding.store import ReadingStore
from paraset.instances import Instance
from paraset.language.base import load_language
from paraset.language.english import English
from paraset.language.records import LanguageRecord
from paraset.settings import Reading

USES = [Instance(str(count), "bank", "n", "the bank" + " loan," * count, 4, 8) for count in range(6)]


@pytest.fixture
def read(model, tmp_path):
    """Gives the readings, and how many windows the model had to read for them."""

    def run(uses, settings=None, store=None, progress=None, language=None):
        counts = [0]
        handle = ModelHandle(model, precision="fp32")
        found = Reader(handle, language or English(), settings or Reading(), store or ReadingStore(tmp_path))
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


def test_any_record_is_computed_once_and_comes_back_in_order(model, tmp_path, monkeypatch):
    asked = []

    def record_of(word):
        return {"letters": np.array(list(word), str), "size": np.array(len(word)), "rows": np.eye(3, dtype="f2")[::-1]}

    def compute(words):
        asked.extend(words)
        return reversed(list(enumerate(map(record_of, words))))

    monkeypatch.setattr("paraset.encoding.store.BLOCK_RECORDS", 3)
    handle = ModelHandle(model, precision="fp32")
    words = ["süß\n", "", "süß\n", "bank", ""]
    for method in ("one", "one", "another"):
        found = ReadingStore(tmp_path).records(handle, method, words, compute)
        np.testing.assert_equal(list(found), [record_of(word) for word in words])
    assert asked == ["süß\n", "", "bank"] * 2


def test_the_window_counts_where_it_is_cut_by_characters(read):
    unspaced = load_language(LanguageRecord(code="qq", scripts=["Latin", "Han"]))
    assert [read(USES[:1], Reading(window=size), language=unspaced)[1] for size in (2, 2, 3)] == [1, 0, 1]


def test_a_language_of_ones_own_has_its_own_readings(read):
    class Dialect(English):
        def can_be(self, form, pos):
            return form != "loan"

    assert [read(USES[:1], language=language)[1] for language in (English(), Dialect(), Dialect())] == [1, 1, 0]


def test_edited_code_reads_again(read, edit_source):
    assert read(USES)[1] == 6
    for file in ("evaluation/scoring/wsi", "encoding/store", "encoding/store_shelf", "encoding/progress"):
        edit_source(f"src/paraset/{file}.py")
    assert read(USES)[1] == 0
    edit_source("src/paraset/encoding/states.py")
    assert read(USES)[1] == 6


def test_an_interrupt_keeps_what_was_read(read, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("paraset.encoding.store.PROGRESS_RECORDS", 2)
    with pytest.raises(KeyboardInterrupt):
        read(USES, progress=interrupt)
    assert read(USES)[1] == 4


@pytest.mark.parametrize(("method", "pos", "lemma"), [(2, "n", "wedding"), (1, "", "wed")])
def test_substitutes_of_a_noun_stay_nouns(method, pos, lemma):
    forms = ["wedding", "ceremony", "funeral", "banquet"]
    reading = WindowReading(forms, -np.arange(4.0), np.zeros(2), np.zeros((4, 2)), 1)
    use = Instance("1", "party", "", "the party", 4, 9)
    readings = Lemmatiser(English(), Reading(method=method)).readings([use], [reading])
    assert (readings.pos[0], readings.top(0, 1)) == (pos, [lemma])
