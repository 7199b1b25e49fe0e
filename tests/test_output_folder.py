"""Nothing of the user's is lost: not their files, their cells or their index."""

import errno
import json
import shutil
from datetime import datetime
from pathlib import Path

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

import paraset
from paraset.formats.manifest import FILE_NAME
from paraset.formats.tsv import guarded, read_tsv, unguarded
from paraset.outputs import folder
from paraset.outputs.folder import replacing

STORED = Path(__file__).parent / "stored"


def contents(path):
    return {file.name: file.read_bytes() for file in path.iterdir()}


@pytest.fixture
def induce(sentences, tmp_path, monkeypatch, cli, model):
    monkeypatch.chdir(tmp_path)
    pd.DataFrame({"text": sentences[:8], "year": [1900, 2000] * 4}).to_csv("uses.csv", index=False)
    options = ["--word", "bank", "--model", model, "--collocates", "none"]
    return lambda *more, source="uses.csv", out="out": cli("induce", source, *options, "--out", out, *more)


def test_a_foreign_file_is_neither_deleted_nor_replaced(induce, monkeypatch):
    Path("out").mkdir()
    Path("out/change.tsv").write_text("mine")
    induce()
    induce("--senses", 2)
    monkeypatch.delattr(paraset.Paraset, "read")
    with pytest.raises(SystemExit, match=r"change\.tsv: the results would replace it, and it is not Paraset's"):
        induce("--by", "year")
    assert Path("out/change.tsv").read_text() == "mine"


def test_an_edited_file_stays(induce):
    induce("--by", "year")
    for name in ("shares.tsv", "assignments.tsv"):
        Path("out", name).write_text(Path("out", name).read_text().replace("bank.1", "river"))
    before = contents(Path("out"))
    with pytest.raises(SystemExit, match=r"assignments\.tsv: .* it was edited"):
        induce()
    assert contents(Path("out")) == before
    Path("out/assignments.tsv").unlink()
    induce()
    assert (Path("out/shares.tsv").exists(), Path("out/change.tsv").exists()) == (True, False)


def test_an_input_and_the_applied_inventory_stay(induce, cli, model):
    induce()
    before = contents(Path("out"))
    with pytest.raises(SystemExit, match=r"assignments\.tsv: this run reads it"):
        induce(source=Path("out/../out/assignments.tsv").absolute())
    with pytest.raises(SystemExit, match=r"inventory\.json: this run reads it"):
        cli("tag", "uses.csv", "--inventory", "out", "--out", "out")
    for result in (paraset.tag("uses.csv", "out"), paraset.induce("out/assignments.tsv", model=model)):
        with pytest.raises(paraset.ParasetError, match="this run reads it"):
            result.save("out")
    assert contents(Path("out")) == before


def test_results_inside_the_input_folder_are_not_read_again(induce):
    induce(source=".", out=".")
    first = contents(Path())
    induce(source=".", out=".")
    assert contents(Path())["assignments.tsv"] == first["assignments.tsv"]


def test_a_folder_of_the_release_can_be_written_again(induce):
    shutil.copytree(STORED / "results-0.1.0", "out")
    Path("out/change.tsv").write_text("word\tmy own notes\n")
    induce()
    assert len(read_tsv("out/assignments.tsv")) == 8
    assert (Path("out/shares.tsv").exists(), Path("out/change.tsv").exists()) == (False, True)


def test_a_copy_without_the_hidden_list_can_be_written_again(induce):
    induce("--by", "year", "--collocates", "neighbours")
    Path("out", FILE_NAME).unlink()
    assert "bank.2" in induce("--senses", 2, "--by", "year", "--collocates", "neighbours")


def test_a_folder_that_cannot_be_written_is_refused_before_the_model_runs(induce, monkeypatch):
    def read_only(**_):
        raise OSError(errno.EROFS, "Read-only file system")

    monkeypatch.delattr(paraset.Paraset, "read")
    with pytest.raises(SystemExit, match=r"uses\.csv: is a file, and a folder is needed"):
        induce(out="uses.csv/below")
    monkeypatch.setattr(folder.tempfile, "TemporaryFile", read_only)
    with pytest.raises(SystemExit, match=r"out: the results can't be written here \(Read-only"):
        induce()


def test_a_run_killed_while_it_moves_its_files_can_be_repeated(tmp_path, monkeypatch):
    def write(text):
        with replacing(tmp_path) as staged:
            (staged / "a").write_text(text)
            (staged / "b").write_text(text)

    def replace_only_a(source, target, replace=Path.replace):
        if source.name == "b":
            raise KeyboardInterrupt
        replace(source, target)

    write("first")
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Path, "replace", replace_only_a)
        write("second")
    write("third")
    assert [(tmp_path / name).read_text() for name in "ab"] == ["third", "third"]


@given(st.text("'=+-@ 1a", max_size=5))
def test_the_spreadsheet_guard_can_be_undone(text):
    assert unguarded(guarded(text)) == text
    assert not guarded(text).lstrip().startswith(("=", "@"))


def test_cells_come_back_as_they_were(sentences, model, tmp_path):
    cells = {"latitude": 51.5073509, "day": 20240115, "big": 2**63 + 1, "code": "007", "tags": ["a", "b"]}
    records = [{"text": text, **cells} for text in sentences[:3]]
    records[1] |= {"day": None, "big": None}
    (tmp_path / "uses.jsonl").write_text("\n".join(map(json.dumps, records)))
    result = paraset.induce(tmp_path / "uses.jsonl", "bank", model=model, collocates="none")
    result.save(tmp_path / "out")
    assert result.assignments[["text", *cells]].to_dict("records") == records
    rows = read_tsv(tmp_path / "out/assignments.tsv")
    assert [rows[0][name] for name in cells] == ["51.5073509", "20240115", str(2**63 + 1), "007", '["a", "b"]']
    assert rows[1]["day"] == ""


@pytest.mark.parametrize("has_lines", [False, True])
def test_a_frame_keeps_its_index_and_its_types(sentences, model, tmp_path, has_lines):
    columns = {
        "day": [20240115, None, 20240117, 20240118],
        "count": pd.array([1, 2, None, 4], "Int64"),
        "genre": pd.Categorical(["b", "a", "b", "b"]),
        "date": [datetime(2024, 1, 15)] * 4,
    }
    frame = pd.DataFrame({"text": [*sentences[:2], "no target", sentences[2]], **columns})
    frame.index = pd.Index([9, 7, 5, 7], name="record")
    if has_lines:
        frame["line"] = 1
    result = paraset.induce(frame, "bank", model=model, collocates="none")
    pd.testing.assert_frame_equal(result.assignments[list(columns)], frame.iloc[[0, 1, 3]][list(columns)])
    assert list(paraset.find(frame.text, "bank").index) == [9, 7, 7]
    result.save(tmp_path)
    row = read_tsv(tmp_path / "assignments.tsv")[0]
    assert [row[name] for name in columns] == ["20240115", "1", "b", "2024-01-15"]
