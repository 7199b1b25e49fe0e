"""A dictionary is read, checked against a corpus, exported and read again."""

import os
import shutil
import subprocess
from copy import deepcopy
from dataclasses import replace

import numpy as np
import pytest
from hand_made import BANK, HOSTILE, make_result, sampled_mice, use_of
from lxml import etree
from openpyxl import load_workbook
from small_dictionaries import FILES

from paraset import read_dictionary
from paraset.dictionaries.sense_ids import all_senses
from paraset.outputs.exports.registry import EXPORTS
from paraset.outputs.result import Result
from paraset.senses.assignments import Assignment
from paraset.senses.entry import Entry, Sense
from paraset.senses.inventory import Inventory
from paraset.settings import Reading, Senses

FORMATS = ("tei", "dmlex", "xlsx")
NAMESPACES = {"t": "http://www.tei-c.org/ns/1.0", "d": "http://docs.oasis-open.org/lexidma/ns/dmlex-1.0"}
# Ids that XML forbids or that come again, three levels, a formula, a phrase of one word, and twin entries.
AWKWARD = """word,pos,homograph,entry_id,sense,parent,expression,label,definition,example
bank,n,I,e 1,bank%1:14:00::,,,money,=1 < 2 & so on,A *bank* loan.
bank,n,I,e 1,1,bank%1:14:00::,,money,below,
bank,n,I,e 1,paraset,1,,,further below,
fangen,v,,e 1,1,,,,to catch,
fangen,v,,e 1,2,,anfangen,,to begin,
fangen,v,,e 2,heading,,,,,
fangen,v,,e 2,under,heading,,,to seize,
"""
SOURCES = {**FILES, "awkward.csv": AWKWARD}


def checked(dictionary, new=()):
    """A result in which each word's first sense has two uses, and each new sense of `bank` one. `seal` has none."""
    entries = {}
    for entry in deepcopy(dictionary.entries):
        entries.setdefault(entry.word.replace(" ", "_"), Entry(entry.word, "", [])).senses.extend(entry.senses)
    entries["bank"].senses.extend(new)
    uses = []
    for word, entry in entries.items():
        for place, sense in enumerate(entry.senses):
            count = 1 if sense.status == "missing" else 2 * (place == 0 and word != "seal")
            sense.status = sense.status or ("attested" if count else "unattested")
            sense.subsenses.insert(0, replace(sense, subsenses=[]))
            if count:
                sense.substitutes = ["lender", "firm"]
            for line in range(1, count + 1):
                use = use_of(f"This is line {line} with *{word}* in it.", f"u{len(uses)}", word, source="a", line=line)
                uses.append(Assignment(use, sense, 0.9, None, 0.9, [], sense.subsenses[0], np.ones(2)))
    return Result(Inventory(["model"], "en", Reading(), Senses(), entries), uses)


def with_new_senses(dictionary):
    row = Sense("bank.new1", "lender, firm", pos="n", status="missing", definition="a row", definition_source="a model")
    return checked(dictionary, [Sense("bank.new2", pos="v", status="missing", expression="bank up"), row])


@pytest.fixture
def source(tmp_path):
    def read(name):
        (tmp_path / name).write_text(SOURCES[name], encoding="utf-8")
        return read_dictionary(tmp_path / name)

    return read


@pytest.fixture
def export(tmp_path):
    def write(format, result):
        EXPORTS[format].write(tmp_path / EXPORTS[format].file_name, result)
        return tmp_path / EXPORTS[format].file_name

    return write


def found(path, xpath):
    nodes = etree.parse(path).xpath(xpath, namespaces=NAMESPACES)
    return [node if isinstance(node, str) else "".join(node.itertext()) for node in nodes]


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("name", SOURCES)
def test_the_users_entries_come_back_unchanged(source, export, name, format):
    dictionary = source(name)
    again = read_dictionary(export(format, checked(dictionary)))
    for entry in dictionary.entries:
        for sense in all_senses(entry):
            sense.substitutes = []
    assert again.entries == dictionary.entries


@pytest.mark.parametrize("format", FORMATS)
def test_new_senses_join_the_entry_of_their_pos_and_stay_the_models(source, export, format):
    noun, verb, _ = read_dictionary(export(format, with_new_senses(source("lex0.xml")))).entries
    assert [(one.id, one.definition_source) for one in noun.senses] == [
        ("money", "dictionary"), ("river", "dictionary"), ("bank.new1", "a model"),
    ]  # fmt: skip
    assert [(one.id, one.expression) for one in verb.senses] == [
        ("tilt", ""), ("rely", "bank on"), ("bank.new2", "bank up"),
    ]  # fmt: skip
    for new in (noun.senses[-1], verb.senses[-1]):
        assert (new.dictionary_examples, new.substitutes) == (["This is line 1 with *bank* in it."], [])


def test_tei_marks_all_that_a_model_made_and_nothing_else(source, export):
    path = export("tei", with_new_senses(source("lex0.xml")))
    assert found(path, "//t:sense[@resp]/@xml:id") == ["bank.new1", "bank.new2"]
    assert found(path, "//t:def[@resp]") == ["a row"]
    assert found(path, "//t:entry[@resp]/t:form/t:orth") == ["bank up"]
    assert found(path, "//t:cit[not(@resp)]/t:quote") == ["The bank lent us money."]
    money = "//t:sense[@xml:id='money']"
    assert found(path, f"{money}/t:usg[@resp]") == ["2", "0.5"]
    notes = ["attested", "Counted: 2 of the word's 4 uses in the corpus.", "lender, firm"]
    assert found(path, f"{money}/t:note[@resp]") == notes
    assert found(path, "//t:sense[@xml:id='animal']/t:note[@resp]")[0] == "unattested"
    assert found(path, "//t:xr") == []


def test_dmlex_marks_what_a_model_made(source, export):
    path = export("dmlex", with_new_senses(source("lex0.xml")))
    assert found(path, "//d:sense[d:label/@tag='paraset:sense_source=model']/@id") == ["bank.new1", "bank.new2"]
    assert found(path, "//d:sense[d:label/@tag='paraset:status=unattested']/@id") == ["river", "tilt", "rely", "animal"]
    assert found(path, "//d:definition[@definitionType='modelMade']/d:text") == ["a row"]
    assert found(path, "//d:example[not(@sourceIdentity)]/d:text") == ["The bank lent us money."]
    assert found(path, "//d:relation/@type") == ["subsensing", "subentrying", "subentrying"]


def test_frequencies_are_the_corpuss_and_say_when_they_are_estimated(export):
    basis = "Estimated from 20 in a sample of 40 of the word's 1087 uses"
    tei = export("tei", sampled_mice())
    assert found(tei, "//t:sense[1]/t:usg") == ["1000", "0.92", "500.0"]
    assert found(tei, "//t:note[@subtype='estimated']")[0].startswith(basis)
    labels = found(export("dmlex", sampled_mice()), "//d:sense[1]/d:label/@tag")
    assert "paraset:uses=1000" in labels
    assert any(label.startswith(f"paraset:frequency={basis}") for label in labels)
    row = dict(zip(*list(load_workbook(export("xlsx", sampled_mice()))["senses"].values)[:2], strict=True))
    assert (row["size"], row["lines"], row["frequency"][: len(basis)]) == (1000, 20, basis)


@pytest.mark.parametrize("format", FORMATS)
def test_induced_entries_go_by_pos_and_german_nouns_have_their_capital(export, format):
    rows = [("1.1", 1, 1900, "Das *Essen* ist kalt."), ("2.1", 1, 1900, "Wir *essen* gern.")]
    result = make_result({"essen": rows, "preis": [("1.1", 1, 1900, "Der *Preis* ist hoch.")]})
    result.inventory.language = "de"
    noun, verb = result.inventory.entries["essen"].senses
    noun.pos, verb.pos = "n", "v"
    entries = read_dictionary(export(format, result)).entries
    assert [(one.word, one.pos) for one in entries] == [("Essen", "n"), ("essen", "v"), ("Preis", "")]
    assert [(one.definition_source, one.dictionary_examples) for one in entries[0].senses] == [
        ("WordNet", ["Das *Essen* ist kalt."])
    ]


def results_to_validate(source):
    induced = make_result({"bank": BANK, "1<odd>": BANK[:3]})
    induced.inventory.entries["bank"].pos = "n"
    induced.inventory.entries["bank"].senses[0].expression = HOSTILE
    return [induced, sampled_mice(), with_new_senses(source("lex0.xml")), checked(source("awkward.csv"))]


@pytest.mark.skipif("TEI_LEX0_SCHEMA" not in os.environ, reason="TEI_LEX0_SCHEMA does not name a copy of lex-0.rng")
@pytest.mark.skipif(not shutil.which("jing"), reason="Jing is not on the PATH")
def test_tei_is_valid_against_the_published_schema(source, export, tmp_path):
    paths = [export("tei", one).rename(tmp_path / f"{at}.xml") for at, one in enumerate(results_to_validate(source))]
    # lxml's validator does not finish on this schema in minutes.
    check = subprocess.run(["jing", os.environ["TEI_LEX0_SCHEMA"], *paths], capture_output=True, text=True)
    assert (check.returncode, check.stdout) == (0, "")


@pytest.mark.skipif("DMLEX_SCHEMA" not in os.environ, reason="DMLEX_SCHEMA does not name a copy of the schema")
def test_dmlex_is_valid_against_the_published_schema(source, export):
    # The schema is XSD 1.1, which lxml does not know.
    schema = pytest.importorskip("xmlschema").XMLSchema11(os.environ["DMLEX_SCHEMA"])
    for result in results_to_validate(source):
        assert [error.reason for error in schema.iter_errors(str(export("dmlex", result)))] == []
