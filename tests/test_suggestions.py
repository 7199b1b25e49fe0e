import json

import pytest
from small_wordnet import write_wordnet

import paraset
from paraset.encoding.model import MaskedModel
from paraset.instances import Instance
from paraset.language.english import English
from paraset.language.wordnet import WordNet
from paraset.substitutes.generator import Substitutes
from paraset.substitutes.grammar import analysed, with_pos
from paraset.substitutes.inflection import cased_like, inflected, inflection_of
from paraset.substitutes.masked_lm import build
from paraset.substitutes.presets import preset_generator
from paraset.substitutes.suggestions import suggest
from paraset.substitutes.thesaurus import FROM_WORDNET, Thesaurus

ENGLISH = English()


def use_of(target, pos="", word=None, **rest):
    word = word or ENGLISH.lemma(target, pos)
    return Instance.between("1", word, pos, "the boat saw the", target, "of a stream", **rest)


def votes(forms):
    return dict.fromkeys(forms.split(), 1.0)


@pytest.fixture(scope="module")
def nltk_data(tmp_path_factory):
    return write_wordnet(tmp_path_factory.mktemp("nltk"))


@pytest.fixture(scope="module")
def masked(model):
    return MaskedModel(model, precision="fp32")


@pytest.mark.parametrize(
    ("target", "fillers", "word", "pos"),
    [
        ("playing", "laughing singing eating", "play", "v"),
        ("leaves", "trees flowers twigs", "leaf", "n"),
        ("leaves", "departs arrives goes", "leave", "v"),
        ("light", "heavy tiny cumbersome", "light", "a"),
        ("bars", "pubs hotels restaurants", "bar", "n"),
        ("blorped", "ate wrote", "blorped", "v"),
        ("gave up", "stopped began ceased", "give up", "v"),
        ("ice creams", "desserts lollipops", "ice cream", "n"),
        ("bank", "", "bank", ""),
    ],
)
def test_fillers_tell_the_pos_and_so_the_lemma(target, fillers, word, pos):
    found = analysed(use_of(target), votes(fillers), ENGLISH)
    assert (found.word, found.pos) == (word, pos)


def test_a_given_pos_and_a_named_lemma_are_kept():
    given = use_of("bank", "v")
    assert analysed(given, votes("shore river"), ENGLISH) is given
    assert with_pos(use_of("lay", word="lie"), "v", ENGLISH).word == "lie"


@pytest.mark.parametrize(
    ("target", "pos", "fillers", "lemma", "form"),
    [
        ("mice", "n", "", "child", "children"),
        ("mice", "n", "", "point of view", "points of view"),
        ("sheep", "n", "cows goats", "lamb", "lambs"),
        ("sheep", "n", "cow goat", "lamb", "lamb"),
        ("walked", "v", "gone driven", "go", "gone"),
        ("walked", "v", "went drove", "go", "went"),
        ("walked", "v", "gone driven", "run", "run"),
        ("stayed", "v", "gone been", "hide", "hidden"),
        ("put", "v", "place lay", "take", "take"),
        ("put", "v", "placed took", "take", "took"),
        ("gave up", "v", "", "quit", "quit"),
        ("Playing", "v", "", "fool around", "Fooling around"),
        ("bigger", "a", "", "large", "larger"),
        ("BIGGEST", "a", "", "enormous", "MOST ENORMOUS"),
        ("enormous", "a", "bigger larger", "big", "big"),
    ],
)
def test_a_substitute_takes_the_targets_form(target, pos, fillers, lemma, form):
    inflection = inflection_of(with_pos(use_of(target), pos, ENGLISH), votes(fillers), ENGLISH)
    assert cased_like(inflected(lemma, pos, inflection, ENGLISH), target) == form


@pytest.mark.parametrize(("fitting", "first", "second"), [("mud", "shore", "lender"), ("cash", "lender", "shore")])
def test_the_context_chooses_among_wordnets_senses(nltk_data, fitting, first, second):
    thesaurus = Thesaurus(WordNet(nltk_data), ENGLISH)
    relatives = thesaurus.relatives(use_of("banks", "n"), lambda word: 10.0 if word == fitting else -12.0)
    assert relatives.features(first)[0] > relatives.features(second)[0] > 0


def test_wordnets_relations(nltk_data):
    relatives = Thesaurus(WordNet(nltk_data), ENGLISH).relatives(use_of("banks", "n"), lambda word: None)
    found = {
        word: {name for name, value in zip(FROM_WORDNET, row, strict=False) if value}
        for word, row in relatives.strengths.items()
    }
    assert found["credit firm"] == {"synonym"}
    assert found["firm"] == {"broader", "in_definition"}
    assert (found["fund"], found["stream"]) == ({"sister"}, {"antonym"})
    assert not {"bank", "Big Bank", "example"} & found.keys()


def test_suggestions_are_the_generators_dict_with_forms(masked):
    generator = build(masked, ENGLISH)
    use = use_of("Banks", "n")
    (found,) = suggest(generator, [use], ENGLISH, 40)
    assert json.loads(json.dumps(found)).items() <= next(generator.generate([use], 40)).proposed.items()
    assert (found.pos, found.forms["loan"]) == ("n", "Loans")
    assert len(set(found.forms.values())) == len(found)


def test_a_phrase_gets_a_pos_and_none_of_its_own_words(masked):
    (found,) = suggest(build(masked, ENGLISH), [use_of("water edge")], ENGLISH, 40)
    assert found.pos
    assert "shore" in found
    assert not {"water", "edge"} & found.keys()


def test_wordnet_adds_long_words_and_phrases(masked, nltk_data):
    use = use_of("banks", "n", candidates=["shore", "loan", "zyx", "mud"])
    plain, with_wordnet = build(masked, ENGLISH), build(masked, ENGLISH, wordnet=True, nltk_data=str(nltk_data))
    forms = next(with_wordnet.suggest([use], 100)).forms
    assert (forms["waterside"], forms["credit firm"]) == ("watersides", "credit firms")
    assert "waterside" not in next(plain.suggest([use], 100))
    assert sorted(next(with_wordnet.generate([use], 5)).ranked) == sorted(use.candidates)


@pytest.mark.parametrize(
    ("preset", "language", "options"),
    [
        ("best", "en", {"model": "large", "wordnet": True}),
        ("best", "de", {"model": "base"}),
        ("mine", "en", {"model": "base", "wordnet": True}),
    ],
)
def test_english_has_wordnet_and_only_best_takes_its_last_model(preset, language, options):
    assert preset_generator(preset, ["base", "large"], language) == options


def test_any_generators_substitutes_are_inflected():
    class Fixed:
        def generate(self, instances, top):
            return (Substitutes(use.id, {"child": 0.5}) for use in instances)

    (found,) = suggest(Fixed(), [use_of("Mice", "n")], ENGLISH, 1)
    assert (found, found.forms) == ({"child": 0.5}, {"child": "Children"})


def test_the_default_goes_on_without_wordnet(model, tmp_path, capsys):
    found = paraset.Paraset(model, language="en", precision="fp32", cache=tmp_path).substitute("the *bank*", pos="n")
    assert found
    assert "the substitutes come from the model alone" in capsys.readouterr().err
