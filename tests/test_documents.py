"""Word files, PDF, HTML, e-books, Markdown, subtitles, CHAT, OCR output and Parquet."""

import gzip
import sys
from datetime import date

import pyarrow
import pytest
from binary_documents import docx, epub, pdf, run, zipped
from pyarrow.parquet import write_table
from reading import marked, read, reasons, write

from paraset.corpus.documents import libraries
from paraset.corpus.documents.known_documents import DOCUMENTS
from paraset.corpus.grouping import Grouping
from paraset.corpus.options import InputOptions
from paraset.corpus.passages import count_words, stream_passages
from paraset.errors import ParasetError
from paraset.formats.tsv import read_tsv

HTML = """<!DOCTYPE html>
<title>The bank</title><style>.bank {}</style>
<nav><a href="/">Our bank</a></nav><script>bank()</script>
<h1>Walks</h1><p class="bank">We sat <!-- bank
--> on the <a href="bank.html">river</a>
<b>b</b>ank<sup>1</sup> &amp; talked.<p hidden>A bank.
<table><tr><td>West</td><td>bank</td></tr></table>
<pre>A poem

of a bank</pre></html>
<p>The em-<br>bankment and a<br>bank."""
MARKDOWN = """---
title: The bank
---
# Walks

We took the [path](https://example.org/bank) ![bank](bank.png)
to the _bank_.[^1]

```
bank = 1
```

| a | b |
| - | - |
| West | **bank** |

- one
- <i>a</i> bank

[^1]: A steep bank.
"""
SRT = """1
00:00:01,000 --> 00:00:03,000
I left the money
at the <i>bank</i>.

2
01:00:03,500 --> 01:00:05,000
{\\an8}We sat on the

3
01:00:05,100 --> 01:00:07,000
bank of the river.
"""
VTT = """WEBVTT - bank

intro
00:01.000 --> 00:03.000 align:start
<v Guide>The bank &amp; the mill

NOTE about the bank

bank-2
00:03.000 --> 00:05.000
<v Child>Which bank?
"""
ROLLING = (
    "WEBVTT\nKind: captions\n\n00:00:01.000 --> 00:00:02.000\n \nwe<00:00:01.500><c> left</c><c> the bank</c>\n\n"
    "00:00:02.000 --> 00:00:02.010\nwe left the bank\n \n\n00:00:02.010 --> 00:00:04.000\nwe left the bank\nat noon\n"
)
ASS = """[Script Info]
ScriptType: v4.00+

[V4+ Styles]

[Events]
Format: Layer, Start, End, Style, Name, MarginL, MarginR, MarginV, Effect, Text
Comment: 0,0:00:00.00,0:00:01.00,Default,,0,0,0,,check the bank
Dialogue: 0,0:00:01.00,0:00:02.00,Default,Guide,0,0,0,,Yes, the\\N{\\i1}bank{\\i0}.
"""
CHAT = """@UTF8
@Begin
@Participants:\tCHI Target_Child, MOT Mother
@ID:\teng|test|CHI|2;01.00|female|||Target_Child|||
*MOT:\tdo you 0v want the
\tbank ? \x151500_2000\x15
%mor:\tn|bank ?
@Comment:\tthe bank is a toy
*CHI:\t&-uh piggy+bank [/] piggy+ba:nk gone +/.
@End
"""
ALTO = """<alto xmlns="http://www.loc.gov/standards/alto/ns-v4#"><Layout><Page PHYSICAL_IMG_NR="7">
<TopMargin><TextBlock><TextLine><String CONTENT="Bank"/></TextLine></TextBlock></TopMargin><PrintSpace><TextBlock>
<TextLine><String CONTENT="An"/><String CONTENT="em" SUBS_TYPE="HypPart1" SUBS_CONTENT="embankment"/><HYP/></TextLine>
<TextLine><String CONTENT="bankment" SUBS_TYPE="HypPart2"/><SP/><String CONTENT="or"/></TextLine>
<TextLine><String CONTENT="ba"/><HYP CONTENT="-"/></TextLine></TextBlock></PrintSpace></Page><Page PHYSICAL_IMG_NR="8">
<TextBlock><TextLine><String CONTENT="nk."/></TextLine></TextBlock>
<TextBlock><TextLine><String CONTENT="Banks"/></TextLine></TextBlock></Page></Layout></alto>"""
HOCR = """<html><body><div class='ocr_page'><p class='ocr_par'>
<span class='ocr_header'><span class='ocrx_word'>A</span><span class='ocrx_word'>ba-</span></span>
<span class='ocr_line'><span class='ocrx_word'><b>n</b> <b>k.</b></span></span></p></div>
<div class='ocr_page'><span class='ocr_line'>No  words, but a bank.</span></div></body></html>"""
DOCX = docx(
    f'<w:p>{run("Walks")}</w:p><w:p/><w:p>{run("The ba")}{run("nk")}<w:r><w:footnoteReference w:id="1"/></w:r>'
    f"<w:del><w:r><w:delText> bank</w:delText></w:r></w:del><w:ins>{run(' shut.')}</w:ins></w:p>"
    f"<w:tbl><w:tr><w:tc><w:p>{run('West bank')}</w:p></w:tc></w:tr></w:tbl>",
    footnote="A savings bank.",
)
PDF = pdf(["Walks", "We walked along the steep ba-", "nk, and then we sat on the"], [], ["bank of the river."])
GUTENBERG = '<section class="pg-boilerplate"><p>Pay by bank.</p></section>'
EPUB = epub(
    {
        "z 1.xhtml": f'<?xml version="1.0"?>\n<html><head><title/></head><body>{GUTENBERG}\n<p>A bank café.</p></body>',
        "a.xhtml": '<p>The <span class="pagenum">[3]</span>bank<a epub:type="noteref">a</a>.</p>',
    }
)
BOOK = {"title": "Walks", "author": "Anonymous"}
CHILD = {"speaker": "CHI", "role": "Target_Child", "age": "2;01.00", "sex": "female"}
WALK = "We walked along the steep {}, and then we sat on the {} of the river."

# Each file with its layout, and the text, line and columns of its uses.
FILES = {
    "a.html": (HTML, "html", [
        ("We sat on the river [bank] & talked.", 6, {}), ("[bank]", 7, {}), ("of a [bank]", 10, {}),
        ("The embankment and a [bank].", 11, {}),
    ]),
    "a.md": (MARKDOWN, "markdown", [
        ("We took the path to the [bank].", 7, {}), ("[bank]", 15, {}), ("a [bank]", 18, {}),
        ("A steep [bank].", 20, {}),
    ]),
    "a.srt": (SRT, "subtitles", [
        ("I left the money at the [bank].", 4, {"time": "00:00:01.000"}),
        ("We sat on the [bank] of the river.", 12, {"time": "01:00:05.100"}),
    ]),
    "a.vtt": (VTT, "subtitles", [
        ("The [bank] & the mill", 5, {"time": "00:00:01.000", "speaker": "Guide"}),
        ("Which [bank]?", 11, {"time": "00:00:03.000", "speaker": "Child"}),
    ]),
    "rolling.vtt": (ROLLING, "subtitles", [("we left the [bank] at noon", 6, {"time": "00:00:01.000"})]),
    "a.ass": (ASS, "subtitles", [("Yes, the [bank].", 9, {"time": "00:00:01.000", "speaker": "Guide"})]),
    "a.cha": (CHAT, "chat", [
        ("do you want the [bank] ?", 5, {"speaker": "MOT", "role": "Mother", "time": "00:00:01.500"}),
        ("piggy [bank] gone .", 9, CHILD),
    ]),
    "a.xml": (ALTO, "alto", [("An embankment or [bank].", 5, {"page": "7"}), ("[Banks]", 7, {"page": "8"})]),
    "a.hocr": (HOCR, "hocr", [("A [bank].", 2, {"page": 1}), ("No words, but a [bank].", 4, {"page": 2})]),
    "a.docx": (DOCX, "docx", [("The [bank] shut.", 2, {}), ("West [bank]", 3, {}), ("A savings [bank].", 4, {})]),
    "a.pdf": (PDF, "pdf", [
        (WALK.format("[bank]", "bank"), 1, {"page": 1}), (WALK.format("bank", "[bank]"), 3, {"page": 3}),
    ]),
    "a.epub": (EPUB, "epub", [("A [bank] café.", 3, BOOK), ("The [bank].", 1, BOOK)]),
}  # fmt: skip
TEXT_FILES = [name for name, (content, _, _) in FILES.items() if isinstance(content, str)]


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def uses(found):
    return [(text, use.line, use.extra) for text, use in zip(marked(found), found.uses, strict=True)]


def as_bytes(content):
    return content if isinstance(content, bytes) else content.encode()


@pytest.mark.parametrize("name", FILES)
def test_each_format_gives_its_uses_and_their_places(name):
    content, layout, expected = FILES[name]
    found = read(write(name, content), "bank")
    assert uses(found) == expected
    assert found.layouts == {name: layout}
    assert uses(read(write("download", content), "bank", format=layout)) == expected


@pytest.mark.parametrize("name", FILES)
def test_each_format_compressed_and_in_an_archive(name):
    content, _, expected = FILES[name]
    assert uses(read(write(f"{name.upper()}.gz", gzip.compress(as_bytes(content))), "bank")) == expected
    found = read(write("t.zip", zipped({name: content})), "bank")
    assert uses(found) == expected
    assert found.uses[0].source.startswith(f"t.zip/{name}")


@pytest.mark.parametrize("name", TEXT_FILES)
def test_each_format_as_windows_saves_it(name):
    content, _, expected = FILES[name]
    content = content.replace("\n", "\r\n")
    assert uses(read(write(name, content.encode("utf-8-sig")), "bank")) == expected
    assert uses(read(write(name, content.encode("utf-16")), "bank", encoding="utf-16")) == expected


@pytest.mark.parametrize("name", ["a.html", "a.srt", "a.vtt", "a.cha", "a.xml", "a.hocr"])
def test_a_format_is_known_by_its_content(name):
    content, layout, _ = FILES[name]
    assert read(write("a.txt", content), "bank").layouts == {"a.txt": layout}


@pytest.mark.parametrize("name", FILES)
def test_discover_gets_the_text_that_the_search_gets(name):
    content, _, expected = FILES[name]
    texts = {passage.text for passage in stream_passages(write(name, content), InputOptions())}
    assert {text.replace("[", "").replace("]", "") for text, _, _ in expected} <= texts


def test_every_format_is_tested():
    assert {layout for _, layout, _ in FILES.values()} == {layout.name for layout in DOCUMENTS}


def test_running_words_are_counted_by_speaker_and_by_book():
    assert count_words(write("a.cha", CHAT), InputOptions(), Grouping("speaker").label) == {"MOT": 5, "CHI": 3}
    assert [passage.columns["speaker"] for passage in stream_passages("a.cha", InputOptions())] == ["MOT", "CHI"]
    book = write("1890_walks.epub", EPUB)
    assert count_words(book, InputOptions(), Grouping("source").label) == {"1890_walks.epub": 5}
    assert count_words(book, InputOptions(), Grouping("year").label) == {"1890": 5}


def test_a_book_names_its_chapters_and_has_its_own_encoding():
    found = read(write("a.epub", EPUB), "bank", encoding="cp1252")
    assert [use.source for use in found.uses] == ["a.epub/OEBPS/z 1.xhtml", "a.epub/OEBPS/a.xhtml"]
    assert found.uses[0].text == "A bank café."


def test_html_in_the_encoding_that_it_declares():
    page = '<meta http-equiv="Content-Type" content="text/html; charset=ISO-8859-1"><p>The café’s bank'
    assert marked(read(write("a.htm", page.encode("cp1252")), "bank")) == ["The café’s [bank]"]


def test_a_malformed_cue_is_noted():
    found = read(write("a.vtt", VTT.replace("00:03.000 --> 00:05", "soon --> 00:05")), "bank")
    assert reasons(found) == ["1 file has cues whose times can't be read, and may lack its text"]


def test_lines_of_a_long_page():
    found = read(write("a.html", "<p>\n\n\n\nSome words.</p>\n" * 14_000 + "<p>A bank.</p>"), "bank")
    assert uses(found) == [("A [bank].", 70_001, {})]


def test_running_heads_are_no_uses_and_part_no_word():
    bodies = ["It was a long way to the ba-", "nk, and we were late.", "The bank was shut."]
    pages = [["The River Bank", body, str(number)] for number, body in enumerate(bodies, 11)]
    found = read(write("a.pdf", pdf(*pages)), "bank")
    assert [use.line for use in found.uses] == [1, 3]
    assert marked(found)[0] == "It was a long way to the [bank], and we were late. The bank was shut."
    assert reasons(found) == ["1 file was read without its running heads"]
    sections = [
        [body, f"{title} {number}"]
        for number, body, title in zip("789", bodies, ["Banks", "Oars", "Locks"], strict=True)
    ]
    assert marked(read(write("c.pdf", pdf(*sections)), "bank")) == marked(found)
    assert len(read(write("b.pdf", pdf(*[["The bank was shut.", "We left."]] * 4)), "bank").uses) == 4


ENCRYPTION = {"META-INF/encryption.xml": '<encryption><CipherReference URI="OEBPS/a.xhtml"/></encryption>'}


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("scan.pdf", pdf([], []), "has no text layer; if it is a scan, run OCR"),
        ("cut.pdf", PDF[:90], "not a PDF file, or a damaged one"),
        ("empty.pdf", b"", "not a PDF file"),
        ("cut.docx", DOCX[:-40], "not a docx file, or a damaged one"),
        ("other.docx", zipped({"a": "b"}), "not a docx file"),
        ("locked.docx", b"\xd0\xcf\x11\xe0", "it has a password"),
        ("empty.docx", docx(""), "it has no text"),
        ("cut.epub", EPUB[:-40], "damaged EPUB file"),
        ("locked.epub", epub({"a.xhtml": b"\0"}, **ENCRYPTION), "encrypted"),
        ("other.parquet", b"PAR1", "not a Parquet file"),
        ("deep.html", "<b>" * 3000 + "a bank", "the HTML can't be read"),
        ("cut.xml", ALTO[:200], "not well-formed"),
        ("words.srt", "A bank.", "it has no text"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 15 else "",
)
def test_an_unreadable_document_is_refused_if_named_and_noted_in_a_folder(name, content, cause):
    with pytest.raises(ParasetError, match=f"^f/{name}.*{cause}"):
        read(write(f"f/{name}", content), "bank")
    write("f/good.txt", "A bank.")
    found = read("f", "bank")
    assert reasons(found) == ["1 file was left out: it can't be read"]
    assert cause in found.notes[1]
    assert list(found.layouts) == ["f/good.txt"]


def test_documents_past_a_limit(monkeypatch):
    with pytest.raises(ParasetError, match="expands to more than 200 times"):
        read(write("a.docx", docx(" " * 17 * 2**20)), "bank")
    monkeypatch.setattr(libraries, "LARGEST_DOCUMENT", 100)
    with pytest.raises(ParasetError, match="a document may have 100 characters"):
        read(write("a.html", HTML), "bank")


@pytest.mark.parametrize(
    ("name", "module"), [("a.pdf", "pypdfium2"), ("a.cha", "pylangacq"), ("a.parquet", "pyarrow.parquet")]
)
def test_a_missing_extra_is_named(name, module, monkeypatch):
    monkeypatch.setitem(sys.modules, module, None)
    with pytest.raises(ParasetError, match=r"pip install 'paraset\[documents\]'"):
        read(write(name, "x"), "bank")


def test_a_named_format_reads_no_binary_document():
    write("f/a.md", "A `bank`.")
    with pytest.raises(ParasetError, match="this is a pdf file; leave out --format"):
        read(write("f/b.pdf", PDF), "bank", format="text")
    assert marked(read("f", "bank", format="text")) == ["A `[bank]`."]


def test_parquet_is_a_table_of_uses_or_of_documents(cli):
    rows = {"id": [7, 8, 9], "Sentence": ["a *bank* here", None, "two *banks*"], "day": [date(1990, 1, 2)] * 3}
    write_table(pyarrow.table(rows | {"audio": [{"bytes": b"\0"}] * 3}), "a.parquet", row_group_size=2)
    found = read("a.parquet")
    assert [(use.id, use.line, use.target) for use in found.uses] == [("7", 1, "bank"), ("9", 3, "banks")]
    assert "1 column was left out: it is binary" in reasons(found)
    cli("find", "a.parquet", "--out", "uses.tsv")
    assert [row["day"] for row in read_tsv("uses.tsv")] == ["1990-01-02"] * 2
    write_table(pyarrow.table({"body": ["We left the bank. The bank was shut."], "year": [1990]}), "b.parquet")
    assert [use.extra for use in read("b.parquet", "bank", columns={"text": "body"}).uses] == [{"year": 1990}] * 2
    assert len(read("b.parquet", "bank", columns={"text": "body"}, format="table").uses) == 1
    with pytest.raises(ParasetError, match="no column 'x'; there are body, year"):
        read("b.parquet", "bank", columns={"text": "x"})


def test_a_table_of_uses_in_documents_reads_back(cli):
    for name in ("a.pdf", "a.epub", "a.srt"):
        write(f"f/{name[2:]}{name[1:]}", FILES[name][0])
    cli("find", "f", "--word", "bank", "--out", "f/uses.tsv")
    again = read("f/uses.tsv")
    assert [(use.source, use.line) for use in again.uses] == [(use.source, use.line) for use in read("f", "bank").uses]
    assert len(again.uses) == 6
