"""The examples of the README, the tutorial and the pages on own text and the API, with a tiny model."""

import random
import re
import shlex
import shutil

import pandas as pd
import pytest
from tiny import TOPICS, sentence

from paraset import settings
from paraset.locations import WORKFLOW


def page(name):
    return (WORKFLOW / name).read_text(encoding="utf-8")


def python_blocks(text):
    return re.findall(r"```python\n(.*?)```", text, re.S)


def commands(name):
    lines = re.findall(r"^(?:\$ )?paraset ((?:find|induce|learn|check|tag|substitute|cache)\b.*)", page(name), re.M)
    return [shlex.split(line, comments=True) for line in lines]


def table(path):
    return pd.read_csv(path, sep="\t", keep_default_na=False)


@pytest.fixture
def clone(tmp_path, monkeypatch, model, tiny_tagger):
    """A folder with nothing but the shipped examples."""
    monkeypatch.setitem(settings.PRESETS, "fast", [model])
    monkeypatch.chdir(tmp_path)
    shutil.copytree(WORKFLOW / "examples", "examples")


@pytest.fixture
def newcomer(tmp_path, clone):
    generator = random.Random(0)
    for folder in ("novels", "letters"):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "one.txt").write_text(
            "\n".join(sentence(generator, topic, word) for word in ("bank", "plane") for topic in list(TOPICS) * 5)
        )
    return tmp_path


def test_the_readmes_commands_run_as_printed(clone, cli):
    assert all(cli(*command) for command in commands("README.md"))
    assert len(table("out/seal/assignments.tsv")) == 41
    assert set(table("out/learned/senses.tsv").sense) == {"money", "riverside", "animal", "stamp", "gasket"}
    assert set(table("out/diary/assignments.tsv").word) == {"bank", "seal"}
    assert (table("out/check/senses.tsv").definition_source == "dictionary").sum() == 9


def correct_in_a_spreadsheet():
    uses = table("out/seal/assignments.tsv")
    uses["sense"] = ""
    for phrase, sense in {"grey seal": "animal", "great seal": "stamp", "rubber seal": "gasket"}.items():
        is_meant = [use.text[: use.target_end].endswith(phrase) for use in uses.itertuples()]
        uses.loc[is_meant, "sense"] = sense
    uses.to_csv("out/corrections.tsv", sep="\t", index=False)


def test_the_tutorial_leads_to_a_corrected_entry(clone, cli, tmp_path):
    for command in commands("docs/tutorial.md"):
        if "out/corrections.tsv" in command:
            correct_in_a_spreadsheet()
        assert cli(*command)
    assert len(table("out/seal/senses.tsv")) == 3
    assert set(table("out/corrected/senses.tsv").sense) == {"animal", "stamp", "gasket"}
    assert "gasket" in (tmp_path / "out/corrected/entries.tei.xml").read_text(encoding="utf-8")
    diary = table("out/diary/assignments.tsv")
    assert len(diary) == 3
    assert set(diary.nearest_sense) <= {"animal", "stamp", "gasket"}
    assert set(table("out/charge/shares.tsv").group) == {"guides", "letters", "news"}
    for path, columns in {
        "uses.tsv": "id word source line target text",
        "seal/assignments.tsv": "sense subsense confidence substitutes",
        "seal/senses.tsv": "size share label examples",
    }.items():
        assert set(columns.split()) <= set(table(f"out/{path}").columns)


def test_the_commands_for_own_text(newcomer, cli):
    (newcomer / "corrections.tsv").write_text("text\tsense\nthe *bank* of a stream\triver\nthe *bank* loan\tmoney\n")
    (newcomer / "examples.csv").write_text("text,sense\nthe *bank* of a stream,river\nthe *bank* loan,money\n")
    assert all(cli(*command) for command in commands("docs/own-text.md"))
    assert list(newcomer.glob("*/report.html"))


def test_the_readmes_python_example(newcomer):
    (example,) = python_blocks(page("README.md"))
    exec(example, names := {})
    assert list(names["result"].senses.sense) == ["bank.1", "bank.2"]


def test_the_api_page(newcomer):
    exec("\n".join(python_blocks(page("docs/api.md"))), names := {})
    assert set(names["frame"].sense) == {"bank.1", "bank.2"}
    assert set(names["corrected"].senses.sense) == {"river", "money"}
    assert len(names["own"].senses) == 2
    assert (newcomer / "bank/concordance.xlsx").exists()


def test_links_lead_somewhere():
    for path in [*WORKFLOW.glob("*.md"), *WORKFLOW.glob("docs/*.md"), *WORKFLOW.glob("examples/*.md")]:
        for target in re.findall(r"\]\((?!http)([^)#]+)", page(path)):
            assert (path.parent / target).exists(), (path, target)


def test_links_between_the_pages_lead_somewhere():
    def anchors(file):
        headings = re.findall(r"^#+ (.*)", file.read_text(encoding="utf-8"), re.M)
        return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}

    broken = []
    for file in [*WORKFLOW.glob("*.md"), *WORKFLOW.glob("docs/*.md")]:
        for name, anchor in re.findall(r"\]\(([\w./-]*)(?:#([\w-]+))?\)", file.read_text(encoding="utf-8")):
            target = file.parent / name if name else file
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append((file.name, name, anchor))
    assert not broken
