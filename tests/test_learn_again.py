"""Tables that Paraset wrote, edited in a spreadsheet and learned from, round after round."""

import json
from pathlib import Path

import pandas as pd
import pytest
from page_actions import table_of
from small_dictionaries import TABLE

import paraset

STORED = Path(__file__).parent / "stored" / "corrections-1"


@pytest.fixture
def core(model, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return paraset.Paraset(model, language="en")


@pytest.fixture
def draft(core, sentences):
    texts = [*sentences, *(text.replace("bank", "deposit") for text in sentences)]
    core.induce(texts, ["bank", "deposit"], senses=3, collocates="none").save("0")
    return table_of("0/assignments.tsv")


def learned(core, table, folder, **options):
    """Edits the table where it lies, and writes the next round's folder."""
    table.to_csv(f"{folder}/assignments.tsv", sep="\t")
    result = core.learn(Path(f"{folder}/assignments.tsv"), collocates="none", **options)
    result.save(str(folder + 1))
    return result, table_of(f"{folder + 1}/assignments.tsv")


def test_only_a_persons_choice_is_certain(core, draft):
    draft.loc[draft.sense == "bank.2", "sense"] = "bank.3"
    _, first = learned(core, draft, 0)
    untouched = first[first.word == "deposit"]
    assert first.sense.equals(draft.sense)
    assert untouched.subsense.equals(draft.subsense[untouched.index])
    assert set(untouched.labelled_by) == {"paraset"}
    assert untouched.confidence.astype(float).min() < 1
    assert set(first.labelled_by[first.word == "bank"]) == {"person"}

    moved = untouched.index[untouched.sense == "deposit.1"][0]
    first.loc[moved, "sense"] = "deposit.2"
    _, second = learned(core, first, 1)
    assert list(second.query("word == 'deposit' and labelled_by == 'person'").index) == [moved]
    assert second.subsense[moved].startswith("deposit.2.")
    assert second.subsense.drop(moved).equals(first.subsense.drop(moved))


def test_an_id_keeps_its_place_and_is_never_given_again(core, draft):
    draft.loc[draft.sense == "bank.1", "sense"] = "none"
    result, first = learned(core, draft.iloc[::-1], 0)
    assert [(one.id, one.ordinal) for one in result.inventory.entries["bank"].senses] == [("bank.2", 2), ("bank.3", 3)]
    first.loc[first.word == "bank", "sense"] = ""
    result, _ = learned(core, first, 1)
    assert result.inventory.entries["bank"].senses[0].id == "bank.4"


def test_a_dictionarys_entry_survives(core, sentences):
    Path("dictionary.csv").write_text(TABLE)
    checked = core.check(sentences, "dictionary.csv", ["bank", "seal"], closed=True, collocates="none")
    checked.save("0")
    table = table_of("0/assignments.tsv").assign(sense="river")
    table.loc[table.index[:3], "sense"] = ["rely", "mine", "mine"]
    senses = learned(core, table, 0)[0].senses.set_index("sense")
    assert senses.status.to_dict() == {
        "money": "unattested",
        "river": "attested",
        "tilt": "unattested",
        "rely": "attested",
        "mine": "missing",
        "animal": "unattested",
    }
    kept = ["sense", "definition", "definition_source", "pos", "expression"]
    assert senses.reset_index()[kept][:4].equals(checked.senses[kept][:4])
    assert list(table_of("1/assignments.tsv").subsense[:1]) == ["rely"]
    entry = paraset.Inventory.load("1").entries["bank"]
    assert [one.id for one in entry.senses[0].subsenses] == ["money", "branch"]
    assert any(entry.senses[0].vector)
    assert len(core.tag(sentences[:2], "1", collocates="none").uses) == 2


def test_a_sample_keeps_its_weights(core, sentences):
    uses = pd.DataFrame({"text": sentences, "year": [1900] * 20 + [2000] * 4})
    draft = core.induce(uses, "bank", by="year", sample=4, senses=2, collocates="none")
    draft.save("0")
    result, _ = learned(core, table_of("0/assignments.tsv"), 0, by="year")
    assert result.senses["size"].equals(draft.senses["size"])
    assert (result.total("bank"), result.changes["bank"].totals) == (24, [20, 4])


def test_a_download_of_version_1(core):
    sent = table_of(STORED / "corrections.tsv").query("word == 'shore'")
    sent.loc["u1", "subsense"] = "none"
    sent.to_csv("corrections.tsv", sep="\t")
    rows = core.learn(Path("corrections.tsv"), collocates="none").assignments.set_index("id")
    assert rows.labelled_by[["u1", "u6", "u7"]].tolist() == ["paraset", "person", "person"]
    assert rows.subsense[["u1", "u6", "u7"]].tolist() == ["shore.1.none", "none", "none"]


@pytest.mark.parametrize(
    ("cell", "message"),
    [
        ('{"format": "paraset-corrections", "vers', "is damaged; download"),
        (json.dumps({"format": "paraset-corrections", "version": 2, "entry": {"senses": 3}}), "is damaged"),
        (json.dumps({"format": "paraset-corrections", "version": 3}), "needs a newer Paraset"),
    ],
)
def test_an_entry_that_cannot_be_read(core, sentences, cell, message):
    with pytest.raises(paraset.ParasetError, match=message):
        core.learn(pd.DataFrame({"text": sentences[:2], "sense": "a", "paraset_entry": [cell, ""]}), "bank")
