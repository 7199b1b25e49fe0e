"""Finding a word in running text."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from reading import marked, read, reasons, write

from paraset.corpus.finder import Finder
from paraset.corpus.options import InputOptions
from paraset.corpus.passages import stream_passages
from paraset.instances import Instance
from paraset.language.english import English
from paraset.language.tagger import _runs


@pytest.mark.parametrize(
    ("word", "text", "targets"),
    [
        ("run", "She RAN and he\nwas running; a rerun, runs, a runner's run.", ["RAN", "running", "runs", "run"]),
        ("win", "They won't, we won’t, I won 't, but she won.", ["won"]),
        ("haven", "I haven't seen the haven's wall.", ["haven"]),
        ("clock", "At five o'clock the clock’s hand fell.", ["clock"]),
        ("o'clock", "At five o’clock or six o'clock.", ["o’clock", "o'clock"]),
        ("bank", "A bank\u00adrupt, an em\u00adbank\u00adment, and bank\u00ading.", ["banking"]),
        ("bank", "He was bank-\nrupt by ban-\r\n  king on the river-\nbank.", ["banking", "bank"]),
        ("field", "A \ufb01eld, a ｆｉｅｌｄ and _fields_.", ["\ufb01eld", "ｆｉｅｌｄ", "fields"]),
        ("café", "A cafe\u0301, two cafés and a cafe.", ["café", "cafés"]),
        ("cafe", "A cafe\u0301 and a cafe.", ["cafe"]),
        ("blog", "She blogged, he is blogging, and a blogger blogs.", ["blogged", "blogging", "blogs"]),
        ("text", "They texted texts.", ["texted", "texts"]),
        ("ear", "An earring on an ear.", ["ear"]),
        ("car", "He cared for cars.", ["cars"]),
        ("well-being", "Their well-being, being well.", ["well-being"]),
        ("c++", "We wrote C++ and C.", ["C++"]),
        ("give up", "He gave  up. Give it up. They gave the whole plan up.", ["gave up", "Give", "gave"]),
        ("take off", "It took a while to get off. Take the book off the shelf. She took off.", ["took off"]),
        ("take in", "We take part in politics, and took them in at once.", ["took"]),
    ],
)
def test_english_forms(tmp_path, word, text, targets):
    assert [use.target for use in read(write(tmp_path / "a.txt", text), word).uses] == targets


@pytest.mark.parametrize(
    ("word", "text", "targets"),
    [
        ("замок", "Старый за\u0301мок и замо\u0301к. Зам.", ["за\u0301мок", "замо\u0301к"]),
        ("ספר", "זה סֵפֶר טוב", ["סֵפֶר"]),
        ("كتاب", "هذا كِتَابٌ جديد", ["كِتَابٌ"]),
        ("eau", "L’eau et le seau.", ["eau"]),
        ("bank", "Die Bank, die Banken, banks, Bankett", ["Bank"]),
        ("银行", "他在银行工作", ["银行"]),
        ("app", "这个app很好", ["app"]),
    ],
)
def test_forms_in_other_scripts(tmp_path, word, text, targets):
    assert [use.target for use in read(write(tmp_path / "a.txt", text), word, language="xx").uses] == targets


def test_further_forms_of_several_words(tmp_path):
    found = read(write(tmp_path / "a.txt", "Ye banke and ye shoppe."), "bank", "shop", forms=["shop=shoppe"])
    assert (marked(found), reasons(found)) == (["Ye banke and ye [shoppe]."], ["1 word did not occur"])


PIECES = ["bank", "Banks", "ban", "k", "ing", "em", "'s", "n't", " ", " ", "\n", "-\n", "-", "\u00ad", "é", "_", "1"]


@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_the_short_cuts_find_what_going_through_all_tokens_finds(text):
    by_stem = Finder(English(), {("bank", ""): []})
    by_chunk = Finder(English(), {("bank", ""): ["bänk"]})
    assert by_stem.find(text) == by_chunk.find(text) == sorted(set(by_stem._hits_in(text, 0, len(text))))


@pytest.mark.parametrize(
    ("texts", "words"),
    [
        (["Good *evening*.", "Long *evenings* came."], ["evening", "evening"]),
        (["A tall *building*.", "Two *buildings*.", "By *building* 4."], ["building"] * 3),
        (["She is *running*.", "He *ran*.", "The *running* of it."], ["run"] * 3),
        (["I *saw* it."], ["see"]),
        (["They *texted*.", "A *blog*.", "She *blogged*."], ["text", "blog", "blog"]),
    ],
)
def test_the_word_of_a_marked_form(texts, words):
    assert [use.word for use in read(texts).uses] == words


def test_names_can_be_left_out(tmp_path):
    text = "Doug Sharp came.\nMr. Sharp left.\nSharp Street is long.\nSharp words followed.\nIt was sharp.\n"
    path = write(tmp_path / "a.txt", text)
    assert reasons(read(path, "sharp")) == ["3 uses look like names, which --skip-names leaves out"]
    assert marked(read(path, "sharp", skip_names=True)) == ["[Sharp] words followed.", "It was [sharp]."]


def test_a_use_has_its_line_and_its_paragraph(tmp_path):
    path = write(tmp_path / "a.txt", "Title\n\nShe ran and he\nwas run-\nning too.\n \nThe end.\n")
    found = read(path, "run")
    assert marked(found) == ["She [ran] and he was running too.", "She ran and he was [running] too."]
    assert [use.line for use in found.uses] == [3, 4]
    passages = [(passage.line, passage.text) for passage in stream_passages(path, InputOptions())]
    assert passages == [(1, "Title"), (3, "She ran and he was running too."), (7, "The end.")]


@pytest.mark.parametrize("separator", [" ", "\n"])
def test_a_large_text_with_or_without_line_breaks(tmp_path, separator):
    sentence = "We walked on " + "and on " * 200 + "to the bank at last."
    uses = read(write(tmp_path / "a.txt", separator.join([sentence] * 800)), "bank").uses
    assert [use.line for use in uses] == ([1] * 800 if separator == " " else list(range(1, 801)))
    assert all(len(use.text) <= 504 and use.text.split()[0] in ("and", "on") for use in uses)
    assert len({use.id for use in uses}) == 800


@pytest.mark.parametrize("filler", ["", "Time went by.\n" * 18_500])
def test_project_gutenberg_books_are_read_without_their_wrapping(tmp_path, filler):
    book = (
        """The Project Gutenberg eBook of this work
*** START OF THE PROJECT GUTENBERG EBOOK WORK ***
{}Her work was hard.
*** END OF THE PROJECT GUTENBERG EBOOK WORK ***
"""
        + "You may copy this work.\n" * 500
    )
    found = read(write(tmp_path / "a.txt", book.format(filler) * 2), "work")
    assert marked(found) == ["Her [work] was hard."] * 2
    assert found.uses[0].line == 3 + filler.count("\n")
    assert reasons(found) == ["1 file was read without Project Gutenberg's header and licence"]


def test_text_that_is_not_english_gets_a_warning():
    german = ["Wir saßen gestern lange auf der Bank vor dem Haus.", "Die Bank hat heute leider geschlossen."]
    assert "does not look English" in read(german, "bank").notes[0]
    assert not read(["Ye banke of ye riuer was steepe, and wee sat vpon the bank till night."], "bank").notes


@given(st.lists(st.sampled_from(["a", "b", "(x)", "x"]), min_size=1, max_size=150))
def test_the_tagger_sees_each_target_with_its_own_neighbours(words):
    text = " ".join(words)
    uses = [Instance("", "x", "", text, start, start + 1) for start, letter in enumerate(text) if letter == "x"]

    def neighbours(text, start):
        return text[:start].split(" ")[-5:], text[start:].split(" ")[:5]

    seen = [neighbours(" ".join(run.words), start) for run in _runs(uses) for start in run.targets]
    assert seen == [neighbours(text, use.start) for use in uses]
