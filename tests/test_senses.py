"""Inducing and tagging, on planted senses."""

import json
from dataclasses import replace

import numpy as np
import pytest
from planted import CALIBRATION, readings_of, same_partition, uses_of, word_of
from small_wordnet import write_wordnet

from paraset.describe.definitions import DefinitionChooser, fit_by
from paraset.describe.entries import Describer
from paraset.errors import ParasetError
from paraset.formats.vectors import unit
from paraset.instances import Instance
from paraset.language.english import English
from paraset.language.wordnet import WordNet
from paraset.language.wordnets import NamedWordNet
from paraset.senses.assignments import assign
from paraset.senses.duplicates import duplicate_groups, duplicates_notes
from paraset.senses.induction import induce_word
from paraset.senses.inventory import Inventory
from paraset.senses.tagging import tag_word
from paraset.senses.word_uses import Kind
from paraset.settings import Reading, Senses
from paraset.settings_check import idle_settings_notes

BOTH_SPACES = pytest.mark.parametrize("encoder", [True, False], ids=["encoder", "substitutes"])


def induced(word, definer=None, **settings):
    found = induce_word(word, Senses(**settings))
    Describer(English(), definer).describe(word, found, all_fit=True)
    return found.entry, assign(word, found)


def tagged(word, entry):
    return assign(word, tag_word(word, entry))


def ids(assignments):
    return [one.sense.id for one in assignments]


@BOTH_SPACES
@pytest.mark.parametrize(
    "truth",
    [[0], [0] * 200, [0] * 57 + [1] * 3, [0] * 19 + [1], [0, 1, 2, 3] * 15],
    ids=["single", "one", "a twentieth", "lone", "four"],
)
def test_the_number_of_senses_is_found(truth, encoder):
    assert same_partition(ids(induced(word_of(truth, encoder=encoder))[1]), truth)


def test_subsenses_lie_within_senses():
    truth, shades = [0] * 40 + [1] * 10, [0, 1] * 20 + [2] * 10
    entry, uses = induced(word_of(truth, readings_of(truth, shades)), subsense_probability=0.97)
    assert same_partition(ids(uses), truth)
    assert same_partition([one.subsense.id for one in uses], shades)
    assert [one.id for one in entry.subsenses] == ["bank.n.1.1", "bank.n.1.2", "bank.n.2.1"]


def test_granularity_goes_from_few_senses_to_many():
    fine = np.repeat(np.arange(4), 10)
    parts = [0.4**0.5 * np.eye(12)[0], 0.4**0.5 * np.eye(12)[1 + fine // 2], 0.2**0.5 * np.eye(12)[3 + fine]]
    word = replace(word_of(fine), vectors=unit(sum(parts)))
    assert [len(induced(word, granularity=dial)[0].senses) for dial in (0, 0.5, 1)] == [1, 2, 4]


@BOTH_SPACES
def test_a_sample_is_clustered_and_the_rest_assigned(encoder):
    truth = [0, 0, 1] * 100
    assert induce_word(word_of(truth, encoder=encoder), Senses(max_instances=40)).placement.senses.tolist() == truth


@pytest.mark.parametrize("count", [1, 2, 9])
def test_a_fixed_number_of_senses(count):
    assert set(induce_word(word_of([0, 1, 2] * 20), Senses(), count).placement.senses) == set(range(count))


def test_more_senses_than_distinct_uses_are_refused():
    with pytest.raises(ParasetError, match="can't be given 3 senses"):
        induce_word(word_of([0, 1]).take([0, 1] * 3), Senses(), 3)


def test_max_senses_keeps_the_largest():
    _, uses = induced(word_of([0] * 20 + [1] * 10 + [2] * 5), max_senses=2)
    assert ids(uses[:30]) == ["bank.n.1"] * 20 + ["bank.n.2"] * 10
    assert len(set(ids(uses))) == 2


@pytest.mark.parametrize("other", [Kind("v"), Kind("other"), Kind("name"), Kind("n", "on bank")])
def test_kinds_are_never_one_sense_however_alike(other):
    kinds = [Kind("n")] * 30 + [other] * 4 + [Kind()] * 2
    entry, uses = induced(word_of([0] * 36, kinds=kinds))
    assert [Kind(sense.pos, sense.expression) for sense in entry.senses] == [Kind("n"), other]
    assert ids(uses[:34]) == ["bank.n.1"] * 30 + ["bank.n.2"] * 4


def test_a_rare_expression_stays_with_the_plain_word():
    entry, uses = induced(word_of([0] * 20, kinds=[Kind("n")] * 19 + [Kind("n", "on bank")]))
    assert [sense.expression for sense in entry.senses] == [""]
    assert uses[-1].expression == "on bank"


def test_a_use_of_another_pos_fits_no_sense():
    entry, _ = induced(word_of([0] * 20))
    noun, verb = tagged(word_of([0, 0], kinds=[Kind("n"), Kind("v")]), entry)
    assert (noun.fits, verb.fits) == (True, False)


def test_tables_and_headlines_make_no_sense_of_their_own():
    truth = [0] * 20 + [1] * 8
    entry, _ = induced(replace(word_of(truth), in_running_text=np.array(truth) == 0))
    assert [sense.size for sense in entry.senses] == [28]


def test_copies_count_once_in_clustering_and_in_full_in_the_sizes():
    truth = [0, 1, 2, 3, 4, 5] * 10
    word = word_of(truth).take([*range(60), *[5] * 1500])
    entry, uses = induced(word)
    assert same_partition(ids(uses[:60]), truth)
    assert [(sense.size, sense.support) for sense in entry.senses] == [(1510, 10), *[(10, 10)] * 5]
    assert len(set(entry.senses[0].examples)) == len(entry.senses[0].examples)
    (note,) = duplicates_notes(word.uses)
    assert note.startswith("1,500 uses are duplicates")
    assert duplicates_notes(uses_of(truth)) == []


@pytest.mark.parametrize(
    ("first", "second", "are_duplicates"),
    [
        ("Ticket 17: the *line* is busy.", "ticket 4031 - the *line* is busy", True),
        (
            "Bob: please hold the *line* and we will be with you soon",
            "Ann: please hold the *line* and we will be with you",
            True,
        ),
        ("Please hold the *line* now.", "Please draw the *line* now.", False),
        ("A *line* crosses a line.", "A line crosses a *line*.", False),
    ],
)
def test_near_duplicates(first, second, are_duplicates):
    uses = [Instance.between("", "line", "", *text.split("*")) for text in (first, second)]
    assert (len(set(duplicate_groups(uses))) == 1) == are_duplicates


def test_senses_go_by_their_size_in_the_corpus():
    truth = [0] * 12 + [1] * 8
    _, uses = induced(word_of(truth, weights=[1] * 12 + [50] * 8))
    assert ids(uses) == ["bank.n.2"] * 12 + ["bank.n.1"] * 8


def test_a_clear_sense_is_stable_and_a_lone_use_is_not():
    entry, _ = induced(word_of([0] * 20 + [1] * 15 + [2]))
    clear, second, lone = (sense.stability for sense in entry.senses)
    assert lone < 0.6 < 0.9 < min(clear, second)
    assert induced(word_of([0, 0, 0]))[0].senses[0].stability is None


@pytest.mark.parametrize("seed", range(5))
def test_tagging_gives_the_induced_text_its_senses_with_no_table_of_uses(seed):
    truth = [0, 1, 2] * 25
    noise = np.random.default_rng(seed).normal(0, 0.3, (75, 12))
    word = replace(word_of(truth), vectors=unit(np.eye(12)[truth] + noise).astype(np.float32))
    entry, uses = induced(word, max_instances=50)
    assert not entry.exceptions
    assert [(one.subsense.id, one.confidence) for one in tagged(word, entry)] == [
        (one.subsense.id, one.confidence) for one in uses
    ]


@BOTH_SPACES
def test_an_inventory_labels_new_uses_and_flags_strangers(tmp_path, encoder):
    entry, _ = induced(word_of([0, 0, 1] * 15, encoder=encoder))
    assert [sense.label.count(f"sense{number}") for number, sense in enumerate(entry.senses)] == [3, 3]
    inventory = Inventory(["m"], "en", Reading(), Senses(), {"bank.n": entry})
    inventory.save(tmp_path / "inventory.json")
    assert Inventory.load(tmp_path) == inventory
    new = readings_of([1, 0, 5])
    reordered = replace(new, lemmas=new.lemmas[::-1], substitutes=299 - new.substitutes)
    found = tagged(word_of([1, 0, 5], reordered, encoder=encoder), entry)
    assert [one.sense.id if one.fits else None for one in found] == ["bank.n.2", "bank.n.1", None]
    assert found[2].confidence < 0.5 < 0.8 < found[1].confidence


@pytest.mark.parametrize(
    ("key", "value", "message"),
    [
        ("id", "bank.n.1", "'bank.n.1' is repeated"),
        ("threshold", None, "threshold"),
        ("threshold", float("nan"), "finite"),
        ("threshold", "0.4", "threshold"),
        ("size", -1, "size"),
        ("substitutes", "shore", "substitutes"),
        ("vector", [], "do not match"),
        ("subsenses", [], "no subsense"),
    ],
)
def test_a_damaged_inventory_names_its_fault(tmp_path, key, value, message):
    path = tmp_path / "inventory.json"
    Inventory(["m"], "en", Reading(), Senses(), {"bank.n": induced(word_of([0, 1] * 3))[0]}).save(path)
    stored = json.loads(path.read_text())
    stored["entries"]["bank.n"]["senses"][1][key] = value
    path.write_text(json.dumps(stored))
    with pytest.raises(ParasetError, match=message):
        Inventory.load(path)


def test_a_changed_setting_of_the_old_head_says_that_it_has_no_effect():
    assert idle_settings_notes(Senses(granularity=0.9)) == []
    (note,) = idle_settings_notes(Senses(homonym_cut=0.2))
    assert "senses.homonym_cut can have no effect" in note


@pytest.mark.parametrize(
    ("word", "pos", "substitutes", "label"),
    [
        ("sharp", "a", "blunt dull better keen sharper pointed acute", "keen, pointed, acute"),
        ("happy", "a", "unhappy two something sad glad content cheerful", "glad, content, cheerful"),
    ],
)
def test_labels_leave_out_opposites_comparatives_and_empty_words(word, pos, substitutes, label):
    lemmas = np.array(substitutes.split())
    ranks = np.tile(np.arange(len(lemmas)), (3, 1))
    readings = replace(readings_of([0] * 3), lemmas=lemmas, substitutes=ranks, logits=-0.1 * ranks, pos=np.full(3, pos))
    assert induced(word_of([0] * 3, readings, uses_of([0] * 3, word)))[0].senses[0].label == label


@pytest.mark.parametrize(
    ("truth", "kind", "definitions"),
    [
        ([1] * 5 + [0] * 3, Kind("n"), ["mud beside water", "a firm that has cash"]),
        ([0] * 5 + [7] * 3, Kind("n"), ["a firm that has cash", ""]),
        ([0] * 5, Kind("v"), [""]),
        ([0] * 5, Kind("name"), [""]),
    ],
)
def test_a_sense_gets_a_definition_of_its_pos_only_if_that_fits(tmp_path, truth, kind, definitions):
    def encode(passages):
        return np.eye(12)[[int("water" in text.right) for text in passages]]

    definer = DefinitionChooser(
        NamedWordNet("WordNet 3.0", WordNet(write_wordnet(tmp_path))), fit_by(encode, CALIBRATION.fits_definition)
    )
    entry, _ = induced(word_of(truth, kinds=[kind] * len(truth)), definer)
    assert [sense.definition for sense in entry.senses] == definitions
    assert [bool(sense.definition_source) for sense in entry.senses] == list(map(bool, definitions))


def test_uses_of_unknown_pos_join_a_like_sense_or_make_their_own_and_are_no_names():
    truth = [0] * 20 + [0] * 4 + [1] * 6 + [1] * 3
    kinds = [Kind("n")] * 20 + [Kind()] * 10 + [Kind("name")] * 3
    entry, _ = induced(word_of(truth, kinds=kinds))
    assert [(sense.pos, sense.size) for sense in entry.senses] == [("n", 24), ("", 6), ("name", 3)]
