import conllu
import pytest
from hand_made import BANK, HOSTILE, make_result
from lxml import etree
from openpyxl import load_workbook

from paraset.formats.tsv import read_tsv
from paraset.outputs.exports.registry import EXPORTS

NAMESPACES = {"t": "http://www.tei-c.org/ns/1.0"}


@pytest.fixture
def export(tmp_path):
    def write(name, result=None):
        path = tmp_path / EXPORTS[name].file_name
        EXPORTS[name].write(path, result or make_result())
        return path

    return write


def test_tei_has_subsenses_and_cited_examples(export):
    entry = etree.parse(export("tei")).find(".//t:entry", NAMESPACES)

    def texts(path):
        return ["".join(found.itertext()) for found in entry.xpath(path, namespaces=NAMESPACES)]

    assert texts("t:sense/t:sense/t:lbl") == ["bank.2.1", "bank.2.2"]
    assert texts("t:sense[1]/t:def[@cert='low']") == ["sloping land beside water"]
    assert texts("t:sense[1]/t:form[@type='phrase']/t:orth") == ["river bank"]
    assert "The river bank was steep and muddy there." in texts("t:sense[1]/t:cit/t:quote")
    assert set(texts(".//t:quote/t:ref")) == {"bank"}
    assert texts("t:sense[3]/t:cit[1]/t:bibl/*") == ["letters/2000.txt", "12", "u12"]


def test_xlsx_has_the_text_in_three_columns_and_no_formula(export):
    first = export("xlsx").read_bytes()
    sheet = load_workbook(export("xlsx"))["uses"]
    header, *rows = sheet.values
    assert header[:7] == ("id", "word", "sense", "subsense", "left", "hit", "right")
    assert rows[10][2:7] == ("bank.2", "bank.2.2", "Gold lies in the vaults of every central ", "bank", ".")
    assert rows[0][header.index("year")] == 1900
    assert (sheet["E14"].value, sheet["E14"].data_type) == (HOSTILE.split("*")[0], "s")
    assert export("xlsx").read_bytes() == first


def test_conllu_tags_the_target_and_rebuilds_the_text(export):
    sentences = conllu.parse(export("conllu").read_text(encoding="utf-8"))
    assert len({sentence.metadata["sent_id"] for sentence in sentences}) == len(BANK)
    for sentence, (number, *_) in zip(sentences, BANK, strict=True):
        misc = [token["misc"] or {} for token in sentence]
        forms = [
            token["form"] + ("" if "SpaceAfter" in own else " ") for token, own in zip(sentence, misc, strict=True)
        ]
        assert "".join(forms).strip() == sentence.metadata["text"]
        assert [own["Subsense"] for own in misc if "Sense" in own] == [f"bank.{number}"]


def test_conllu_input_keeps_its_annotation(export, tmp_path):
    wanted = "# sent_id = b\n1\tA\ta\tDET\tDT\t_\t2\tdet\t_\t_\n2\tbank\tbank\tNOUN\tNN\tNumber=Sing\t0\troot\t_\tA=b"
    source = tmp_path / "source.conllu"
    source.write_text(f"1\tNo\tno\tX\t_\t_\t0\troot\t_\t_\n\n{wanted}|Sense=old\n\n")
    result = make_result({"bank": [("1.1", 1, 1900, "A *bank*")]})
    result.uses[0].use.source, result.uses[0].use.line = str(source), 5
    result.uses[0].sense.id = r"edge | A\B"
    assert export("conllu", result).read_text() == wanted + r"|Sense=edge \p A\B|Subsense=bank.1.1" + "\n\n"


def test_learn_reads_an_edited_workbook(cli, model, tmp_path):
    draft = make_result({"bank": BANK[:-1]})
    draft.save(tmp_path / "draft", export=["xlsx"])
    workbook = load_workbook(tmp_path / "draft/concordance.xlsx")
    workbook["uses"]["C2"] = "slope"
    workbook.save(tmp_path / "edited.xlsx")
    cli("learn", tmp_path / "edited.xlsx", "--model", model, "--out", tmp_path / "out")
    rows = read_tsv(tmp_path / "out/assignments.tsv")
    assert [row["sense"] for row in rows] == ["slope", *(one.sense.id for one in draft.uses[1:])]
    assert [(row["text"], row["source"]) for row in rows] == [(one.use.text, one.use.source) for one in draft.uses]
