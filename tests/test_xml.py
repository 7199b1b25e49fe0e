"""The one XML parser, and the workbooks that openpyxl parses."""

import zipfile

import pytest
from openpyxl import Workbook

from paraset.corpus.workbook import read_sheets
from paraset.errors import ParasetError
from paraset.formats.xml import parse_elements, read_elements, text_of

LEVELS = "".join(f'<!ENTITY e{level + 1} "{f"&e{level};" * 10}">' for level in range(7))
NESTED_ENTITIES = f'<!DOCTYPE a [<!ENTITY e0 "word">{LEVELS}]>'


@pytest.mark.parametrize(
    "text, message",
    [
        ("<a>\n<b></a>", "line 2: not well-formed"),
        ("<a>\n\n<b>&mdash;</b></a>", "line 3: .*mdash"),
        ("<a>\n<b>&mdash;</b>" + "<b/>" * 100_000 + "</a>", "line 2: .*mdash"),
        (NESTED_ENTITIES + "<a>&e7;</a>", "entity"),
        (NESTED_ENTITIES + '<a b="&e7;"/>', "entity"),
        ("", "not well-formed"),
    ],
    ids=range(6),
)
def test_faults_are_named_with_their_place(tmp_path, text, message):
    (tmp_path / "a.xml").write_text(text)
    with pytest.raises(ParasetError, match=rf"a\.xml.*{message}"):
        list(read_elements(tmp_path / "a.xml", ["a"]))


@pytest.mark.parametrize("doctype", ['SYSTEM "{}"', '[<!ENTITY % other SYSTEM "{}"> %other;]'])
def test_no_other_file_is_read(tmp_path, doctype):
    other = tmp_path / "other.dtd"
    other.write_text('<!ENTITY x "private">')
    text = f'<!DOCTYPE a {doctype.format(other.as_uri())}><a b="&x;">&x;</a>'
    (element,) = parse_elements("a.xml", [text.encode()], ["a"])
    assert (text_of(element), element.get("b")) == ("&x;", "")


def test_ids_may_repeat():
    assert len(list(parse_elements("a.xml", [b'<a><b xml:id="w1"/><b xml:id="w1"/></a>'], ["b"]))) == 2


def test_elements_come_before_the_file_ends():
    chunks = iter([b"<a><b>one</b><b>", b"two</b></a>"])
    assert next(parse_elements("a.xml", chunks, ["b"])).text == "one"
    assert list(chunks) == [b"two</b></a>"]


def test_a_workbook_with_entities_is_refused(tmp_path):
    Workbook().save(tmp_path / "plain.xlsx")
    with zipfile.ZipFile(tmp_path / "plain.xlsx") as plain, zipfile.ZipFile(tmp_path / "a.xlsx", "w") as changed:
        for name in plain.namelist():
            changed.writestr(name, plain.read(name).replace(b"<worksheet", NESTED_ENTITIES.encode() + b"<worksheet"))
    with pytest.raises(ParasetError, match=r"a\.xlsx: not an xlsx workbook, or a damaged one [^\n]*$"):
        list(read_sheets(tmp_path / "a.xlsx"))
