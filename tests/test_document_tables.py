"""Rows that are whole documents, JSON objects whose keys vary, and words that are only part of an address."""

import json

import pytest
from pandas import DataFrame
from reading import marked, read, reasons, write

from paraset.corpus.finding import find_uses
from paraset.corpus.options import InputOptions
from paraset.errors import ParasetError
from paraset.language.base import load_language
from paraset.outputs.frames import uses_frame

SHORT = "One seal dived. Two seals slept."
LONG = SHORT + " Then the tide went out and came in again" * 10


def objects(*records):
    return "\n".join(map(json.dumps, records))


@pytest.mark.parametrize(
    ("table", "options", "count"),
    [
        (f"text\n{SHORT}", {}, 2),
        (f"text\n{SHORT}", {"format": "table"}, 1),
        ("text\nA seal met Mr. Todd and a seal.", {}, 1),
        ("text\nA seal met a seal.", {"format": "document-table"}, 2),
        ("text,year\nA seal met a seal.,1990", {"format": "documents"}, 2),
        (f"text,label\n{SHORT},good", {}, 1),
        (f"text,label\n{LONG},good", {}, 2),
        (f"text,sense\n{LONG},animal", {}, 1),
        (f"text,word\n{LONG},seal", {}, 1),
        (f"text,offsets\n{LONG},4:8", {}, 1),
        (f"text\n{LONG.replace('seals', '*seals*')}", {}, 1),
    ],
    ids=range(11),
)
def test_long_rows_without_a_target_give_every_use(tmp_path, table, options, count):
    assert len(read(write(tmp_path / "a.csv", table), "seal", **options).uses) == count


def test_a_use_has_its_paragraph_and_its_rows_line_and_columns(tmp_path):
    post = {"id": "p2", "year": 2015, "body": "Seal &amp; whale.<br /><br />&gt; A seal\nswam by.\n\n" + LONG}
    path = write(tmp_path / "a.jsonl", objects({"id": "p1", "url": "x"}, post))
    found = read(path, "seal", columns={"text": "body"})
    assert marked(found)[:2] == ["[Seal] & whale.", "> A [seal] swam by."]
    assert [(use.line, use.extra) for use in found.uses] == [(2, {"doc_id": "p2", "year": 2015})] * 4
    assert len({use.id for use in found.uses}) == 4


def test_texts_in_memory_are_documents_only_if_they_are_long(tmp_path):
    assert len(read([SHORT], "seal").uses) == 1
    assert len(read([SHORT], "seal", format="documents").uses) == 2
    frame = DataFrame({"id": [7, 8], "content": ["None here.", LONG * 2], "year": [1, 2]}, index=["x", "y"])
    finding = find_uses(frame, InputOptions(words="seal"), load_language("en"), tmp_path)
    assert "read as whole documents" in finding.notes[0]
    uses = uses_frame(finding.uses, [{}] * 4, finding.origin)
    assert (list(uses.index), list(uses.year)) == (["y"] * 4, [2] * 4)


def test_only_some_objects_need_a_text(tmp_path):
    found = read(write(tmp_path / "a.jsonl", objects({"title": "Seals"}, {"text": "a seal &amp; I"})), "seal")
    assert (marked(found), reasons(found)) == (["a [seal] & I"], ["1 row was left out: no text"])
    with pytest.raises(ParasetError, match="line 1: no column 'body'; there are title"):
        read(tmp_path / "a.jsonl", "seal", columns={"text": "body"})
    with pytest.raises(ParasetError, match="line 1: expected a text column"):
        read(write(tmp_path / "b.jsonl", objects({"title": "Seals"}, {"n": 1})), "seal")


@pytest.mark.parametrize(
    "address",
    [
        "https://example.org/seal/fees?q=seals",
        "(WWW.SEAL.example)",
        "seal.example.com,",
        "example.de/zoo_(north)/seal",
        "seal@example.org",
        "![x](img/seal.png)",
        "seal.html",
    ],
)
def test_a_word_in_an_address_is_no_use(tmp_path, address):
    text = f"See {address} for a seal."
    for texts in ([text], write(tmp_path / "a.txt", text)):
        found = read(texts, "seal")
        assert marked(found) == [f"See {address} for a [seal]."]
        assert "inside a URL" in reasons(found)[0]


@pytest.mark.parametrize(
    "text",
    [
        "a seal/whale census",
        "a seal.Then it left",
        "[seal](http://example.org)",
        "(http://example.org)seal",
        "seal...com",
    ],
)
def test_a_word_beside_a_sign_or_an_address_is_one(text):
    assert len(read([text], "seal").uses) == 1
