"""Each layout is recognised and read, also as Windows saves it."""

import json

import pytest
from reading import marked, read, reasons, write

from paraset.corpus.documents.known_documents import DOCUMENTS
from paraset.corpus.layouts.known_layouts import LAYOUTS
from paraset.corpus.options import InputOptions
from paraset.corpus.passages import count_words, needs_words, stream_passages
from paraset.errors import ParasetError

ROWS = [("The old seal left , so a young", "seal", "took its rock ."), ("She broke both", "seals", "on the jar .")]
# A concordance has one use a row, while a corpus has every use.
HITS = [f"{left} [{hit}] {right}" for left, hit, right in ROWS]
ALL = ["The old [seal] left , so a young seal took its rock .", *HITS]
SENTENCES = [" ".join(row) for row in ROWS]


def lines(template, header=""):
    return header + "".join(
        template.format(n=number, left=left, hit=hit, right=right) + "\n"
        for number, (left, hit, right) in enumerate(ROWS, 1)
    )


def tokens(template, before="", after=""):
    text = ""
    for sentence in SENTENCES:
        text += before
        for number, form in enumerate(sentence.split(), 1):
            lemma, tag = ("seal", "NN") if form.startswith("seal") else (form.lower(), "DT")
            text += template.format(n=number, form=form, lemma=lemma, tag=tag)
        text += after
    return text


CQPWEB_LIST = """Your query returned 2 matches

Order of tab-delimited text:
1. Number of hit
2. Text ID
3. Concordance line
4. Year

"""
SKETCH = 'corpus: mine\nsubcorpus: -\nsize: 2\nquery: Query:[lemma="seal"]\n'
TEI = '<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader>{}</teiHeader><text><body>{}</body></text></TEI>'
FILES = [
    ("antconc3", "a.txt", lines("{n}\t {left} \t{hit} {right}\tf{n}.txt"), HITS, {"File": "f1.txt"}),
    ("antconc3", "a.txt", lines("{n}\t{left} \t{hit}\t {right}\tf{n}.txt"), HITS, {"File": "f1.txt"}),
    ("antconc3", "a.txt", lines("{n}\t{left} {hit} {right}\tf{n}.txt"), HITS, {"File": "f1.txt"}),
    ("antconc4", "a.txt", lines("f{n}.txt\t{left} \t{hit} \t{right} ", "Seals\n\n"), HITS, {"File": "f1.txt"}),
    ("antconc4", "a.csv", lines('"f{n}";"{left}";"{hit}";"{right}"'), HITS, {"File": "f1"}),
    ("table", "a.txt", lines("f\t{left}\t{hit}\t{right}", "File\tLeft Context\tHit\tRight Context\n"), HITS, {}),
    (
        "cqpweb",
        "a.txt",
        lines(
            "{n}\tt{n}\t{left}\t<<<{hit}>>>\t{right}\t199{n}",
            "Number of hit\tText ID\tContext before\tQuery item\tContext after\tYear\n",
        ),
        HITS,
        {"Year": "1991"},
    ),
    ("cqpweb", "a.txt", lines("{n}\tt\t{left} <<< {hit} >>> {right}\t199{n}", CQPWEB_LIST), HITS, {"Year": "1991"}),
    ("cqpweb", "a.txt", lines("{n}\tt{n}\t{left}\t{hit}\t{right}\t199{n}"), HITS, {"column_6": "1991"}),
    ("cqp", "a.txt", lines("  {n}: <text_id t{n}>: {left} <{hit}> {right}"), HITS, {}),
    ("cqp", "a.txt", lines("doc#{n}\t<s> {left} < {hit} > {right}", "# Corpus: mine\n"), HITS, {"Reference": "doc#1"}),
    (
        "sketch",
        "a.txt",
        lines("doc#{n} | <s> {left} <coll>{hit}</coll> {right} </s> ", SKETCH + "Reference,Sentence\n"),
        HITS,
        {"Reference": "doc#1"},
    ),
    (
        "sketch",
        "a.txt",
        lines("d | </s><s> {left} | {hit} | {right}", SKETCH + "Reference,Left,KWIC,Right\n"),
        HITS,
        {},
    ),
    (
        "table",
        "a.csv",
        lines('"d","<s> {left}","{hit}","{right} </s>"', '"corpus","mine"\n"size","2"\nReference,Left,KWIC,Right\n'),
        HITS,
        {"Reference": "d"},
    ),
    (
        "table",
        "a.csv",
        lines('"d","<s> {left} <coll>{hit}</coll> {right} </s>"', '"corpus","mine"\n"Reference","Sentence"\n'),
        HITS,
        {},
    ),
    (
        "table",
        "a.csv",
        lines('"{n}","d{n}",9,9,"{left}","{hit}","{right}"', '"","docname","from","to","pre","keyword","post"\n'),
        HITS,
        {"docname": "d1"},
    ),
    (
        "cqp",
        "a.txt",
        "".join(
            "7: <text_year 1990>: {} <{}> {}\n".format(
                *(" ".join(f"{w}/{w[:4]}/X" for w in part.split()) for part in row)
            )
            for row in ROWS
        ),
        HITS,
        {"year": "1990", "lemma": "seal"},
    ),
    (
        "kontext",
        "a.txt",
        lines("{n}) doc{n} | {left} <{hit}/NN> {right} | de | die <Robbe> ging", "# Query: seal 2\n\n## KWIC lines:\n"),
        HITS,
        {"Reference": "doc1", "tag": "NN"},
    ),
    ("kwic", "a.csv", lines('"A title";"199{n}";"{left}";"{hit}";"{right}"'), HITS, {"column_2": "1991"}),
    (
        "kwic-xml",
        "a.xml",
        lines(
            "<line><ref><item>d{n}</item></ref><left_context>{left}</left_context><kwic>{hit}</kwic>"
            "<right_context>{right}</right_context></line>",
            "<concordance><lines>",
        )
        + "</lines></concordance>",
        HITS,
        {"ref": "d1"},
    ),
    (
        "cosmas",
        "a.txt",
        lines("A0{n}  {left} <B>{hit}</> {right}", "COSMAS II-Server\nSuchanfrage : seal\n\nKWIC (unsortiert)\n1990\n"),
        HITS,
        {"Reference": "A01", "year": "1990"},
    ),
    (
        "dwds",
        "a.txt",
        lines("{n}.)\t199{n}\tZeitung\tPost, S. 1\n\n{left} _&_&{hit}&_&_ {right}\n", "Abfrage: seal\n\n"),
        HITS,
        {"date": "1991", "genre": "Zeitung"},
    ),
    ("table", "a.csv", lines('{n},"{left}",{hit},{right}', "No.,ContextBefore,Hit,ContextAfter\n"), HITS, {"No.": "1"}),
    ("coca", "a.txt", lines("@@40{n} <p> {left} {hit} {right}"), ALL, {"text_id": "401"}),
    ("wic", "a.txt", f"seal\tN\t8-3\t{SENTENCES[0]}\t{SENTENCES[1]}\n", HITS, {"in_pair": 1}),
    (
        "senseval",
        "a.xml",
        lines(
            '<instance id="{n}"><context>{left} <head>{hit}</head> {right}</context></instance>', '<lexelt item="seal">'
        ),
        HITS,
        {},
    ),
    (
        "json",
        "a.json",
        json.dumps([{"text": "{} [[{}]] {}".format(*row), "year": 1990} for row in ROWS]),
        HITS,
        {"year": 1990},
    ),
    (
        "vertical",
        "corpus",
        '<doc id="a" year="1990">\n' + tokens("{form}\t{tag}\t{lemma}-x\n", "<s>\n", "</s>\n"),
        ALL,
        {"lemma": "seal", "tag": "NN", "doc_id": "a", "year": "1990"},
    ),
    (
        "vertical",
        "a.vrt",
        "<!-- #vrt positional-attributes: word ref lemma pos -->\n" + tokens("{form}\t{n}\t{lemma}\t{tag}\n", "<s>\n"),
        ALL,
        {"lemma": "seal", "tag": "NN"},
    ),
    ("vertical", "a.txt", '<text id="a">\n' + tokens("{form}\n"), ALL, {"text_id": "a"}),
    ("vertical", "a.txt", tokens("7\t{n}\t{form}\t{lemma}\t{tag}\n"), ALL, {"text_id": "7", "tag": "NN"}),
    ("vertical", "a.txt", "@@7\t\0\tfo\n" + tokens("{form}\t{lemma}\t{tag}\n", "<p>\t\tnull\n"), ALL, {"text_id": "7"}),
    ("vertical", "a.csv", "Word;Lemma;PoS\n" + tokens("{form};{lemma};{tag}\n"), ALL, {"lemma": "seal"}),
    ("vertical", "a.txt", tokens("{form} {tag} O\n", after="\n"), ALL, {"tag": "NN"}),
    ("conllu", "a.txt", tokens("{n}\t{form}\t{lemma}\t_\t{tag}\t_\t0\tdep\t_\t_\n", after="\n"), ALL, {"tag": "NN"}),
    ("tagged", "a.txt", tokens("{form}_{tag} ", after="\n"), ALL, {"tag": "NN"}),
    ("numbered", "a.txt", lines("{n}\t{left} {hit} {right}"), ALL, {"number": "1"}),
    ("documents", "wiki_00", lines("{left} {hit} {right}", '<doc id="1" title="A">\n'), ALL, {"title": "A"}),
    ("tei", "a.xml", TEI.format("", lines("<p>{left} <hi>{hit}</hi>\n {right}</p>")), ALL, {}),
    ("document-table", "a.csv", 'year,text\n1990,"{}\n\n{}"\n'.format(*SENTENCES), ALL, {"year": "1990"}),
    ("text", "a.txt", lines("{left} {hit} {right}"), ALL, {}),
]


@pytest.mark.parametrize("saved_on_windows", [False, True])
@pytest.mark.parametrize(("layout", "name", "content", "uses", "columns"), FILES, ids=[row[0] for row in FILES])
def test_a_layout_is_recognised_and_read(tmp_path, layout, name, content, uses, columns, saved_on_windows):
    path = write(tmp_path / name, "\ufeff" + content.replace("\n", "\r\n") if saved_on_windows else content)
    found = read(path, "seal")
    assert found.layouts == {str(path): layout}
    assert f"(--format {layout})" in found.notes[0]
    assert marked(found) == uses
    assert found.uses[0].extra.items() >= columns.items()
    passages = [passage.text for passage in stream_passages(path, InputOptions())]
    assert passages == SENTENCES
    assert needs_words(path, InputOptions()) == (uses == ALL)
    words = count_words(path, InputOptions(), lambda columns, source: "all")
    assert words == ({"all": 18} if uses == ALL else {})


def test_every_layout_is_tested():
    # Documents and Parquet are in test_documents.py.
    elsewhere = {"wsd", "paraset", "parquet", *(layout.name for layout in DOCUMENTS)}
    assert {row[0] for row in FILES} | elsewhere == set(LAYOUTS)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.txt", "x\t3\tThe seal swam off .\ny\t4\tA seal broke .\n", "no header with a text column"),
        ("a.txt", "passage\tx\tThe seal swam off .\nseal\ty\tA seal broke .\n", "no header with a text column"),
        ("a.txt", "seal\t120\nthe\t900\n", "no header"),
        ("a.txt", "a,seal,b\nc,seals,d\ne,f,g\n", "layout is not known"),
        ("a.txt", "d0.t0 seal%1:05:00::\n" * 20, "layout is not known"),
        ("a.csv", "Reference,Left,Noun,Right\nd,the old,seal,swam off\n", "--hit-column"),
        ("a.txt", "{\\rtf1 A seal.}\n", "layout is not known"),
        ("a.xml", "<poem><line>A seal.</line></poem>", "layout is not known"),
        ("a.txt", "(S (NP (DT A) (NN seal)))", "layout is not known"),
        ("a.txt", '{\n"notes": {"a": "A seal."}\n}', "no key for a text column"),
        ("a.xml", TEI.format("", "\n<p>A seal."), "line 2: not well-formed XML"),
        ("a.conllu", "1\tA\ta\nseal\tseal\tx\n", "line 2: not a line of CoNLL-U"),
    ],
)
def test_what_is_not_known_is_refused(tmp_path, name, content, message):
    with pytest.raises(ParasetError, match=message):
        read(write(tmp_path / name, content), "seal")


def test_the_format_can_be_named(tmp_path):
    path = write(tmp_path / "a.html", "<p>A seal.</p>")
    assert marked(read(path, "seal", format="text")) == ["<p>A [seal].</p>"]
    with pytest.raises(ParasetError, match="unknown format 'rtf'; choose one of tei"):
        read(path, "seal", format="rtf")


def test_the_columns_of_a_concordance_can_be_named(tmp_path):
    path = write(tmp_path / "a.csv", lines('"{left}",{hit},{right}', "A,Word,C\n"))
    assert marked(read(path, columns={"left": "a", "hit": "word", "right": "c"})) == HITS


def test_hits_that_are_more_or_other_than_the_word(tmp_path):
    rows = ["the|wax seal,|broke", "an old|seale|broke", "the|sealant|dried", "a|seal's|fin", "sat on the |seal|. Then"]
    path = write(tmp_path / "a.csv", "\n".join(["left|hit|right", *rows]))
    found = read(path, "seal")
    assert marked(found) == [
        "the wax [seal], broke",
        "an old [seale] broke",
        "a [seal]'s fin",
        "sat on the [seal]. Then",
    ]
    assert reasons(found) == [
        "1 row has a target that is no known form of its word",
        "1 row was left out: it is of another word",
    ]
    assert [use.word for use in read(path).uses][-2:] == ["seal", "seal"]


def test_tei_gives_its_header_and_its_reading_text(tmp_path):
    header = """<fileDesc><titleStmt><title>Wax</title><author>Anon.</author></titleStmt>
        <publicationStmt><p>A seal of approval.</p><date>2020</date></publicationStmt>
        <sourceDesc><bibl><date when="1851-03-01">March</date></bibl></sourceDesc></fileDesc>"""
    body = """<p>A <choice><sic>sael</sic><corr>seal</corr></choice><note>On seals.</note> <del>seal</del>was
        <fw>SEALS</fw>se<lb break="no"/>aled, not con-<lb/>cealed &mdash; or seal-<lb/>ant.</p>"""
    found = read(write(tmp_path / "a.xml", '<!DOCTYPE TEI SYSTEM "tei.dtd">' + TEI.format(header, body)), "seal")
    assert marked(found) == [
        "A [seal] was sealed, not concealed — or sealant.",
        "A seal was [sealed], not concealed — or sealant.",
        "On [seals].",
    ]
    assert found.uses[0].extra == {"title": "Wax", "author": "Anon.", "date": "1851-03-01", "year": "1851"}


def test_tei_with_marked_words_goes_by_their_lemmas(tmp_path):
    words = '<w lemma="we">We</w><w lemma="see" pos="VERB">saw</w> <w lemma="saw" pos="NOUN">saws</w><pc>.</pc>'
    path = write(tmp_path / "a.xml", TEI.format("", f'<u who="#ann"><s>{words}</s></u>'))
    found = read(path, "saw.n")
    assert (marked(found), found.uses[0].extra["speaker"]) == (["We saw [saws]."], "ann")


def test_xml_has_its_declared_encoding_and_reads_no_other_file(tmp_path):
    other = write(tmp_path / "other.txt", "private")
    opening = f'<?xml version="1.0" encoding="ISO-8859-1"?><!DOCTYPE TEI [<!ENTITY x SYSTEM "{other.as_uri()}">]>'
    path = write(tmp_path / "a.xml", (opening + TEI.format("", "<p>Café seal &x;</p>")).encode("latin-1"))
    assert marked(read(path, "seal")) == ["Café [seal] &x;"]


def test_the_wsd_framework_gives_its_instances_with_their_gold(tmp_path):
    words = '<wf lemma="seal" pos="VERB">Seal</wf><instance id="d0.s0.t0" lemma="seal" pos="NOUN">seals</instance>'
    path = write(tmp_path / "a.data.xml", f'<corpus><text id="d0"><sentence>{words}</sentence></text></corpus>')
    write(tmp_path / "a.gold.key.txt", "d0.s0.t0 seal%1:05:00::\n")
    (use,) = read(path).uses
    assert (use.id, use.lexelt, use.text, use.gold) == ("d0.s0.t0", "seal.n", "Seal seals", {"seal%1:05:00::": 1.0})
    assert reasons(read(path, "seal")) == ["1 token was left out: it is no <instance>"]


CONLLU = """# newdoc id = d1
# sent_id = s1
{text}
1\tGeese\tgoose\tNNS\t_\t_\t0\troot\t_\t_
2-3\tdon't\t_\t_\t_\t_\t_\t_\t_\t_
2\tdo\tdo\tAUX\t_\t_\t0\tdep\t_\t_
3\tn't\tnot\tPART\t_\t_\t0\tdep\t_\t_
3.1\tgoose\tgoose\tNOUN\t_\t_\t_\t_\t_\t_
4\tgoose\tgoose\tVERB\t_\t_\t0\tdep\t_\tSpaceAfter=No
5\t.\t.\tPUNCT\t_\t_\t0\tdep\t_\t_
"""


@pytest.mark.parametrize("text", ["# text = Geese don't goose.", ""])
def test_conllu_gives_the_text_as_written(tmp_path, text):
    found = read(write(tmp_path / "a.conllu", CONLLU.format(text=text)), "goose.n", "do")
    assert marked(found) == ["[Geese] don't goose.", "Geese [do]n't goose."]
    assert (found.uses[0].id, found.uses[0].line, found.uses[0].extra["doc_id"]) == ("s1:1", 4, "d1")
    assert reasons(found) == ["1 use was left out: it has another POS"]


def test_conllu_files_may_repeat_their_sentence_ids(tmp_path):
    for name in "ab":
        write(tmp_path / f"{name}.conllu", CONLLU.format(text=""))
    first, second = read(tmp_path, "goose.v").uses
    assert first.id == "s1:4"
    assert second.id.startswith("s1:4@b.conllu:9:")


def test_a_vertical_file_has_glue_entities_names_and_phrases(tmp_path):
    rows = ["<s>", "Seal\tNP\tSeal", "&amp;\tCC\t&amp;", "I\tPP\tI", "sealed\tVVD\tseal", "it\tPP\tit", "off\tRP\toff"]
    path = write(tmp_path / "a.vert", "\n".join([*rows, "<g/>", ".\tSENT\t."]))
    assert marked(read(path, "seal", skip_names=True)) == ["Seal & I [sealed] it off."]
    assert marked(read(path, "seal off.v")) == ["Seal & I [sealed] it off."]


def test_swords_gives_its_targets(tmp_path):
    targets = {"t": {"context_id": "c", "target": "seals", "offset": 9, "pos": "NOUN"}}
    document = {"contexts": {"c": {"context": "Seal the seals."}}, "targets": targets}
    found = read(write(tmp_path / "a.json", json.dumps(document)))
    assert (found.uses[0].id, found.uses[0].lexelt, marked(found)) == ("t", "seal.n", ["Seal the [seals]."])


def test_a_stray_empty_line_ends_no_sentence(tmp_path):
    path = write(tmp_path / "a.txt", "We\twe\tPP\n\nsaw\tsee\tVVD\nseals\tseal\tNNS\n.\t.\tSENT\n")
    assert marked(read(path, "seal")) == ["We saw [seals] ."]


def test_our_own_concordance_keeps_the_places_of_its_uses(tmp_path):
    rows = "id,word,sense,subsense,left,hit,right,source,line\nx,seal,s,t,'- A ,seal,.,a.txt,12\n"
    found = read(write(tmp_path / "a.csv", rows))
    assert (marked(found), found.uses[0].source, found.uses[0].line) == (["- A [seal]."], "a.txt", 12)
