"""Any text and span, written in each layout, reads back the same."""

import csv
import io
import json
from xml.sax.saxutils import escape

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from openpyxl import Workbook
from reading import read, write

from paraset.corpus.contents import Found
from paraset.instances import Instance
from paraset.outputs.found_table import write_found

ANY_TEXT = st.text(
    st.sampled_from("ab \"',;|\t\n\r=-@<>&*\\é字😀") | st.characters(exclude_categories=("Cc", "Cs")), max_size=12
)
WORDS = st.lists(st.text("abZé\"',;&=-@字😀", min_size=1, max_size=4) | st.just("seal"), max_size=5)
TARGETS = st.sampled_from(["seal", "Seals", "sealed"])
FREE_ROWS = st.lists(st.tuples(ANY_TEXT.map("{} ".format), TARGETS, ANY_TEXT.map(" {}".format)), min_size=1, max_size=3)
TOKEN_ROWS = st.lists(
    st.tuples(
        WORDS.map(lambda words: " ".join(["we", "saw", *words])),
        TARGETS,
        WORDS.map(lambda words: " ".join([*words, "go", "by"])),
    ),
    min_size=1,
    max_size=3,
)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("round_trip")


def sides(found):
    return [(use.text[: use.start], use.target, use.text[use.end :]) for use in found.uses]


def as_csv(rows, **dialect):
    buffer = io.StringIO()
    csv.writer(buffer, **dialect).writerows(rows)
    return buffer.getvalue()


def offset_table(rows):
    cells = [["seal", "".join(row), len(row[0]), len(row[0] + row[1])] for row in rows]
    return [["word", "text", "start", "end"], *cells]


def as_objects(rows):
    names, *cells = offset_table(rows)
    return [dict(zip(names, row, strict=True)) for row in cells]


WITH_OFFSETS = {
    "commas.csv": lambda rows: as_csv(offset_table(rows)),
    "semicolons.csv": lambda rows: "\ufeff" + as_csv(offset_table(rows), delimiter=";"),
    "tabs.tsv": lambda rows: as_csv(offset_table(rows), delimiter="\t"),
    "lines.jsonl": lambda rows: "\n".join(map(json.dumps, as_objects(rows))),
    "list.json": lambda rows: json.dumps(as_objects(rows), ensure_ascii=False, indent=1),
}


@pytest.mark.parametrize("name", WITH_OFFSETS)
@given(rows=FREE_ROWS)
def test_tables_with_offsets(folder, name, rows):
    assert sides(read(write(folder / name, WITH_OFFSETS[name](rows)))) == rows


@settings(max_examples=8)
@given(rows=TOKEN_ROWS)
def test_a_workbook(folder, rows):
    rows = [(f"{left} ", hit, f" {right}") for left, hit, right in rows]
    book = Workbook()
    for row in offset_table(rows):
        book.active.append(row)
    book.save(folder / "a.xlsx")
    assert sides(read(folder / "a.xlsx")) == rows


@given(rows=st.lists(st.tuples(ANY_TEXT, TARGETS, ANY_TEXT, ANY_TEXT), min_size=1, max_size=3))
@example(rows=[("=1+1 ", "seal", "", "-x"), ("'=", "seal", "", "'@"), ("- ", "seal", " ", "51.5073509")])
def test_our_own_table(folder, rows):
    uses = [
        Instance(f"-{line}x", "seal", "n", left + hit + right, len(left), len(left + hit), source="=a.txt", line=line)
        for line, (left, hit, right, _) in enumerate(rows, 7)
    ]
    for use, row in zip(uses, rows, strict=True):
        use.extra = {"=mine": row[-1], "pos": "n"}
    write_found(folder / "own.tsv", Found(uses, []))
    assert read(folder / "own.tsv").uses == uses


def each(template, rows, header="", change=str):
    cells = ({"left": change(left), "hit": hit, "right": change(right)} for left, hit, right in rows)
    return header + "".join(template.format(n=number, **row) + "\n" for number, row in enumerate(cells, 1))


def by_token(rows, other, target, before="", after="", change=str):
    """Only the target has the lemma `seal`."""
    text = ""
    for left, hit, right in rows:
        tokens = [(other, form) for form in left.split()] + [(target, hit)] + [(other, form) for form in right.split()]
        lines = (template.format(n=number, form=change(form)) for number, (template, form) in enumerate(tokens, 1))
        text += before + "\n".join(lines) + "\n" + after
    return text


CONLLU = "{n}\t{form}\tLEMMA\tX\t_\t_\t0\tdep\t_\t_"
WITH_HITS = {
    "antconc3.txt": lambda rows: each("{n}\t{left} \t{hit} {right}\tf.txt", rows),
    "antconc4.txt": lambda rows: each("f.txt\t{left} \t{hit} \t{right} ", rows),
    "cqpweb.txt": lambda rows: each(
        "{n}\tt\t{left}\t{hit}\t{right}", rows, "Number of hit\tText ID\tContext before\tQuery item\tContext after\n"
    ),
    "cqp.txt": lambda rows: each("{n}: {left} <{hit}> {right}", rows),
    "sketch.txt": lambda rows: each("d | <s> {left} <coll>{hit}</coll> {right} </s>", rows, "Reference,Sentence\n"),
    "sketch_kwic.txt": lambda rows: each("d | {left} | {hit} | {right}", rows, "Reference,Left,KWIC,Right\n"),
    "quanteda.csv": lambda rows: as_csv([("pre", "keyword", "post"), *rows]),
    "marked.csv": lambda rows: as_csv([["text"], *([f"{left} *{hit}* {right}"] for left, hit, right in rows)]),
    "senseval.xml": lambda rows: each(
        '<instance id="{n}"><context>{left} <head>{hit}</head> {right}</context></instance>',
        rows,
        '<lexelt item="seal">',
        escape,
    ),
    "a.conllu": lambda rows: by_token(rows, CONLLU, CONLLU.replace("LEMMA", "seal"), after="\n"),
    "a.vrt": lambda rows: (
        "<!-- #vrt positional-attributes: word lemma -->\n"
        + by_token(rows, "{form}\tx", "{form}\tseal", "<s>\n", "</s>\n", escape)
    ),
    "wsd.xml": lambda rows: "<corpus>{}</corpus>".format(
        by_token(
            rows, "<wf>{form}</wf>", '<instance lemma="seal">{form}</instance>', "<sentence>", "</sentence>", escape
        )
    ),
}


@pytest.mark.parametrize("name", WITH_HITS)
@settings(max_examples=20)
@given(rows=TOKEN_ROWS)
def test_layouts_that_mark_a_hit(folder, name, rows):
    found = read(write(folder / name, WITH_HITS[name](rows)), "seal")
    assert sides(found) == [(f"{left} ", hit, f" {right}") for left, hit, right in rows]


RUNNING = {
    "a.txt": lambda rows: each("{left} {hit}\n{right}\n", rows),
    "numbered.txt": lambda rows: each("{n}\t{left} {hit} {right}", rows),
    "documents.txt": lambda rows: each("{left} {hit} {right}", rows, '<doc id="1">\n'),
    "tei.xml": lambda rows: "<TEI><text>{}</text></TEI>".format(each("<p>{left} {hit} {right}</p>", rows, "", escape)),
}


@pytest.mark.parametrize("name", RUNNING)
@settings(max_examples=20)
@given(rows=TOKEN_ROWS)
def test_running_text(folder, name, rows):
    found = sides(read(write(folder / name, RUNNING[name](rows)), "seal"))
    assert {(f"{left} ", hit, f" {right}") for left, hit, right in rows} <= set(found)
    assert len(found) == sum(1 + f"{left} {right}".split().count("seal") for left, _, right in rows)
