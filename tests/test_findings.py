"""What is said of a checked dictionary, in the summary, the table and the page. No model runs."""

import pytest
from hand_made import make_result

from paraset.formats.tsv import read_tsv
from paraset.outputs.findings import entry_findings
from paraset.senses.entry import Entry, Sense

pytest_plugins = ["browser"]


def unattested(id, **fields):
    return Sense(id, status="unattested", subsenses=[Sense(id, status="unattested")], **fields)


def checked(missing=(), absent=(), weights=(), **counts):
    """Each word has the lines of its senses 1, 2 and so on."""
    words = {
        word: [(f"{number}.1", 1, 1900, f"The *{word}* was here.") for number, n in enumerate(own, 1) for _ in range(n)]
        for word, own in counts.items()
    }
    result = make_result(words, checked=True, tagged=True, sample_weights=weights)
    result.inventory.dictionary = "entries.csv"
    for word, entry in result.inventory.entries.items():
        for sense in entry.senses:
            sense.status = sense.subsenses[0].status = "missing" if sense.id in missing else "attested"
            sense.nearest_sense = f"{word}.1" if sense.id in missing else ""
        entry.senses += [unattested(id) for id in absent if id.startswith(word)]
    return result


def statements(result, kind):
    return [finding.statement for entry in entry_findings(result) for finding in entry.of_kind(kind)]


def test_a_missing_sense_has_its_evidence_and_an_absent_one_its_lines(tmp_path):
    result = checked(bank=[30, 10], missing=["bank.2"], absent=["bank.9"])
    result.save(tmp_path)
    missing, absent = read_tsv(tmp_path / "findings.tsv")
    evidence = "sense bank.2 has 10 of 40 lines, 25% (14% to 40%)"
    assert missing["statement"] == f"{evidence}; the dictionary's nearest is sense bank.1"
    assert absent["statement"] == "sense bank.9 has no line among 40, so its share is likely under 9%"
    assert (missing["other_sense"], absent["word_lines"], absent["share_high"]) == ("bank.1", "40", "0.088")
    assert f"missing: {missing['statement']}" in repr(result)
    assert "unattested in 40 lines: sense bank.9" in repr(result)


@pytest.mark.parametrize(
    ("counts", "is_claimed"),
    [([5, 20], True), ([10, 14], False), ([1, 4], False), ([20, 5], False), ([4, 13], True), ([4, 13, 1, 1], False)],
)
def test_the_order_is_faulted_only_beyond_chance(counts, is_claimed):
    assert len(statements(checked(bank=counts), "order")) == is_claimed


def test_a_few_heavy_lines_do_not_fault_the_order():
    assert not statements(checked(bank=[20, 2], weights=[1] * 20 + [500] * 2), "order")


@pytest.mark.parametrize("field", ["pos", "homograph", "expression"])
def test_another_entrys_sense_or_a_phrase_does_not_compete_for_first_place(field):
    result = checked(bank=[5, 20])
    setattr(result.inventory.entries["bank"].senses[1], field, "v")
    assert not statements(result, "order")


def test_senses_that_are_not_told_apart_are_named_once_and_have_no_order():
    result = checked(bank=[5, 20])
    first, second = result.inventory.entries["bank"].senses
    first.confused_with, second.confused_with = [second.id], [first.id]
    assert list(result.findings.statement) == ["sense bank.1 is not told apart, in 25 lines, from sense bank.2"]


def test_the_first_sense_may_own_the_lines_of_one_that_it_is_confused_with():
    result = checked(bank=[2, 15, 20])
    assert statements(result, "order")
    result.inventory.entries["bank"].senses[0].confused_with = ["bank.2"]
    assert not statements(result, "order")


def test_a_nested_sense_is_named_if_the_one_above_it_is_attested():
    result = checked(bank=[40], absent=["bank.9"])
    for sense in result.inventory.entries["bank"].senses:
        sense.subsenses.append(Sense(f"{sense.id}b", status="unattested"))
    assert list(zip(result.findings.sense, result.findings.subsense, strict=True)) == [
        ("bank.1", "bank.1b"),
        ("bank.9", ""),
    ]


def five_entries():
    counts = {"ash": [50], "bank": [4], "crane": [40], "date": [35, 5], "eel": [20, 20]}
    result = checked(**counts, missing=["date.2", "eel.2"], absent=["bank.9", "crane.9"])
    result.inventory.entries["fan"] = Entry("fan", "", [unattested("<b>1</b>")])
    return result


def test_entries_are_ranked_by_what_they_lack_and_then_by_firm_evidence():
    assert [entry.name for entry in entry_findings(five_entries())] == ["eel", "date", "crane", "bank", "fan", "ash"]


def test_a_result_without_findings_still_has_the_tables_columns(tmp_path):
    checked(bank=[9]).save(tmp_path)
    assert (tmp_path / "findings.tsv").read_text().startswith("word\tfinding\tsense")
    assert "Findings" not in repr(make_result())


def test_the_summary_gives_a_senses_kind_definition_and_stability():
    result = make_result()
    first, second, _ = result.inventory.entries["bank"].senses
    first.pos, first.stability, first.definition, first.definition_source = "n", 0.912, "a slope", "WordNet 3.0"
    second.pos, second.expression, second.definition, second.definition_source = "v", "bank on", "to trust", "person"
    lines = repr(result).splitlines()
    assert lines[0].endswith('[noun]  shore, edge  "a slope" (WordNet 3.0)  stability 0.91')
    assert lines[1].endswith('[bank on]  lender, firm  "to trust"')


def test_the_page_has_the_dictionarys_own_words(show, page):
    result = checked(bank=[5, 5], missing=["bank.2"])
    first = result.inventory.entries["bank"].senses[0]
    first.homograph, first.number, first.dictionary_examples = "2", "1a", ["a <i>steep</i> *bank*"]
    show(result)
    assert "In the dictionary, homograph 2, sense 1a: a <i>steep</i> bank" in page.inner_text("#senses")
    assert page.inner_text("#senses").count("The dictionary lacks this sense.") == 1


def test_the_page_leads_from_the_entries_to_revise_to_a_missing_senses_lines(show, page):
    show(five_entries())
    assert page.locator("#to-revise tbody th").all_inner_texts() == ["eel", "date", "crane", "bank", "fan"]
    assert "<b>1</b>" in page.inner_text("#to-revise")
    assert "No finding" in page.inner_text("#entry-findings")
    page.click("#to-revise >> text=date")
    assert "has 5 of 40 lines" in page.inner_text("#entry-findings")
    page.locator("#entry-findings a").first.click()
    assert page.locator("#lines .line").count() == 5
    show()
    assert page.is_hidden("#to-revise")
    assert page.inner_text("#entry-findings") == ""
