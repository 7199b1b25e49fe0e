"""POS, names, expressions and running text. The sentences were written for these tests."""

import os

import pytest
from hand_made import use_of

from paraset.describe import syntax
from paraset.describe.collocates import find_collocates
from paraset.describe.grammar import UseGrammar, analyse_uses, analyse_with, grammar_notes
from paraset.describe.names import commonest_names
from paraset.describe.running_text import is_running_text
from paraset.encoding.store import ReadingStore
from paraset.errors import ParasetError
from paraset.language.base import load_language
from paraset.language.tagger import retrieve_tagger
from paraset.language.wordnet import Synset
from paraset.locations import cache_folder

ENGLISH = load_language("en")
PHRASES = {
    "v": ["take into account", "look after", "go on", "come in", "lose one's temper"],
    "r": ["on board", "across the board", "very fast"],
    "n": ["field mouse"],
    "a": [],
}


class Phrases:
    """As much of a wordnet as the search for expressions asks for."""

    def lemmas(self, pos):
        return PHRASES[pos]

    def senses(self, lemma, pos):
        return [Synset(0, pos, 0, (lemma,), (), "", ())]


@pytest.fixture(scope="module")
def parser():
    """spaCy's real model, from the user's cache."""
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("PARASET_CACHE")
        patch.delenv("CONDA_CHANNEL_ALIAS")
        try:
            return syntax.UseParser(retrieve_tagger())
        except ParasetError as error:
            if os.environ.get("CI"):
                raise
            pytest.skip(str(error))


def analyse(word, texts, parser=None, wordnet=None, language=ENGLISH, pos=""):
    return analyse_with([use_of(text, word=word, pos=pos) for text in texts], language, parser, wordnet)


def test_parts_of_speech(parser):
    expected = {
        "The coal *mine* closed in the spring.": "n",
        "Two *mines* exploded near the harbour.": "n",
        "They *mine* copper in these hills.": "v",
        "The ore is *mined* by hand.": "v",
        "She is an old friend of *mine*.": "other",
        "Your coat is dry, but *mine* is wet.": "other",
    }
    assert [one.pos for one in analyse("mine", expected, parser)] == list(expected.values())


def test_a_pos_that_the_word_cannot_have_is_not_believed(parser):
    texts = ["It was a very *wheat* colour.", "They were *wheat* and tired.", "The *wheat* is ripe."]
    assert {one.pos for one in analyse("wheat", texts, parser)} == {"n"}


def test_a_form_that_is_often_a_noun_of_its_own_is_no_verb(parser):
    texts = ["The old *building* fell.", "We left the *building*.", "It is a tall *building*.", "He is *building* it."]
    assert [one.pos for one in analyse("build", texts, parser)] == ["n", "n", "n", "v"]


def test_a_count_noun_without_a_determiner_is_in_an_idiom(parser):
    idioms = ["Who is in *charge* here?", "They put her in *charge* of sales.", "The man in *charge* had gone home."]
    plain = [f"He denied {words}." for words in ("the *charge*", "all *charges*", "a *charge*", "that *charge*")]
    found = analyse("charge", [*idioms, *plain, "The *charges* were dropped."], parser)
    assert [one.expression for one in found] == ["in charge"] * 3 + [""] * 5


def test_a_noun_that_the_lexicon_lacks_is_believed(parser):
    texts = ["The *bar* was shut.", "We met in a *bar*.", "He leant on the *bar*.", "They will *bar* the door."]
    assert [one.pos for one in analyse("bar", texts, parser)] == ["n", "n", "n", "v"]


def test_a_given_pos_is_trusted(parser):
    assert analyse("bank", ["The *bank* is shut."], parser, pos="v")[0].pos == "v"


@pytest.mark.parametrize(
    ("word", "text", "expression"),
    [
        ("pick", "Trade *picked* up in the autumn.", "pick up"),
        ("pick", "She *picked* it up and left.", "pick up"),
        ("call", "They *called* the whole match off.", "call off"),
        ("pick", "We *picked* apples all day.", ""),
        ("walk", "He *walked* up the hill.", ""),
        ("look", "Who *looks* after the children?", "look after"),
        ("go", "We *went* on a trip.", ""),
        ("fast", "The service was very *fast*.", ""),
        ("account", "You must take her age into *account*.", "take into account"),
        ("temper", "He lost his *temper* again.", "lose one's temper"),
        ("board", "There were ten people on *board*.", "on board"),
        ("board", "Prices rose across the *board*.", "across the board"),
        ("board", "We relied on *board* members for advice.", ""),
        ("mouse", "Then the Field *Mouse* spoke.", ""),
    ],
)
def test_expressions(parser, word, text, expression):
    assert analyse(word, [text], parser, Phrases())[0].expression == expression


@pytest.mark.parametrize(
    ("code", "word", "text", "is_name"),
    [
        ("en", "pound", "She read Ezra *Pound* at school.", True),
        ("en", "bank", "He works at the *Bank* of England.", True),
        ("en", "board", "Yesterday the *Board* agreed.", False),
        ("en", "bank", "*Banks* lend money.", False),
        ("en", "bank", "Central *Bank* Lifts Rates Again", False),
        ("de", "Bank", "Er arbeitet bei der Deutschen *Bank* in Bonn.", True),
        ("de", "Bank", "Fragen Sie doch Ihre *Bank* danach.", False),
        ("de", "Bank", "Er sitzt auf der alten *Bank* im Park.", False),
    ],
)
def test_names(code, word, text, is_name):
    assert analyse(word, [text], language=load_language(code))[0].is_name == is_name


def test_names_are_listed_whole_and_the_commonest_first():
    texts = [
        "He gave the State of the *Union* in Congress.",
        "The Soviet *Union* fell.",
        "In Moscow the Soviet *Union*, I said, fell.",
        "It is the *Union* of South Africa.",
    ]
    expected = ["Soviet Union", "State of the Union", "Union of South Africa"]
    assert commonest_names([use_of(text, word="union") for text in texts]) == expected


def test_what_is_known_to_be_a_verb_is_in_no_name():
    text = "so we read that the old Senator *Files* New Papers and then we all went home."
    assert [analyse("file", [text], pos=pos)[0].is_name for pos in ("v", "")] == [False, True]


def test_a_fixed_run_is_found_in_the_uses_themselves():
    subjects = ["Cats", "Most farmers", "Old ships", "Her sons", "Prices", "Our guests"]
    verbs = ["sleep", "sell", "leak", "stayed", "fell", "left"]
    fixed = [f"{who}, on the other *hand*, {verb} early." for who, verb in zip(subjects, verbs, strict=True)]
    free = [f"{who} sat {word} the *hand*." for who in subjects for word in ("on", "by")]
    found = [one.expression for one in analyse("hand", fixed + free)]
    assert found == ["on the other hand"] * len(fixed) + [""] * len(free)
    assert not any(one.expression for one in analyse("hand", fixed[:1] * 20))


def test_without_the_parser_there_is_a_note_and_plain_particles_are_found(tmp_path):
    uses = [use_of(text, word="pick") for text in ("She *picked* it up.", "Take your *pick*.")]
    assert analyse_uses(uses, ENGLISH, tmp_path) == [UseGrammar("", False, "pick up"), UseGrammar("", False, "")]
    assert "parser" in grammar_notes(ENGLISH, tmp_path)[0]
    assert "de_core_news_md" in grammar_notes(load_language("de"), tmp_path)[0]
    assert grammar_notes(load_language("eu"), tmp_path) == []
    assert analyse_uses([], ENGLISH, tmp_path) == []


def test_collocates_reuse_the_parse(tiny_tagger, monkeypatch):
    uses = [use_of("The river *bank* was steep."), use_of("A river *bank* gave way.")]
    assert [one.pos for one in analyse_uses(uses, ENGLISH, cache_folder())] == ["n", "n"]
    monkeypatch.delattr(syntax.UseParser, "_parse_batch")
    assert find_collocates(uses, ["1", "1"], ["1.1", "1.1"], ENGLISH, retrieve_tagger, cache=cache_folder())[1] == []


def test_a_stored_parse_is_the_one_that_was_made(tiny_tagger, tmp_path, monkeypatch):
    uses = [use_of("The river *bank* was steep."), use_of("The *river* bank was steep.")]
    parsed = syntax.UseParser(retrieve_tagger(), ReadingStore(tmp_path)).parse(uses)
    monkeypatch.delattr(syntax.UseParser, "_parse_batch")
    assert syntax.UseParser(retrieve_tagger(), ReadingStore(tmp_path)).parse(uses[::-1]) == parsed[::-1]
    assert parsed[0] != parsed[1]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The *wheat* is ripe.", True),
        ("and sold the *wheat* to a", True),
        ("Egypt bought 200,000 tonnes of *wheat* at 95 dollars on May 3.", True),
        ("EGYPT BUYS WHEAT AGAIN Traders said the *wheat* was French.", True),
        ("他在2020年3月5日去*银行*取了300元钱。", True),
        ("EGYPT BUYS *WHEAT* AGAIN Traders said the wheat was French.", False),
        ("Egypt Buys *Wheat* in a Surprise Move", False),
        ("*Wheat* 1,204 998 Maize 310 nil Barley 77 81", False),
        ("| *wheat* | spring | export |", False),
    ],
)
def test_running_text(text, expected):
    assert is_running_text(use_of(text)) == expected
