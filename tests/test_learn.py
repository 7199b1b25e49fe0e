"""`paraset learn`: from a person's table to a result. The numeric part has tests of its own."""

from pathlib import Path

import pandas as pd
import pytest

import paraset
from paraset.corpus.options import InputOptions
from paraset.formats.tsv import read_tsv, write_tsv
from paraset.instances import Instance
from paraset.pipeline.corrections_file import labels_from
from paraset.senses.corrections import subsense_labels

NAMES = ["river / Ufer", "=money", "007"]


@pytest.fixture
def core(model):
    return paraset.Paraset(model, language="en")


@pytest.fixture
def learn(tmp_path, monkeypatch, cli, model):
    monkeypatch.chdir(tmp_path)
    options = ["--model", model, "--language", "en", "--collocates", "none"]
    return lambda *inputs, out="out": cli("learn", *inputs, *options, "--out", out)


@pytest.fixture
def draft(core, sentences, tmp_path):
    texts = [f"- {sentences[0]}", *sentences[1:9]]
    pd.DataFrame({"word": "bank.n", "text": texts, "latitude": 51.5073509}).to_csv(tmp_path / "uses.csv", index=False)
    result = core.induce(tmp_path / "uses.csv", collocates="none")
    result.save(tmp_path / "draft")
    return result


def test_an_edited_table_goes_round_without_growing(learn, draft, cli):
    rows = read_tsv("draft/assignments.tsv")
    labels = [*NAMES, *NAMES, "None", "", ""]
    pd.DataFrame(rows).assign(sense=[label.replace("=", "'=") for label in labels]).to_csv(
        "mine.tsv", sep="\t", index=False
    )
    learn("mine.tsv")
    learn("out/assignments.tsv", out="again")
    first, second = (read_tsv(f"{name}/assignments.tsv") for name in ("out", "again"))
    assert [row["sense"].lstrip("'") for row in first[:7]] == [*NAMES, *NAMES, "none"]
    assert {row["sense"].lstrip("'") for row in first[7:]} <= {*NAMES, "none"}
    assert [row["given"] for row in first] == ["True"] * 7 + ["False"] * 2
    assert set(first[0]) == set(second[0]) == {*rows[0], "fits", "nearest_sense", "similarity", "given", "labelled_by"}
    for name in ("id", "source", "line", "target_start", "text", "latitude"):
        assert [row[name] for row in second] == [row[name] for row in rows]
    assert [sense.id for sense in paraset.Inventory.load("again").entries["bank.n"].senses if sense.id in NAMES]


def test_a_few_examples_label_further_texts_and_tag_uses_their_names(learn, sentences):
    examples = pd.DataFrame({"Sentence": sentences[:4], "Sense": ["river", "money"] * 2, "confidence": "sure"})
    examples.to_excel("examples.xlsx", index=False)
    Path("corpus.txt").write_text("\n\n".join(sentences[3:12]))
    assert "1 further uses are in the table already" in learn("examples.xlsx", "corpus.txt", "--word", "bank")
    rows = read_tsv("out/assignments.tsv")
    assert len({row["id"] for row in rows}) == len(rows) == 12
    assert [(row["sense"], row["input_confidence"]) for row in rows[:2]] == [("river", "sure"), ("money", "sure")]
    assert set(paraset.tag(sentences[12:16], "out").assignments.nearest_sense) <= {"river", "money"}


def test_a_sorted_frame_keeps_its_index_and_a_sample_keeps_its_labels(core, draft):
    table = draft.assignments.iloc[::-1].assign(sense=["a", "b", "A", *[None] * 6])
    result = core.learn(table, sample=1)
    assert list(result.assignments.sense[[8, 7, 6]]) == ["a", "b", "A"]
    assert len(result.uses) <= 4
    assert "'A' and 'a' were kept as separate senses" in str(result)


def test_one_sense_is_split_while_the_other_stays(core, sentences):
    table = pd.DataFrame({"text": sentences, "sense": ["kept"] * 4 + ["mixed"] * 20})
    senses = core.learn(table, "bank", split="mixed").assignments.sense
    assert list(senses[:4]) == ["kept"] * 4
    assert "kept" not in set(senses[4:])
    assert senses[4:].nunique() >= 2


@pytest.mark.parametrize(
    ("columns", "message"),
    [({"meaning": "a"}, "no column 'sense'.*--sense-column.*meaning"), ({"sense": " "}, "names no sense")],
)
def test_a_table_without_labels(core, sentences, columns, message):
    with pytest.raises(paraset.ParasetError, match=message):
        core.learn(pd.DataFrame({"text": sentences, **columns}), "bank")


def test_a_moved_use_leaves_its_old_subsense():
    rows = [
        ("bank.1", "bank.1.1", "bank.1.1"),
        ("tool", "bank.1.1", ""),
        ("tool", "bank.1.1", ""),
        ("renamed", "bank.2.1", "bank.2.1"),
        ("renamed", "bank.2.1", "bank.2.1"),
        ("tool", "bank.2.1", ""),
        ("tool", "figurative", "figurative"),
        ("", "bank.1.1", ""),
    ]
    senses, written, expected = zip(*rows, strict=True)
    uses = [Instance("", "bank", "", "bank", 0, 4, extra={"Subsense": subsense}) for subsense in written]
    assert subsense_labels(uses, senses) == list(expected)


def test_labels_are_matched_to_uses_that_were_read_elsewhere(core, draft, tmp_path):
    uses = [one.use for one in draft.uses]
    rows = [{"word": "bank", "text": text, "sense": "river"} for text in (uses[2].text, "the bank of old")]
    write_tsv(tmp_path / "mine.tsv", rows)
    corrections, notes = labels_from(core.find_uses(tmp_path / "mine.tsv", InputOptions()).uses, uses)
    assert [label.sense for label in corrections.labels] == ["", "", "river", *[""] * 6]
    assert "1 corrected uses are not in the texts" in notes[0]
