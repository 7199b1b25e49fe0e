"""TEI, vertical files and COCA as they are published, and metadata by utterance."""

import zipfile

import pytest
from reading import marked, read, reasons, write

from paraset.errors import ParasetError

NAMESPACES = 'xmlns="http://www.tei-c.org/ns/1.0" xmlns:xi="http://www.w3.org/2001/XInclude"'
PERSON = (
    '<person xml:id="ann"><persName><surname>Roe</surname><forename>Ann</forename></persName><sex value="F"/></person>'
)


def tei(body, header="", between=""):
    return f"<TEI {NAMESPACES}><teiHeader>{header}</teiHeader>{between}<text><body>{body}</body></text></TEI>"


def read_tei(folder, *parts, word="seal", **options):
    return read(write(folder / "a.xml", tei(*parts)), word, **options)


def source(dates):
    return f"<fileDesc><publicationStmt><date>2017</date></publicationStmt><sourceDesc>{dates}</sourceDesc></fileDesc>"


@pytest.mark.parametrize(
    ("header", "between", "year", "note"),
    [
        (
            source("<date>April, 2015</date>"),
            '<standOff><event type="print" when="1603"/><event type="written" notBefore="1601"/></standOff>',
            "1601",
            "1601, the year of its writing, and not 1603, 2015, 2017",
        ),
        (source('<date type="publication">1977</date><date type="firstPublication">1784</date>'), "", "1784", "print"),
        (source("<bibl><author><date>1700</date></author><date>1920</date><date>1850</date></bibl>"), "", "1850", ""),
        (source("<date>1991</date>") + '<creation date="0000">0000 not known</creation>', "", "1991", ""),
        (source("<date>[164-?]</date>"), "", None, ""),
        (source(""), "", "2017", "no date but that of its file"),
    ],
    ids=range(6),
)
def test_the_date_is_the_works_own(tmp_path, header, between, year, note):
    found = read_tei(tmp_path, "<p>A seal.</p>", header, between)
    assert found.uses[0].extra.get("year") == year
    assert note in found.notes[-1]


def test_speakers_are_columns_and_no_uses(tmp_path):
    author = "<author><persName><forename>Bo</forename><surname>Doe</surname></persName><idno>Q1</idno></author>"
    header = f"<fileDesc><titleStmt>{author}</titleStmt></fileDesc><particDesc>{PERSON}</particDesc>"
    body = """<sp><speaker>SEAL.</speaker><l>I am a seal.</l></sp><note type="speaker">Ms Seal</note>
        <div1><interp type="date" value="17431207"/>
        <u who="#ann" xml:id="u1" role="Victim" age="">My seal.</u></div1>"""
    first, second = read_tei(tmp_path, body, header).uses
    assert first.extra == {"author": "Bo Doe", "speaker": "SEAL"}
    speaker = {"speaker": "ann", "speaker_sex": "F", "speaker_name": "Ann Roe"}
    assert second.extra == {
        "author": "Bo Doe",
        "year": "1743",
        "date": "17431207",
        "u_id": "u1",
        "role": "Victim",
        **speaker,
    }


@pytest.mark.parametrize(
    "word",
    [
        'un-\n<fw type="sig">B 2</fw>\n<pb/>\n<lb/>seal',
        'un¬<lb/>\n<note>Below.</note><lb/><fw type="catch">seal</fw><lb/>\n<figure><p>View</p></figure><pb/>\nseal',
        'un\n<pb break="no"/>\n<fw>12\n</fw>seal',
        'un<g ref="char:EOLhyphen"/>\n<pb/>\n\nseal',
    ],
    ids=range(4),
)
def test_a_word_is_joined_across_pages(tmp_path, word):
    found = read_tei(tmp_path, f"<p>We {word}, and a seal.</p>")
    assert (marked(found), found.uses[0].line) == (["We unseal, and a [seal]."], 4)


def test_a_gap_is_marked_and_the_rest_of_its_word_is_no_use(tmp_path):
    letter = '<gap extent="1 letter"><desc>•</desc></gap>'
    found = read_tei(tmp_path, f'<p>A {letter}seal, a seal{letter}, a<gap extent="2 words"/>seal.</p>')
    assert marked(found) == ["A […]seal, a seal[…], a […] [seal]."]
    assert reasons(found) == ["2 forms were left out: they are the rest of a word with a gap in it"]


def test_the_words_inside_a_token_count(tmp_path):
    inner = '<w>{}<w norm="{}" lemma="dar" msd="UPosTag=VERB"/><w norm="le" lemma="él" msd="UPosTag=PRON"/></w>'
    body = f'<s>{inner.format("darle", "dar")}<w lemma="y">y</w>{inner.format("dále", "da")}</s>'
    assert marked(read_tei(tmp_path, body, word="dar.v", language="xx")) == ["[dar]le y dále", "darle y [dále]"]


def test_the_bnc_has_its_own_spaces_and_tags_for_names(tmp_path):
    tokens = """<c c5="PUQ">‘</c><w c5="NP0" hw="seal" pos="SUBST">Seal</w><w c5="VHZ" hw="have">'s </w>
        <w c5="NN2" hw="seal" pos="SUBST">seals</w><c c5="PUQ">’ </c><c c5="PUL">(</c><w hw="two">two</w><c>)</c>"""
    path = write(tmp_path / "a.xml", f'<bncDoc><wtext type="NEWS"><s>{tokens}</s></wtext></bncDoc>')
    found = read(path, "seal", skip_names=True)
    assert (marked(found), found.uses[0].extra["text_type"]) == (["‘Seal's [seals]’ (two)"], "NEWS")


@pytest.mark.parametrize(
    "words", ['<w pos="AT1" lemma="a">a</w>\n<w pos="NN1" lemma="seal">seal</w>', "a seal", "a_AT1 seal_NN1"]
)
def test_utterances_without_a_header_join_a_table_of_speakers(tmp_path, words):
    path = write(tmp_path / "a.xml", f'<text id="S1">\n<u n="1" who="S7">{words}</u>\n</text>')
    found = read(path, "seal", metadata=write(tmp_path / "people.csv", "id,age\nS6,20\nS7,71\n"))
    assert marked(found) == ["a [seal]"]
    assert found.uses[0].extra.items() >= {"text_id": "S1", "speaker": "S7", "age": "71"}.items()


def corpus(*hrefs):
    header = '<teiHeader><particDesc><xi:include href="people.xml"/></particDesc></teiHeader>'
    includes = "".join(f'<xi:include href="{href}"/>' for href in hrefs)
    return f"<teiCorpus {NAMESPACES}>{header}{includes}</teiCorpus>"


@pytest.fixture
def root(tmp_path):
    write(tmp_path / "c/people.xml", f"<listPerson>{PERSON}</listPerson>")
    write(tmp_path / "c/2020/a b.xml", tei('<u who="#ann">One seal.</u><xi:include href="more.xml"/>'))
    write(tmp_path / "c/2020/more.xml", "<div>\n<p>Two seals.</p></div>")
    return write(tmp_path / "c/root.xml", corpus("2020/a%20b.xml"))


def test_included_files_are_read_once_however_the_corpus_is_named(tmp_path, root):
    with zipfile.ZipFile(tmp_path / "c.zip", "w") as archive:
        for path in root.parent.rglob("*.xml"):
            archive.write(path, path.relative_to(tmp_path))
    for texts in (root, root.parent, tmp_path / "c.zip"):
        first, second = read(texts, "seal").uses
        assert (first.source.endswith("a b.xml"), first.extra["speaker_name"]) == (True, "Ann Roe")
        assert (second.source.endswith("more.xml"), second.line) == (True, 2)


@pytest.mark.parametrize(
    ("href", "cause"),
    [
        ("../other.xml", "outside the corpus's folder"),
        ("link.xml", "outside the corpus's folder"),
        ("{}", "an address or an absolute path"),
        ("file://{}", "an address or an absolute path"),
        ("none.xml", "missing"),
        ("root.xml", "read already"),
    ],
)
def test_an_include_stays_in_the_corpus(tmp_path, root, href, cause):
    other = write(tmp_path / "other.xml", tei("<p>A private seal.</p>"))
    (root.parent / "link.xml").symlink_to(other)
    with pytest.raises(ParasetError, match=f"no use of 'seal'.*xi:include was not followed: .*{cause}"):
        read(write(root, corpus(href.format(other))), "seal")


@pytest.mark.parametrize("repeats", [1, 30])
def test_a_vertical_file_with_spellings_and_contractions(tmp_path, repeats):
    rows = [
        "Le Le il DET",
        "case case casa NOUN",
        "della di|la di|il ADP|DET",
        "darle dar|le dare|lei VERB|PRON",
        ". . . PUNCT",
    ]
    sentence = "<s>\n" + "".join("\t".join(row.split()) + "\n" for row in rows) + "</s>\n"
    path = write(tmp_path / "a.vert", '<speech id="u1" date="2020-01-01">\n' + sentence * repeats)
    found = read(path, "casa.n", "dare.v", language="xx")
    assert marked(found) == ["Le [case] della darle .", "Le case della [dar]le ."] * repeats
    assert found.uses[0].extra["date"] == "2020-01-01"


def test_indented_prose_is_no_vertical_file(tmp_path):
    path = write(tmp_path / "a.txt", "\t\t\t\tA seal swam by.\n" * 3)
    assert list(read(path, "seal").layouts.values()) == ["text"]


def test_cocas_markers_are_no_text(tmp_path):
    path = write(tmp_path / "a.txt", "\n@@401 <h> Seals <p> A @ @ @ @ seal &amp; I\n@@402 @!MR-SEAL : My seal .\n")
    found = read(path, "seal")
    assert marked(found) == ["[Seals]", "A […] [seal] & I", ": My [seal] ."]
    assert (found.uses[2].line, found.uses[2].extra) == (3, {"text_id": "402", "speaker": "MR-SEAL"})
    path = write(tmp_path / "a.wlp", "@\t@\tii\n" * 3 + "seals\tseal\tnn2\n")
    assert marked(read(path, "seal")) == ["[…] [seals]"]


def test_metadata_by_utterance(tmp_path):
    text = write(tmp_path / "c/day1.txt", "day1.u1\tOne seal here.\nday1.u2\tTwo seals here.\n")
    rows = "Text_ID\tID\tTitle\tParty\nday1\tday1.u1\tOn the seal\tRed\nday1\tday1.ana.u2\tOn the seal\tBlue\n"
    table = write(tmp_path / "c/day1-meta.tsv", rows)
    other = write(tmp_path / "speeches.tsv", rows.replace("Red", "Green"))
    for texts, metadata, first in [
        (text.parent, None, "Red"),
        (text, None, "Red"),
        (text, table, "Red"),
        (text, other, "Green"),
    ]:
        found = read(texts, "seal", metadata=metadata)
        assert ([use.extra["Party"] for use in found.uses], reasons(found)) == ([first, "Blue"], [])
    with pytest.raises(ParasetError, match="line 3: a second row is for 'day1'"):
        read(write(tmp_path / "day1.txt", "A seal."), "seal", metadata=other)
