"""`check`: its decisions on planted senses, and the whole command with a tiny model that has no encoder."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from planted import blobs, word_of
from tiny import TOPICS

import paraset
from paraset.corpus.options import InputOptions
from paraset.corpus.vocabulary import Vocabulary
from paraset.dictionaries import headword_uses
from paraset.dictionaries.joining import example_uses, joined
from paraset.dictionaries.meanings import foreign_definitions_notes
from paraset.errors import ParasetError
from paraset.formats.tsv import read_tsv
from paraset.language.base import load_language
from paraset.senses.checking import check_word
from paraset.senses.entry import Entry, Sense
from paraset.senses.evidence import Meaning
from paraset.settings import Senses

NO_VECTORS = np.zeros((0, 12))
STRAY = 3


def check_planted(truth, senses, planted, *, by_examples=False, closed=False):
    """`planted` has the true sense of each subsense of the joined entry."""
    entry = joined([Entry("bank", "n", senses)], "bank", "n")
    vectors = [blobs([sense], 0.03, seed=sense) for sense in planted]
    pairs = [(NO_VECTORS, vector) if by_examples else (vector, NO_VECTORS) for vector in vectors]
    meanings = [Meaning(number, *pair) for number, pair in enumerate(pairs)]
    word = word_of(truth)
    word.vectors[np.equal(truth, STRAY)] -= word.vectors[0]
    placement = check_word(word, entry, meanings, Senses(), closed).placement
    labels = [
        entry.subsenses[at].id if fits else "none" for at, fits in zip(placement.subsenses, placement.fits, strict=True)
    ]
    return entry, labels


def defined(*ids):
    return [Sense(id, definition="a meaning") for id in ids]


@pytest.mark.parametrize("by_examples", [False, True])
def test_attested_unattested_and_missing_senses(by_examples):
    entry, labels = check_planted([0] * 20 + [1] * 10 + [2] * 8, defined(*"abc"), [0, 1, 5], by_examples=by_examples)
    statuses = {sense.id: sense.status for sense in entry.senses}
    assert statuses == {"a": "attested", "b": "attested", "c": "unattested", "new.1": "missing"}
    assert labels == ["a"] * 20 + ["b"] * 10 + ["new.1.1"] * 8


def test_a_stray_line_is_no_sense_and_closed_leaves_none():
    truth = [0] * 20 + [STRAY]
    entry, labels = check_planted(truth, defined("a"), [0])
    assert (len(entry.senses), labels[-1]) == (1, "none")
    assert set(check_planted(truth + [2] * 8, defined("a"), [0], closed=True)[1]) == {"a"}


def test_two_definitions_of_one_meaning_are_not_told_apart():
    entry, _ = check_planted([0] * 20 + [1] * 10, defined(*"abc"), [0, 0, 1])
    assert [sense.confused_with for sense in entry.senses] == [["b"], ["a"], []]


def test_a_line_between_two_senses_leans_to_the_one_that_was_counted_more_often():
    senses = [Sense(id, definition="a meaning", frequency_rank=rank) for id, rank in zip("abc", (3, 1, 2), strict=True)]
    _, labels = check_planted([0] * 10 + [1] * 10, senses, [0, 0, 1], closed=True)
    assert labels == ["b"] * 10 + ["c"] * 10


def test_nested_senses_have_lines_and_a_status_of_their_own():
    entry, labels = check_planted([0] * 10 + [1] * 10, [Sense("1", subsenses=defined("1a", "1b", "1c"))], [0, 1, 5])
    assert labels == ["1a"] * 10 + ["1b"] * 10
    assert [sense.status for sense in entry.senses[0].with_descendants()] == ["attested"] * 3 + ["unattested"]


@pytest.mark.parametrize(
    ("example", "target"),
    [("Two banks failed.", "banks"), ("a *Bank* by the bank", "Bank"), ("the ~ of a river", "bank")],
)
def test_an_example_need_not_mark_its_target(example, target):
    (use,) = example_uses(Sense("1", dictionary_examples=[example]), "bank", load_language("en"))
    assert use.target == target


@pytest.mark.parametrize(
    ("definition", "notes"), [("das Ufer eines Flusses oder Kanals", 1), ("the land beside a river or canal", 0)]
)
def test_definitions_that_an_english_model_cannot_read_get_a_note(definition, notes):
    assert len(foreign_definitions_notes([Entry("bank", "n", [Sense("1", definition=definition)])])) == notes


@pytest.fixture
def dictionary(tmp_path):
    """One sense has only an example, one a definition in German, and one headword is in no text."""
    (first, first_words), (second, second_words) = TOPICS.items()
    rows = [
        ("bank", first, "", f"the bank {' '.join(first_words)}"),
        ("bank", second, " ".join(second_words), ""),
        ("bank", "Reihe", "eine Reihe gleicher Geräte", ""),
        ("plane", "1", "a flat surface", "the plane"),
    ]
    pd.DataFrame(rows, columns=["word", "sense", "definition", "example"]).to_csv(tmp_path / "entries.csv", index=False)
    return tmp_path / "entries.csv"


def test_the_command_with_groups_and_exports_and_then_tag(cli, model, sentences, dictionary, tmp_path):
    for number, name in enumerate(("old", "new")):
        (tmp_path / "texts" / name).mkdir(parents=True)
        (tmp_path / "texts" / name / "one.txt").write_text("\n\n".join(sentences[number::2]))
    out = tmp_path / "out"
    before = dictionary.read_bytes()
    options = ["--closed", "--by", "folder", "--export", "tei", "--export", "dmlex", "--export", "xlsx"]
    printed = cli(
        "check",
        tmp_path / "texts",
        "--dictionary",
        dictionary,
        "--model",
        model,
        "--language",
        "en",
        *options,
        "--out",
        out,
    )

    senses = read_tsv(out / "senses.tsv")
    assert [row["sense"] for row in senses] == [*TOPICS, "Reihe", "1"]
    assert sum(int(row["lines"]) for row in senses) == len(sentences)
    assert [senses[-1][name] for name in ("word", "status", "word_lines")] == ["plane", "unattested", "0"]
    assert "plane  unattested with the word itself: sense 1" in printed
    assert {row["group"] for row in read_tsv(out / "shares.tsv")} == {"old", "new"}
    assert dictionary.read_bytes() == before
    for export in [*out.glob("*.xml"), *out.glob("*.xlsx")]:
        entries = paraset.read_dictionary(export).entries
        assert [sense.id for entry in entries for sense in entry.senses] == [*TOPICS, "Reihe", "1"], export

    tagged = paraset.tag([sentences[0], "the plane"], out)
    assert list(tagged.assignments.word) == ["bank", "plane"]
    assert tagged.findings.empty


def test_the_words_are_those_named_or_marked_or_else_all(model, sentences, dictionary):
    def words(texts, word=None):
        return list(paraset.check(texts, dictionary, word, model=model, language="en").inventory.entries)

    assert words(sentences, "bank") == ["bank"]
    assert words(sentences, ["bank", "plane", "zebra"]) == words(sentences) == ["bank", "plane"]
    assert words([text.replace("bank", "*bank*") for text in sentences]) == ["bank"]
    with pytest.raises(ParasetError, match="has no entry for"):
        words(["the zebra ran"], "zebra")


def test_of_a_large_dictionary_only_the_texts_words_are_kept(model, sentences, dictionary, monkeypatch):
    monkeypatch.setattr(headword_uses, "MOST_READ_WHOLE", 5)
    header, *rows = Path(dictionary).read_text().splitlines(keepends=True)
    dictionary.write_text("".join([header, *(f"word{number},1,a word,\n" for number in range(50)), *rows]))
    result = paraset.check(sentences, dictionary, model=model, language="en")
    assert list(result.inventory.entries) == ["bank"]
    assert any("without a use are not listed" in note for note in result.notes)
    assert not any("did not occur" in note for note in result.notes)


@pytest.mark.parametrize(
    ("code", "text", "present", "absent"),
    [
        ("en", "The geese's owner took them off, and googled.", ["goose", "take off", "google", "Owner"], "take up"),
        ("de", "Die Häuser fingen zu brennen an.", ["Haus", "anfangen"], "Maus"),
        ("fr", "Il a vu l'arbre et les chevaux.", ["arbre", "cheval"], "chien"),
    ],
)
def test_the_vocabulary_knows_a_word_by_its_forms(code, text, present, absent):
    vocabulary = Vocabulary([text], InputOptions(), load_language(code))
    assert [word for word in [*present, absent] if vocabulary.may_have(word)] == present
