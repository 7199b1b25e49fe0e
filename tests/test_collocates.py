import pytest
from hand_made import BANK, use_of
from scipy.stats import chi2_contingency

from paraset.corpus.conll import Token
from paraset.describe import collocates
from paraset.describe.collocates import find_collocates, log_likelihood
from paraset.describe.collocates_of_use import links_of_contexts, phrases
from paraset.errors import ParasetError
from paraset.language.base import load_language
from paraset.papers.melamud.contexts import dependency_contexts

ENGLISH = load_language("en")


@pytest.mark.parametrize("counts", [(8, 20, 1, 30), (3, 3, 0, 10), (5, 50, 4, 45)])
def test_the_score_is_the_log_likelihood_ratio(counts):
    inside, size, outside, other_size = counts
    table = [[inside, size - inside], [outside, other_size - outside]]
    expected = chi2_contingency(table, correction=False, lambda_="log-likelihood").statistic
    assert log_likelihood(*counts) == pytest.approx(expected)


def test_relations_from_a_parse():
    parse = "He 2 nsubj|picked 0 ROOT|up 2 prt|heavy 5 amod|stones 2 dobj|on 2 prep|the 8 det|banks 6 pobj"
    tokens = [Token(form, int(head), label) for form, head, label in map(str.split, parse.split("|"))]
    links = [links_of_contexts(contexts, ENGLISH) for contexts in dependency_contexts(tokens)]
    assert links[1] == {
        ("particle", "up"),
        ("object", "stone"),
        ("preposition", "~ on"),
        ("pattern", "~ on bank"),
    }
    assert links[4] == {("modifier", "heavy"), ("object of", "pick")}
    assert links[7] == {("preposition", "on ~"), ("pattern", "pick on ~")}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I *picked* up the", {"~ up"}),
        ("on the other *hand*, we", {"on the other ~"}),
        ("Rivers. The *bank* of", set()),
    ],
)
def test_what_could_be_a_phrase(text, expected):
    assert {link.word for link in phrases(use_of(text), ENGLISH)} == expected


def bank_collocates(parser_model=None):
    uses = [use_of(row[3]) for row in BANK]
    return find_collocates(uses, [row[0][0] for row in BANK], [row[0] for row in BANK], ENGLISH, parser_model)


def test_each_sense_and_subsense_gets_what_sets_it_apart():
    found, notes = bank_collocates()
    phrase_rows = {(one.sense, one.subsense, one.collocate): one.rows for one in found if one.relation == "phrase"}
    assert phrase_rows == {
        ("1", "", "river bank"): (1, 2, 3),
        ("2", "", "central bank"): (8, 9, 10),
        ("2", "2.2", "central bank"): (8, 9, 10),
    }
    assert ("1", "word before", "river") in {(one.sense, one.relation, one.collocate) for one in found}
    assert notes == []


def test_without_the_parser_neighbours_serve():
    def offline():
        raise ParasetError("no network")

    found, (note,) = bank_collocates(offline)
    assert found == bank_collocates()[0]
    assert "no network" in note


def test_only_a_sample_of_a_large_sense_is_examined(monkeypatch):
    monkeypatch.setattr(collocates, "MOST_USES_A_SENSE", 10)
    uses = [use_of("the World *Bank* Group")] * 40
    found, _ = find_collocates(uses, ["1"] * 40, ["1.1"] * 40, ENGLISH)
    assert [(one.collocate, one.examined) for one in found] == [("World Bank Group", 10), ("world", 10), ("group", 10)]
