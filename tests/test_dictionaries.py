import gzip
import json
import tracemalloc

import pandas as pd
import pytest
from small_dictionaries import DMLEX_JSON, FILES, LEX_0, MDF, NVH, OUTLINE, RELY, TABLE, WITH_IDS, outline

from paraset import read_dictionary
from paraset.dictionaries.sense_ids import all_senses
from paraset.errors import ParasetError

WORDNET = """<LexicalResource xmlns:dc="http://purl.org/dc/elements/1.1/"><Lexicon id="w" language="en">
<LexicalEntry id="w-bank-n"><Lemma writtenForm="bank" partOfSpeech="n"/>
  <Sense id="w-bank-1" synset="lender" dc:source="x"><SenseRelation relType="also" target="w-shore-1"/></Sense>
  <Sense id="w-bank-2" synset="edge"><Example>Sit on the bank.</Example></Sense></LexicalEntry>
<LexicalEntry id="w-shore-n"><Lemma writtenForm="shore" partOfSpeech="n"/><Sense id="w-shore-1" synset="edge"/>
</LexicalEntry>
<Synset id="edge" ili="i1"><Definition>land beside water</Definition><Example>a muddy shore</Example></Synset>
<Synset id="lender"><Definition language="de">Geldinstitut</Definition><Definition>a lender</Definition></Synset>
</Lexicon></LexicalResource>
"""
WIKTIONARY = [
    {"title": "banks", "redirect": "bank"},
    {"word": "bank", "lang_code": "nl", "pos": "noun", "senses": [{"glosses": ["bench"]}]},
    {
        "word": "bank", "lang_code": "en", "pos": "noun", "etymology_number": 1, "translations": ["x" * 1_100_000],
        "senses": [
            {"glosses": ["An edge.", "Of a river."], "synonyms": [{"word": "shore"}]},
            {"glosses": ["An edge.", "Of a road."], "examples": [{"text": "A\nbank", "bold_text_offsets": [[2, 6]]}]},
            {"tags": ["no-gloss"]},
            {"glosses": ["A lender."], "senseid": ["en:lender"]},
        ],
    },
    {"word": "bank", "lang_code": "en", "pos": "verb", "etymology_number": "2", "senses": [{"glosses": ["To tilt."]}]},
    {"word": "bank", "lang_code": "en", "pos": "adj", "senses": [{"glosses": 3}]},
]  # fmt: skip


@pytest.fixture
def read(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write_and_read(name, text=None, **options):
        data = (FILES[name] if text is None else text).encode()
        (tmp_path / name).write_bytes(gzip.compress(data) if name.endswith(".gz") else data)
        return read_dictionary(name, **options)

    return write_and_read


def senses_of(dictionary):
    return [sense for entry in dictionary.entries for sense in all_senses(entry)]


def ids(dictionary):
    return [sense.id for sense in senses_of(dictionary)]


@pytest.mark.parametrize("name", FILES)
def test_every_format_gives_the_same_entries(read, name):
    whole = read(name)
    assert outline(whole) == OUTLINE
    assert [sense.substitutes for sense in senses_of(whole)] == [[], [], ["shore"], [], [], []]
    assert [(sense.homograph, sense.pos) for sense in senses_of(whole)][2:5] == [("1", "n"), ("2", "v"), ("2", "v")]
    assert len(set(ids(whole)[:5])) == 5
    if name in WITH_IDS:
        assert ids(whole) == ["money", "branch", "river", "tilt", "rely", "animal"]


@pytest.mark.parametrize("name", FILES)
def test_wanted_words_are_as_they_are_in_the_whole(read, name):
    whole = read(name)
    assert read(name, words=["bank"]).entries == whole.entries[:2]
    part = read(name, words=["bank.v", "Seal", "otter"])
    assert part.entries == whole.entries[1:]
    assert part.notes[-1] == f"1 word has no entry in {name} (otter)"
    (phrase,) = read(name, words=["bank on"]).entries
    assert (phrase.word, [(one.definition, one.expression) for one in phrase.senses]) == ("bank on", [(RELY, "")])


@pytest.mark.parametrize("name", FILES)
def test_the_way_of_saving_changes_nothing(read, name):
    assert read("saved.gz", "\ufeff" + FILES[name].replace("\n", "\r\n")).entries == read(name).entries


@pytest.mark.parametrize("name", FILES)
def test_the_table_of_find_is_the_same_dictionary(read, cli, name):
    whole = read(name)
    assert "senses              6" in cli("find", "--dictionary", name, "--out", "found.tsv")
    assert read_dictionary("found.tsv").entries == whole.entries
    with pytest.raises(SystemExit, match="this is the dictionary"):
        cli("find", "--dictionary", name, "--out", name)


def test_a_table_may_be_a_workbook_json_or_a_frame(read):
    whole = read("table.csv")
    frame = pd.read_csv("table.csv", dtype=str)
    frame.to_excel("table.xlsx", index=False, startrow=2)
    frame.to_json("table.jsonl", orient="records", lines=True)
    frame.to_json("table.json", orient="records")
    for source in (frame, "table.xlsx", "table.jsonl", "table.json"):
        assert read_dictionary(source).entries == whole.entries


def test_rows_are_of_one_entry_however_its_word_and_number_are_typed(read):
    table = "word,homograph,definition\ncafé,1.0,a\ncafe\u0301,1,b\ncafé,,c\ncafé,2,d\n"
    assert [(one.homograph, len(one.senses)) for one in read("a.csv", table).entries] == [("1", 3), ("2", 1)]


def test_the_tei_of_an_earlier_release_is_a_dictionary(read):
    text = """<TEI><entry xml:id="entry1"><form type="lemma"><orth>bank</orth></form>
    <sense n="1" xml:id="entry1.1"><lbl type="name">shore</lbl><def resp="#paraset" cert="low">a slope</def>
    <xr type="related" subtype="substitute"><ref type="entry">edge</ref></xr>
    <form type="phrase"><orth>river bank</orth></form><cit type="example">
    <quote>A <ref type="oRef">bank</ref>.</quote><bibl><idno type="use">u1</idno></bibl></cit></sense></entry></TEI>"""
    dictionary = read("a.xml", text)
    assert outline(dictionary) == [("bank", "", "", [("a slope", ["A *bank*."], "", [])])]
    assert [(one.id, one.definition_source, one.substitutes) for one in senses_of(dictionary)] == [
        ("shore", "WordNet", [])
    ]


def test_numbers_that_come_again_are_told_apart_and_names_stay(read):
    table = "word,pos,sense,definition\nbank,n,1,a\nbank,n,2,b\nbank,n,shore,c\nbank,v,1,d\n"
    assert [(one.id, one.number) for one in senses_of(read("a.csv", table))] == [
        ("n.1", "1"), ("n.2", "2"), ("shore", ""), ("v.1", "1"),
    ]  # fmt: skip


def test_the_corpuss_language_chooses_among_definitions(read):
    for name in ("lex0.xml", "a.lift"):
        assert senses_of(read(name, language="de"))[0].definition == "Geldinstitut"


def test_tei_entries_may_hold_others_and_mark_their_targets(read):
    text = """<entry xml:id="e"><form><orth>aid</orth><form type="variant"><orth>ayde</orth></form></form>
    <entry xml:id="n"><gramGrp><gram type="pos">n</gram></gramGrp><sense><def>help</def>
      <cit type="example"><quote><ref type="oRef">A~</ref> came <gloss>(=arrived)</gloss> late</quote></cit>
      <sense><form><orth>in ~ of</orth></form><def>for</def></sense></sense></entry>
    <entry><form><orth>~less</orth></form><sense><xr type="synonymy"><ref>alone</ref></xr></sense></entry></entry>"""
    assert outline(read("a.xml", text)) == [
        ("aid", "n", "", [("help", ["*Aid* came late"], "", [("for", [], "in aid of", [])])]),
        ("aidless", "", "", [("alone", [], "", [])]),
    ]
    assert [entry.word for entry in read("a.xml", text, words=["ayde"]).entries] == ["ayde"]


def test_a_pos_in_toolbox_heads_its_senses_or_stands_in_each(read):
    above = "\\lx fly\n\\ps n\n\\sn 1\n\\de a\n\\sn 2\n\\de b\n\\ps v\n\\sn 1\n\\de c\n\\se flyer\n\\de d\n"
    inside = "\\lx fly\n\\sn 1\n\\ps n\n\\de a\n\\sn 2\n\\de b\n\\ps n\n\\sn 3\n\\ps v\n\\de c\n\\se flyer\n\\de d\n"
    for text, expected in ((above, ["n.1", "n.2", "v.1", "1"]), (inside, ["1", "2", "3", "1"])):
        dictionary = read("a.db", text)
        assert [one.definition + one.pos for one in senses_of(dictionary)] == ["an", "bn", "cv", "d"]
        assert (ids(dictionary), dictionary.entries[-1].word) == (expected, "flyer")


def test_markers_name_the_users_own_fields(read):
    own = MDF.replace("\\lx", "\\w").replace("\\xv", "\\ex")
    assert outline(read("a.sfm", own, markers="word=w,example=\\ex")) == OUTLINE
    assert senses_of(read("mdf.txt", markers="definition=d_Mal,definition=de"))[-1].definition == "anjing laut"
    nvh = "hw: Bank\n  wortart: Substantiv\n  bedeutung: Sitz\n    beispiele:\n      satz: Die Bank ist frei.\n"
    markers = {"pos": "wortart", "sense": "bedeutung", "example": "satz"}
    assert outline(read("a.nvh", nvh, markers=markers)) == [
        ("Bank", "n", "", [("Sitz", ["Die Bank ist frei."], "", [])])
    ]


def test_a_wordnet_has_its_synsets_definitions_and_synonyms(read):
    bank = read("wn.xml.gz", WORDNET, words=["bank"])
    examples = ["Sit on the bank.", "a muddy shore"]
    assert outline(bank) == [("bank", "n", "", [("a lender", [], "", []), ("land beside water", examples, "", [])])]
    assert [(one.id, one.substitutes) for one in senses_of(bank)] == [("w-bank-1", []), ("w-bank-2", ["shore"])]
    assert [entry.id for entry in read("wn.xml", WORDNET).entries] == ["w-bank-n", "w-shore-n"]


def test_wiktionary_has_nested_senses_and_many_languages(read):
    text = "".join(json.dumps(record) + "\n" for record in WIKTIONARY)
    dictionary = read("a.jsonl", text)
    edges = [("Of a river.", [], "", []), ("Of a road.", ["A *bank*"], "", [])]
    assert outline(dictionary) == [
        ("bank", "n", "1", [("An edge.", [], "", edges), ("A lender.", [], "", [])]),
        ("bank", "v", "2", [("To tilt.", [], "", [])]),
    ]
    assert ids(dictionary) == ["n.1", "n.1.1", "n.1.2", "en:lender", "v.1"]
    assert dictionary.notes[1:] == [
        "1 entry was left out: it is of another language (a.jsonl, line 2: nl)",
        "1 entry was left out: it is not in the form that wiktextract writes (a.jsonl, line 5: senses > 0 > glosses)",
        "1 sense was left out: it has neither a definition nor an example (a.jsonl, line 3: bank, sense n.2)",
    ]
    assert senses_of(read("a.jsonl", text, language="nl"))[0].definition == "bench"
    with pytest.raises(ParasetError, match="no entry is in 'de'; choose from en, nl"):
        read("a.jsonl", text, language="de")


@pytest.mark.parametrize(
    ("name", "text", "note"),
    [
        ("a.lift", None, "1 entry was left out: it is marked as deleted (a.lift, line 18: gone)"),
        ("dmlex.nvh", None, "1 entry was left out: it has no sense (dmlex.nvh, line 29: shore)"),
        ("a.xml", LEX_0.replace("<orth>seal</orth>", ""), "1 entry was left out: it has no headword (a.xml, line 14)"),
        ("a.sfm", MDF + "\\lx\n\\de what\n", "1 entry was left out: it has no headword (a.sfm, line 33)"),
    ],
)
def test_what_is_left_out_is_noted_with_its_place(read, name, text, note):
    assert note in read(name, text).notes


@pytest.mark.parametrize(
    ("name", "text", "options", "message"),
    [
        ("a.xml", LEX_0.replace("</def>", "", 1), {}, r"a.xml, line 8: not well-formed XML"),
        ("a.json", DMLEX_JSON.replace('"type": "subentrying",', '"type" 3'), {}, r"a.json, line 17: not valid JSON"),
        ("a.json", DMLEX_JSON[:-30], {}, r"a.json, line \d+: not valid JSON"),
        ("a.nvh", NVH.replace("pos: noun", "pos noun"), {}, "a.nvh, line 6: not NVH"),
        ("a.jsonl", json.dumps(WIKTIONARY[1]) + '\n{"word": ', {}, "a.jsonl, line 2: not valid JSON"),
        ("a.xml", WORDNET.replace(' partOfSpeech="n"', ""), {}, "not valid WN-LMF"),
        ("a.xml", "<html><p/></html>", {}, "the root <html> is no known dictionary"),
        ("a.xml", "<TEI><text><p>A novel.</p></text></TEI>", {}, "read as TEI, it has no entry"),
        ("a.sfm", "\\lx a\n\\df b\n", {}, r"name them, as in --markers definition=df. There are \\lx \\df"),
        ("a.sfm", MDF, {"markers": "definition=dx"}, r"no field has the marker \\dx"),
        ("a.xml", LEX_0, {"markers": "definition=dx"}, "this is TEI, which has no markers"),
        ("a.csv", TABLE.replace("word", "x"), {}, "a word column"),
    ],
)
def test_a_damaged_file_gets_a_message(read, name, text, options, message):
    with pytest.raises(ParasetError, match=message):
        read(name, text, **options)


def test_links_in_a_circle_lose_no_sense(read):
    back = '<relation type="subsensing"><member ref="branch"/><member ref="money"/></relation></lexico'
    assert outline(read("a.xml", FILES["dmlex.xml"].replace("</lexico", back))) == OUTLINE


@pytest.mark.parametrize(
    ("name", "entry"),
    [
        ("a.sfm", "\\lx w{0}\n\\de {1}\n"),
        ("a.nvh", "entry: w{0}\n  sense: {1}\n"),
        ("a.json", '{{"headword": "w{0}", "senses": [{{"indicator": "{1}"}}]}}\n'),
    ],
)
def test_unwanted_entries_are_not_held(tmp_path, name, entry):
    path = tmp_path / name
    path.write_text("".join(entry.format(number, "x" * 4000) for number in range(2000)))
    tracemalloc.start()
    dictionary = read_dictionary(path, words=["w1999"])
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert len(dictionary.entries) == 1
    assert peak < path.stat().st_size / 2
