import errno
import json
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest

import paraset
from paraset.encoding.model import MaskedModel
from paraset.formats.tsv import read_tsv
from paraset.outputs import result_files as files

HOSTILE = "=SUM(A1) </script><script>document.title='run'</script><img src=x onerror=alert(1)> the bank"


@pytest.fixture
def frame(sentences):
    return pd.DataFrame(
        {
            "id": [f"u{n:02}" for n in range(25)],
            "text": [*sentences, HOSTILE],
            "year": [1900, 2000] * 12 + [2000],
            "source": "mine",
        }
    )


@pytest.fixture
def induce(frame, tmp_path, cli, model):
    frame.to_csv(tmp_path / "uses.csv", index=False)
    return lambda *more: cli("induce", tmp_path / "uses.csv", "--model", model, "--out", tmp_path / "out", *more)


def test_the_files(induce, tmp_path, frame):
    assert "bank.1" in induce("--word", "bank", "--senses", 2, "--by", "Year")
    rows = read_tsv(tmp_path / "out/assignments.tsv")
    assert list(rows[0])[:3] == ["id", "word", "sense"]
    assert [(row["id"], int(row["year"]), row["input_source"]) for row in rows] == list(
        zip(frame.id, frame.year, frame.source, strict=True)
    )
    assert rows[-1]["text"] == "'" + HOSTILE
    assert {row["text"][int(row["target_start"]) : int(row["target_end"])] for row in rows} == {"bank"}
    subsenses = read_tsv(tmp_path / "out/subsenses.tsv")
    assert {(row["sense"], row["subsense"]) for row in rows} == {(row["sense"], row["subsense"]) for row in subsenses}
    assert sum(int(row["size"]) for row in read_tsv(tmp_path / "out/senses.tsv")) == 25
    assert len(read_tsv(tmp_path / "out/shares.tsv")) == 4


def test_clustering_again_does_not_run_the_model(induce, tmp_path, monkeypatch):
    induce("--word", "bank", "--by", "year")
    monkeypatch.delattr(MaskedModel, "run")
    induce("--word", "bank", "--senses", 3)
    assert len(read_tsv(tmp_path / "out/senses.tsv")) == 3
    assert not (tmp_path / "out/shares.tsv").exists()


def test_results_survive_a_failed_run(induce, tmp_path, monkeypatch):
    induce("--word", "bank")
    before = {path.name: path.read_bytes() for path in (tmp_path / "out").iterdir()}
    with pytest.raises(SystemExit, match=r"no use of '\.\./x'"):
        induce("--word", "../x")
    with pytest.raises(SystemExit, match="no column 'genre'"):
        induce("--word", "bank", "--by", "genre")

    def full_disk(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(files, "write_report", full_disk)
    with pytest.raises(SystemExit, match="No space left on device"):
        induce("--word", "bank", "--senses", 4)
    assert {path.name: path.read_bytes() for path in (tmp_path / "out").iterdir()} == before


def test_tagging_the_same_text_gives_the_same_senses(induce, tmp_path, cli):
    induce("--word", "bank", "--senses", 2)
    cli("tag", tmp_path / "uses.csv", "--inventory", tmp_path / "out", "--out", tmp_path / "tagged")
    induced, tagged = (read_tsv(tmp_path / name / "assignments.tsv") for name in ("out", "tagged"))
    assert [row["nearest_sense"] for row in tagged] == [row["sense"] for row in induced]
    assert all((row["sense"] == "none") == (row["fits"] == "False") for row in tagged)


def test_lists_and_frames_agree(frame, model):
    from_frame, from_list = (paraset.induce(texts, "bank", model=model) for texts in (frame, list(frame.text)))
    assert list(from_frame.assignments.sense) == list(from_list.assignments.sense)
    assert list(from_frame.assignments.year) == list(frame.year)


def test_too_few_instances(model):
    with pytest.raises(paraset.ParasetError, match="too few instances: 'bank' has 2"):
        paraset.induce(["the bank", "the banks"], "bank", model=model)


def test_the_pos_filter(frame, model, tiny_tagger):
    assert len(paraset.induce(frame, "bank.n", model=model).uses) == 25
    with pytest.raises(paraset.ParasetError, match="25 uses were left out: they have another POS"):
        paraset.induce(frame, "bank", pos="verb", model=model)


def test_substitute(cli, model):
    found = json.loads(cli("substitute", "She sat on the *bank*.", "--model", model, "--top", 3, "--json"))
    assert [one["score"] for one in found] == sorted((one["score"] for one in found), reverse=True)
    assert len(found) == 3
    with pytest.raises(SystemExit, match=r"mark it as \*word\*"):
        cli("substitute", "She sat on the bank.", "--model", model)


def test_a_stored_inventory_of_version_1_opens():
    inventory = paraset.Inventory.load(Path(__file__).parent / "stored/inventory-1.json")
    sense = inventory.entries["bank.n"].senses[0]
    assert (sense.label, sorted(sense.centroid[0]["roots"])) == ("shore", ["edge", "shore"])


@pytest.mark.parametrize(
    ("content", "message"), [("{", "damaged"), ('{"format": "paraset-inventory", "version": 9}', "newer")]
)
def test_a_bad_inventory(tmp_path, content, message):
    (tmp_path / "inventory.json").write_text(content)
    with pytest.raises(paraset.ParasetError, match=message):
        paraset.Inventory.load(tmp_path)


def test_help_and_the_plan_load_no_heavy_library():
    code = "import sys, paraset.cli.main, paraset.pipeline.plan; print(*{'torch', 'spacy', 'numba'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == ""
