"""Tables, offsets, folders, and the command `find`."""

import gzip
import json
import zipfile
from datetime import date

import pytest
from openpyxl import Workbook
from pandas import DataFrame
from reading import marked, read, reasons, write

from paraset.corpus.columns import without_gold_columns
from paraset.corpus.options import InputOptions
from paraset.corpus.passages import input_files, stream_passages
from paraset.errors import ParasetError
from paraset.evaluation.datasets.gold_substitutes import read_gold_substitutes
from paraset.formats.tsv import read_tsv

TEXT = 'He said "no, never"; the banks shut'
QUOTED = '"' + TEXT.replace('"', '""') + '"'


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", f"id,text,year\n007,{QUOTED},1990\n"),
        ("a.txt", f"id,text,year\n007,{QUOTED},1990\n"),
        ("a.csv", f"\ufeffMy examples;;\r\n\r\n ID ;Sentence;year;\r\n;;;\r\n007;{QUOTED};1990;\r\n"),
        ("a.tsv", f"id\ttext\tyear\n007\t{TEXT}\t1990"),
        ("a.txt", f"id\ttext\tyear\n007\t{QUOTED}\t1990\n"),
        ("a.csv", f"id,text,start,end,year\n007,{QUOTED},25.0,3.0E+01,1990\n"),
        ("a.csv", f"id,text,position,year\n007,{QUOTED},5,1990\n"),
        ("a.tsv", f"id\ttext\tyear\n007\t{TEXT.replace('banks', '<b>banks</b>')}\t1990\n"),
        ("uses.csv", f"lemma\tidentifier\tcontext\tindexes_target_token\tyear\nbank\t007\t{TEXT}\t25:30\t1990\n"),
        ("a.csv", f"context_id\tword\tpositions\tcontext\tyear\n007\tbank\t25-30,31-35\t{TEXT}\t1990\n"),
        ("a.csv", f"context_id\ttarget\ttarget_position\tcontext\tyear\n007\tbank\t25,30\t{TEXT}\t1990\n"),
        ("a.tsv", f"usage_id\tword\texample\tindices_target_token\tyear\n007\tbank\t{TEXT}\t25:30;31:35\t1990\n"),
        ("a.csv", f'id,sentence,lemma,pos,position,year\n007,{QUOTED},bank,NNS,"(25, 30)",1990\n'),
        ("a.jsonl", "\n" + json.dumps({"id": "007", "Text": TEXT, "span": [25, 30], "year": "1990"})),
        ("a.csv.gz", gzip.compress(f"id,text,year\n007,{QUOTED},1990\n".encode(), mtime=0)),
    ],
    ids=range(15),
)
def test_one_row_in_many_forms(tmp_path, name, content):
    found = read(write(tmp_path / name, content), "bank")
    (use,) = found.uses
    assert (use.id, use.text, use.start, use.end, use.extra["year"]) == ("007", TEXT, 25, 30, "1990")
    assert not reasons(found)


def test_a_workbook_with_a_title_and_merged_cells(tmp_path):
    book = Workbook()
    rows = [["A title"], [], ["No", "Word", "Quote", "Day"], [7, "bank", TEXT, date(2024, 1, 15)], [8, None, "A bank"]]
    for row in rows:
        book.active.append(row)
    for cells in ("A1:D1", "B4:B5", "D4:D5"):
        book.active.merge_cells(cells)
    book.save(tmp_path / "a.xlsx")
    uses = read(tmp_path / "a.xlsx", columns={"text": "quote", "id": "no"}).uses
    assert [(use.id, use.target, use.line) for use in uses] == [("7", "banks", 4), ("8", "bank", 5)]
    assert [use.extra["Day"] for use in uses] == [date(2024, 1, 15)] * 2


def test_unquoted_rows_keep_their_quotation_marks(tmp_path):
    rows = ['"A bank\t3:7', '"A bank"\t3:7', 'A bank"\t2:6']
    found = read(write(tmp_path / "uses.csv", "\n".join(["context\tindexes_target_token", *rows])), "bank")
    assert [use.text for use in found.uses] == [row.split("\t")[0] for row in rows]


@pytest.mark.parametrize("delimiter", [",", "\t"])
def test_a_cell_of_several_lines(tmp_path, delimiter):
    path = write(tmp_path / "a.csv", f'id{delimiter}text\n1{delimiter}"the\nbank"\n2{delimiter}a bank\n')
    assert [(use.text, use.line) for use in read(path, "bank").uses] == [("the\nbank", 2), ("a bank", 4)]


def test_a_dataframe_keeps_its_cells_and_says_where_its_rows_are():
    frame = DataFrame({"text": ["no", "a bank"], "lat": [1.0, 51.5073509], "n": [1, 2**60]}, index=["x", "y"])
    (use,) = read(frame, "bank").uses
    assert (frame.index[use.line - 1], use.extra) == ("y", {"lat": 51.5073509, "n": 2**60})


@pytest.mark.parametrize(("language", "word", "text", "offsets", "target", "note"), [
    ("en", "bank", "a bank by the two banks here", "15:20", "banks", "moved"),
    ("en", "bank", "the banks", "4:8", "banks", "moved"),
    ("en", "bank", "the bank .", "9:10", "bank", "moved"),
    ("xx", "plattform", "han sto på plattformen i går", "8:17", "plattformen", "moved"),
    ("xx", "maku", "hän piti makeasta mausta", "18:24", "mausta", "(input, line 1: 'mausta')"),
    ("en", "bank", "a bank on the shore", "14:19", "shore", "no known form"),
    ("en", "bank", "on the shore", "4:9", "the shore", "'he sh', widened to 'the shore'"),
    ("en", "bank", "a bank", "0-0", "bank", "empty, zero or unreadable"),
    ("en", "bank", "a bank", "", "bank", "empty, zero or unreadable"),
    ("en", "bank", "a bank", "40:44", "bank", "empty, zero or unreadable"),
    ("en", "bank", "a bank", "soon", "bank", "empty, zero or unreadable"),
    ("en", "bank", "banks or a bank", "3-3,11-15", "bank", "next span"),
    ("xx", "银行", "他在银行工作", "1:3", "银行", "moved"),
])  # fmt: skip
def test_odd_offsets_cost_a_note(language, word, text, offsets, target, note):
    found = read(DataFrame({"word": [word], "text": [text], "offsets": [offsets]}), language=language)
    assert found.uses[0].target == target
    assert note in found.notes[0]


def test_a_word_is_not_split_by_its_forms_or_its_tags(tmp_path):
    path = write(tmp_path / "a.csv", "target,pos,text\nbanks,NOUN,the banks\nＢank.,,a bank\n")
    assert [use.lexelt for use in read(path).uses] == ["bank.n", "bank.n"]
    rows = "".join(f"kühl\t{tag}\tso kühl\t3:7\n" for tag in ("ADJD", "ADV", "ADJA"))
    path = write(tmp_path / "uses.csv", "lemma\tpos\tcontext\tindexes_target_token\n" + rows)
    assert {use.lexelt for use in read(path, language="xx").uses} == {"kühl.a"}


def test_a_target_column_may_hold_lemmas_that_look_like_forms():
    frame = DataFrame({"target": "bore", "target_pos": "v", "text": ["It bores me", "We were bored", "They bore us"]})
    assert {use.lexelt for use in read(frame).uses} == {"bore.v"}


def test_no_row_is_dropped_without_a_reason(tmp_path):
    rows = "id,word,pos,text\n1,bank,n,a bank\n2,bank,n,\n3,bank,n,a shore\n4,run,v,we run\n"
    found = read(write(tmp_path / "a.csv", rows), "bank.n")
    assert len(found.uses) == 1
    assert reasons(found) == [
        "1 row was left out: no text",
        "1 row was left out: no form of the word is in its text",
        "1 row was left out: it is of another word",
    ]


def test_an_id_may_repeat_across_words_and_is_told_apart_within_one(tmp_path):
    rows = "id,word,text\n7,bank,a bank rate\n7,rate,a bank rate\n7,bank,the bank\n"
    found = read(write(tmp_path / "a.csv", rows))
    assert [use.id.rpartition(":")[0] or use.id for use in found.uses] == ["7", "7", "7@a.csv:4"]
    assert reasons(found) == ["1 use has a repeated id, so its place was added to it"]


def test_a_generated_id_survives_other_files_and_words(tmp_path):
    path = write(tmp_path / "b/a.txt", "A bank ran.\nA bank, a bank.\n")
    write(tmp_path / "a/a.txt", "The bank ran.\n")
    alone = [use.id for use in read(path, "bank").uses]
    together = [use.id for use in read(tmp_path, "run", "bank").uses if use.word == "bank"]
    assert together[1:] == alone
    assert len(set(together)) == 4


def test_gold_columns_can_be_withheld(tmp_path):
    (use,) = read(write(tmp_path / "a.csv", "text,lexsn,wnsn,gloss,year\na bank,1:14,2,a firm,1990\n"), "bank").uses
    hidden = without_gold_columns(use, InputOptions())
    assert (hidden.gold, hidden.extra) == ({"1:14": 1.0}, {"year": "1990"})


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.txt", "no such thing", "no use of 'bank' was found in .*a.txt"),
        ("a.txt", " \n", "a.txt: the file is empty"),
        ("a.txt", b"a bank\n\x00\x01", "line 2: this is a binary file.*stray NUL character"),
        ("a.txt", "a bank\ncafé\n".encode("cp1252"), "line 2: not utf-8 text; name its encoding with --encoding"),
        ("a.csv", "text\n" + "x " * 500_001, "line 2: a line may have at most"),
        ("a.txt.gz", gzip.compress((b"x" * 9999 + b"\n") * 2000), "expands to more than 200 times"),
        ("a.txt.gz", gzip.compress(b"a bank\n" * 99)[:-9], "damaged gzip"),
        ("a.csv", "id,text\n1,a bank, a shore\n", "line 2: 3 cells under a header of 2"),
        ("a.csv", 'id,text\n1,"a bank\n2,a bank\n', "line 2: a quotation mark"),
        ("a.csv", "id,stuff\n1,a bank\n", "--text-column"),
        ("a.jsonl", '{"text": "a bank"}\n{oops\n', "line 2: not valid JSON"),
        ("a.xlsx", "a bank", "not an xlsx workbook"),
        ("a.xml", '<lexelt item="bank.n">\n<instance id="1"><context>bank</context></instance>', "line 2: .* <head>"),
    ],
    ids=range(13),
)
def test_bad_input(tmp_path, name, content, message):
    with pytest.raises(ParasetError, match=message):
        read(write(tmp_path / name, content), "bank")


def test_a_workbook_that_expands_too_far(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * 20_000_000)
    with pytest.raises(ParasetError, match="expands"):
        read(tmp_path / "a.xlsx", "bank")


@pytest.fixture
def folder(tmp_path):
    for name in ("novels/1851_whale.txt", "news/1990_post.txt", "drafts/1990_post.txt", "README.txt"):
        write(tmp_path / "corpus" / name, "The bank is here.")
    return tmp_path / "corpus"


def test_a_folder_names_what_it_leaves_out(folder):
    write(folder / "cover.png", b"\x89PNG")
    write(folder / "counts.csv", "bank,3\n")
    found = read(folder, "bank", exclude=["drafts", "README*", "*.bak"])
    assert [use.source for use in found.uses] == [
        str(folder / "news/1990_post.txt"),
        str(folder / "novels/1851_whale.txt"),
    ]
    assert [note.replace(f"{folder}/", "") for note in found.notes[1:]] == [
        "1 pattern of --exclude matched no file ('*.bak')",
        "1 file was left out: its layout is not known; name one by itself to see why (counts.csv)",
        "1 file was left out: it is not text (cover.png)",
    ]


def test_metadata_and_the_path_give_columns(folder):
    write(folder / "metadata.csv", "My books\nAuthor;File name\nA;1851_WHALE\nB;news\\1990_post.txt\n")
    options = {"exclude": "README*", "path_pattern": "{genre}/{year}_*.txt"}
    found = read(folder, "bank", **options)
    assert [use.extra for use in found.uses] == [
        {"genre": "drafts", "year": "1990"},
        {"Author": "B", "genre": "news", "year": "1990"},
        {"Author": "A", "genre": "novels", "year": "1851"},
    ]
    assert reasons(found) == [f"1 file has no row in {folder / 'metadata.csv'}"]
    files = input_files(folder, InputOptions(**options))
    (passage,) = stream_passages(folder, InputOptions(**options), only=files[-1:])
    assert (len(files), passage.columns) == (3, found.uses[-1].extra)


def test_metadata_joins_the_files_that_a_concordance_names(tmp_path):
    path = write(tmp_path / "kwic.txt", "a.txt\twe saw the\tbank\tshut early\n")
    table = write(tmp_path / "books.csv", "file,year\na.txt,1990\n")
    assert read(path, metadata=table).uses[0].extra["year"] == "1990"


def test_a_file_in_another_encoding_is_named_skipped_or_given_its_own(folder):
    write(folder / "old/a.txt", ("A bank.\n" * 50_000 + "A café bank.").encode("cp1252"))
    with pytest.raises(ParasetError, match=r"a\.txt, line 50001: not utf-8.*--encoding-of.*--skip-unreadable"):
        read(folder, "café")
    found = read(folder, "bank", skip_unreadable=True)
    assert (len(found.uses), reasons(found)) == (4, ["1 file was left out: it can't be read"])
    assert marked(read(folder, "café", encodings={"old/*.txt": "cp1252"})) == ["A [café] bank."]
    assert marked(read(write(folder / "b.txt", "A bank".encode("utf-16")), "bank", encoding="utf-16")) == ["A [bank]"]


def test_find_writes_the_uses_and_replaces_only_its_own_table(cli, folder):
    out = folder / "uses.tsv"
    for _ in range(2):
        shown = cli(
            "find", folder, "--word", "bank", "--exclude", "README*", "--path-pattern", "{year}_*", "--out", out
        )
    assert "3 files were read as running text (--format text)" in shown
    rows = read_tsv(out)
    assert " ".join(rows[0]) == "id word source line target target_start target_end text year"
    assert [row["year"] for row in rows] == ["1990", "1990", "1851"]
    with pytest.raises(SystemExit, match="this is an input"):
        cli("find", out, "--out", out)
    with pytest.raises(SystemExit, match="is not replaced"):
        cli("find", out, "--out", folder / "README.txt")


def test_gold_substitutes(tmp_path):
    (tmp_path / "g.csv").write_text('Gold\nID;Substitute;Count\n1;carry  out;2\n1;"do; carry out";\n')
    assert read_gold_substitutes(tmp_path / "g.csv", {"1"}) == {"1": [("carry out", 3), ("do", 1)]}
    with pytest.raises(ParasetError, match="line 3: unknown id '1'"):
        read_gold_substitutes(tmp_path / "g.csv", {"2"})
