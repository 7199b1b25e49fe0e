"""What concordancers add to their lines, and hits that the lemmatiser does not know."""

import pytest
from pandas import DataFrame
from reading import marked, read, reasons, write

COSMAS = """COSMAS II-Server, C2API-Version 4
Suchanfrage : &seal

KWIC (unsortiert)
____________________

A01   One <B>seal</> saw
A01   saw a <B>seal.</>

Belege (unsortiert)
____________________

{}

Zusammensetzung des aktiven Korpus

1 2001-2001 A01 The Seal Times
"""
FIRST = "One <B>seal</> saw\na seal &#8211; twice."
SECOND = "One seal saw a<B> seal.\n\n</>"
REFERENCE = "A01/JAN.00001 The Seal Times, 02.01.2001, S. 1999; Seals (part 1)"


@pytest.mark.parametrize(
    ("citation", "date"),
    [
        (f"{{}} ({REFERENCE})", "2001-01-02"),
        (f"A seal before.\n\n{{}}\n\nA seal after. ({REFERENCE})", "2001-01-02"),
        (f"{REFERENCE}\n{{}}", "2001-01-02"),
        (f"{REFERENCE}\n\n{{}}", "2001-01-02"),
        ("{}", None),
    ],
    ids=range(5),
)
def test_cosmas_gives_each_hit_once_with_its_date(tmp_path, citation, date):
    export = COSMAS.format("\n\n".join(map(citation.format, (FIRST, SECOND))))
    found = read(write(tmp_path / "a.TXT", export), "seal")
    assert marked(found) == ["One [seal] saw a seal \u2013 twice.", "One seal saw a [seal]."]
    assert [use.extra.get("date") for use in found.uses] == [date] * 2


@pytest.mark.parametrize(
    ("left", "hit", "right", "text"),
    [
        ("e/we saw/see the/the", "seals/seal", "go/go /// sw", "e saw the [seals] go / sw"),
        ("we_PPIS2 saw_VVD the_AT", "seals_NN2", "go_VVI ._.", "we saw the [seals] go ."),
        ("we saw the", "grey /|grey|  seals /|seal|", "and/or whales", "we saw the grey [seals] and/or whales"),
        ("we/we saw/see the/the", "phocks/seal", "go/go by/by it/it", "we saw the [phocks] go by it"),
        ("on 1/2 of a", "seal/whale", "census form", "on 1/2 of a [seal]/whale census form"),
    ],
    ids=range(5),
)
def test_the_attributes_of_tokens_leave_the_text(left, hit, right, text):
    rows = [(left, hit, right)]
    if "///" in right:
        rows += [("so/so we/we saw/see a/a", "whale/whale", "go/go by/by it/it too/too")] * 2
    assert marked(read(DataFrame(rows, columns=["left", "hit", "right"]), "seal")) == [text]


def test_without_a_word_the_concordances_lemma_names_it(tmp_path):
    path = write(tmp_path / "a.txt", "1: we/we then/then <saw/see> it/it go/go by/by\n")
    assert [use.word for use in read(path).uses] == ["see"]


@pytest.mark.parametrize(
    ("language", "word", "trusted", "others"),
    [
        ("en", "love", ["loued", "Looue"], ["lover", "live", "unloveliest"]),
        ("xx", "historisch", ["Historische", "Hyſtoriſchen"], ["Bericht"]),
        ("xx", "tür", ["Thür", "Türen"], ["Tor", "Haustür"]),
    ],
)
def test_a_marked_hit_is_trusted_unless_it_is_another_word(language, word, trusted, others):
    frame = DataFrame({"left": "and so", "hit": [*trusted, *others], "right": "it was"})
    found = read(frame, word, language=language)
    assert [use.target for use in found.uses] == trusted
    assert f"of another word (input, line {len(trusted) + 1}: {others[0]!r}" in "\n".join(found.notes)


def test_the_other_hits_tell_whether_the_query_was_for_the_word():
    def targets(*hits):
        frame = DataFrame({"left": "and so", "hit": hits, "right": "it was"})
        return {use.target for use in read(frame, "kraft", language="xx").uses}

    assert targets(*["kraft"] * 9, "chraft", "kreft", "Haus") == {"kraft", "chraft", "kreft"}
    assert targets("kraft", "kreft", *["Haus", "Hof", "Berg"] * 3) == {"kraft"}


def test_a_title_may_stand_above_the_lines(tmp_path):
    path = write(tmp_path / "a.txt", "My seal data\n" + "d1 | a seal and a <seal> swam\n" * 2)
    assert marked(read(path, "seal")) == ["a seal and a [seal] swam"] * 2


def test_dwds_may_export_whole_sentences(tmp_path):
    found = read(write(tmp_path / "a.csv", '"No.","Date","Hit"\n"1","1990","A seal swam by."\n'), "seal")
    assert (marked(found), found.uses[0].extra["Date"]) == (["A [seal] swam by."], "1990")


SIDES = [("we saw a grey", "swim by"), ("then he broke the", "of it"), ("it bore no", "at all")]


@pytest.mark.parametrize(
    ("heading", "template", "is_noted"),
    [
        ("", "{} [seal] {}", True),
        ("", "{} <<seal>> {}", True),
        ("", "{} <seal> {}", True),
        ("", "7\t{} **seal** {}", True),
        ("", "{}    seal    {}", True),
        ("", "{:>25} seal {}", True),
        ("Displaying 3 of 3 matches:\n", "{} seal {}", True),
        ("", "So {} seal {}.", False),
        ("", "[laughs] {} seal {} [1]", False),
    ],
)
def test_a_concordance_of_an_unknown_kind_is_not_read_silently(tmp_path, heading, template, is_noted):
    path = write(tmp_path / "a.txt", heading + "\n".join(template.format(*sides) for sides in SIDES))
    assert ["looks like a concordance" in reason for reason in reasons(read(path, "seal"))] == [True] * is_noted
    assert not reasons(read(path, "seal", format="text"))
