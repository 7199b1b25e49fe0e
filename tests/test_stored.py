"""The second promise: the files in tests/stored open whole, and give what they gave with the release that made them.

Only public names and the command are used, so that these tests hold however the method changes, and also pass with the
release's own code. The expected values are that code's output, and are never made again.
"""

import json
import os
import shutil
from pathlib import Path

import pandas as pd
import pytest

import paraset

STORED = Path(__file__).parent / "stored"
LABELS = ["text", "word", "sense", "subsense", "nearest_sense", "fits"]
FIGURES = ["confidence", "similarity"]
# The figures have three decimals, and another processor may round the last one the other way.
ROUNDING = 0.0011
TINY_INVENTORIES = ["induced", "learned", "german", "no-head", "two-models"]
QUICK = {"precision": "fp32", "collocates": "none"}
HEAD = "head-1/head.safetensors"
HEAD_OPTIONS = {"default": {}, "coarse": {"granularity": 0.3}, "fine": {"granularity": 0.7}, "three": {"senses": 3}}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """The inventories name their models by a relative path. The head files that they were made with are absent."""
    shutil.copytree(STORED / "models", tmp_path / "models")
    monkeypatch.chdir(tmp_path)


def read_table(path):
    return pd.read_csv(path, sep="\t", keep_default_na=False)


def assert_tagged_as_stored(tagged, name):
    expected = read_table(STORED / "inventory-2" / name / "tagged.tsv")
    assert tagged[LABELS].to_dict("records") == expected[LABELS].to_dict("records")
    for column in FIGURES:
        assert list(tagged[column]) == pytest.approx(list(expected[column]), abs=ROUNDING), column


def texts_of(name):
    return list(read_table(STORED / "inventory-2" / name / "tagged.tsv").text)


def contents(folder):
    return {file.name: file.read_bytes() for file in Path(folder).iterdir()}


@pytest.mark.parametrize("name", TINY_INVENTORIES)
def test_an_inventory_2_tags_as_it_did_also_when_saved_again(name, tiny_tagger):
    paraset.Inventory.load(STORED / "inventory-2" / name).save("again.json")
    for inventory in (STORED / "inventory-2" / name, "again.json"):
        assert_tagged_as_stored(paraset.tag(texts_of(name), inventory, **QUICK).assignments, name)


def test_the_command_tags_with_an_inventory_2_whose_model_has_moved(cli):
    Path("models/bert").rename("moved")
    pd.DataFrame({"text": texts_of("learned")}).to_csv("uses.csv", index=False)
    options = ["--model", "moved", "--precision", "fp32", "--collocates", "none"]
    cli("tag", "uses.csv", "--inventory", STORED / "inventory-2/learned", *options, "--out", "out")
    assert_tagged_as_stored(read_table("out/assignments.tsv"), "learned")


def test_an_inventory_2_of_the_default_model_tags_as_it_did():
    try:
        paraset.substitute("a *word*", precision="fp32", pos="n")
    except paraset.ParasetError as error:
        if os.environ.get("CI"):
            raise
        pytest.skip(str(error))
    tagged = paraset.tag(texts_of("roberta"), STORED / "inventory-2/roberta", **QUICK)
    assert_tagged_as_stored(tagged.assignments, "roberta")


def assert_whole(senses, stored_senses):
    for sense, stored in zip(senses, stored_senses, strict=True):
        for field in ("id", "label", "size", "substitutes", "examples", "gloss"):
            assert getattr(sense, field) == stored[field]
        assert_whole(sense.subsenses, stored["subsenses"])


@pytest.mark.parametrize("name", [*(f"inventory-2/{name}" for name in [*TINY_INVENTORIES, "roberta"]), "output-1"])
def test_an_inventory_2_opens_whole(name):
    stored = json.loads((STORED / name / "inventory.json").read_bytes())["entries"]
    entries = paraset.Inventory.load(STORED / name).entries
    assert list(entries) == list(stored)
    for word, entry in entries.items():
        assert_whole(entry.senses, stored[word]["senses"])


@pytest.mark.parametrize("case", HEAD_OPTIONS)
def test_a_users_head_1_finds_the_senses_that_it_did(case):
    expected = read_table(STORED / "head-1/induced.tsv")
    options = {"model": "models/bert", "settings": {"senses.head": str(STORED / HEAD)}, **HEAD_OPTIONS[case], **QUICK}
    induced = paraset.induce(list(expected.text), "bank", **options).assignments
    assert list(induced.sense) == list(expected[case])
    assert list(induced.subsense) == list(expected[f"{case}_subsense"])


@pytest.fixture
def induce_into_output_1(cli):
    shutil.copytree(STORED / "output-1", "out")
    pd.DataFrame({"text": texts_of("induced")[:6]}).to_csv("uses.csv", index=False)
    options = ["--word", "bank", "--model", "models/bert", "--precision", "fp32", "--collocates", "none"]
    return lambda: cli("induce", "uses.csv", *options, "--out", "out")


def test_an_output_1_is_replaced_but_for_the_users_files(induce_into_output_1):
    Path("out/notes.txt").write_text("mine")
    with open("out/shares.tsv", "a") as shares:
        shares.write("edited\n")
    induce_into_output_1()
    assert len(read_table("out/assignments.tsv")) == 6
    assert not Path("out/change.tsv").exists()
    assert Path("out/shares.tsv").read_text().endswith("edited\n")
    assert Path("out/notes.txt").read_text() == "mine"


def test_an_edited_table_of_an_output_1_stays_and_can_be_learned_from(induce_into_output_1):
    table = Path("out/assignments.tsv")
    table.write_text(table.read_text().replace("\tbank.1\t", "\triver\t"))
    before = contents("out")
    with pytest.raises(SystemExit, match=r"assignments\.tsv: .* edited"):
        induce_into_output_1()
    assert contents("out") == before
    learned = paraset.learn(table, model="models/bert", **QUICK).assignments
    assert list(learned.sense) == list(read_table(table).sense)


@pytest.mark.parametrize("rest", [{"files": []}, {"written": {}}])
def test_a_newer_output_is_refused_and_left_as_it_is(induce_into_output_1, rest):
    Path("out/.paraset.json").write_text(json.dumps({"format": "paraset-output", "version": 99, **rest}))
    before = contents("out")
    with pytest.raises(SystemExit, match=r"\.paraset\.json: format version 99 needs a newer Paraset"):
        induce_into_output_1()
    assert contents("out") == before
