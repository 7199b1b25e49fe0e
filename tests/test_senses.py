import json
from dataclasses import replace
from itertools import zip_longest

import numpy as np
import pytest
from planted import readings_of, same_partition, uses_of
from small_wordnet import write_wordnet

from paraset.describe.entries import Describer
from paraset.describe.glosses import Glossary
from paraset.errors import ParasetError
from paraset.language.english import English
from paraset.language.wordnet import WordNet
from paraset.senses.assignments import assign
from paraset.senses.consensus import cluster, merged_if_same_sense
from paraset.senses.head import Head, head_for
from paraset.senses.homonyms import with_homonyms_apart
from paraset.senses.induction import induce_keys, induce_word
from paraset.senses.inventory import Inventory
from paraset.senses.learning import check_split, learn_word
from paraset.senses.partition import cut_at, senses_above
from paraset.senses.tagging import tag_word
from paraset.settings import Reading, Senses
from paraset.training.same_sense import HEAD_PARTS, train_head, words_with_gold


@pytest.fixture(scope="module")
def trained():
    words = []
    for seed in range(48):
        truth = [seed % 12] * 14 + [(seed + seed // 12) % 12] * 5
        gold = [11 - truth[0], *truth[1:]] if seed % 13 == 0 else truth
        words += words_with_gold(uses_of(gold, f"word{seed}"), readings_of(truth, seed=seed))
    return train_head(dict.fromkeys(HEAD_PARTS, words), Senses())


@pytest.fixture(params=["unsupervised", "learned"])
def empty(request):
    head = request.getfixturevalue("trained") if request.param == "learned" else None
    return Inventory(["m"], "en", Reading(), Senses(), {}, head=head)


def described(uses, readings, found, empty, glossary=None):
    describer = Describer(replace(empty, entries={}), English(), glossary)
    return describer.inventory, describer.add_entry(uses, [readings], found)


def induced(truth, empty, readings=None, uses=None, glossary=None):
    uses, readings = uses or uses_of(truth), readings or readings_of(truth)
    return described(uses, readings, induce_word(uses, [readings], empty.settings, empty.head), empty, glossary)


def tag(uses, readings, inventory):
    return assign(uses, readings, tag_word(uses, readings, inventory), inventory)


@pytest.mark.parametrize(
    "truth",
    [[0], [0] * 200, [0] * 57 + [1] * 3, [0] * 19 + [1], [0, 1, 2, 3] * 15],
    ids=["single", "one", "a twentieth", "lone", "four"],
)
def test_the_number_of_senses_is_found(truth, empty):
    keys = induce_keys(uses_of(truth), [readings_of(truth)], Senses(), empty.head)
    assert same_partition([next(iter(labels)) for labels in keys.senses["bank.n"].values()], truth)
    assert keys == induce_keys(uses_of(truth), [readings_of(truth)], Senses(), empty.head)


def test_subsenses_lie_within_senses():
    truth, shades = [0] * 40 + [1] * 10, [0, 1] * 20 + [2] * 10
    empty = Inventory(["m"], "en", Reading(), Senses(), {})
    inventory, uses = induced(truth, empty, readings_of(truth, shades))
    assert same_partition([one.sense.id for one in uses], truth)
    assert same_partition([one.subsense.id for one in uses], shades)
    assert [one.id for one in inventory.entries["bank.n"].subsenses] == ["bank.n.1.1", "bank.n.1.2", "bank.n.2.1"]


def test_granularity_goes_from_few_senses_to_many():
    fine = np.repeat(np.arange(4), 10)
    similarities = 0.2 + 0.4 * (fine[:, None] // 2 == fine // 2) + 0.3 * (fine[:, None] == fine)
    counts = [senses_above(similarities, cut_at(0.44, dial), 7).max() + 1 for dial in (0, 0.5, 1)]
    assert counts == [1, 2, 4]


@pytest.mark.parametrize(("strangers", "most", "senses"), [(6, 7, 3), (2, 7, 3), (1, 7, 2), (6, 2, 2)])
def test_a_group_with_other_substitutes_leaves_its_sense(strangers, most, senses):
    meanings = np.array([0] * 30 + [1] * 10 + [2] * strangers)
    split = with_homonyms_apart(
        meanings % 2, 0.1 + 0.4 * (meanings[:, None] == meanings), cut=0.25, ratio=0.5, most=most
    )
    assert same_partition(split, meanings % senses)


@pytest.mark.parametrize(("within", "senses"), [(0.8, 2), (0.5, 1)])
def test_tight_groups_come_apart_at_a_cosine_where_loose_ones_do_not(within, senses):
    meanings = np.repeat([0, 1], 8)
    cosines = np.where(meanings[:, None] == meanings, within, 0.3)
    assert with_homonyms_apart(0 * meanings, cosines, cut=0.25, ratio=0.5, most=6).max() + 1 == senses


def test_subsenses_that_the_head_takes_for_one_are_merged():
    clusters = np.repeat([0, 1, 2], 4)
    probabilities = np.where(clusters[:, None] // 2 == clusters // 2, 0.9, 0.6)
    assert same_partition(merged_if_same_sense(probabilities, clusters, 0.8), clusters // 2)


def test_a_sample_is_clustered_and_the_rest_assigned(empty):
    truth = [0, 0, 1] * 100
    found = induce_word(uses_of(truth), [readings_of(truth)], Senses(max_instances=40), empty.head)
    assert found.placement.senses.tolist() == truth


@pytest.mark.parametrize("count", [1, 2, 9])
def test_a_fixed_number_of_senses(count, empty):
    truth = [0, 1, 2] * 20
    found = induce_word(uses_of(truth), [readings_of(truth)], Senses(), empty.head, count)
    assert set(found.placement.senses) == set(range(count))


def test_more_senses_than_distinct_uses_are_refused(empty):
    with pytest.raises(ParasetError, match="can't be given 3 senses"):
        induce_word(uses_of([0, 1]) * 3, [readings_of([0, 1]).take([0, 1] * 3)], Senses(), empty.head, 3)


def test_subsenses_are_not_tenses():
    meanings, forms = np.array([0, 0, 1, 1] * 10), np.array(["ran", "runs"] * 20)
    cosines = 0.5 + 0.04 * (meanings[:, None] == meanings) + 0.05 * (forms[:, None] == forms)
    np.fill_diagonal(cosines, 1)
    settings, written = Senses(max_senses=2, merge_similarity=2), ["Ran", *forms[1:]]
    assert same_partition(cluster(cosines, written, settings), meanings)
    assert same_partition(cluster(cosines, written, replace(settings, form_discount=0)), forms)


def test_an_inventory_labels_new_uses_and_flags_strangers(tmp_path, empty):
    inventory, _ = induced([0, 0, 1] * 15, empty)
    senses = inventory.entries["bank.n"].senses
    assert [sense.label.count(f"sense{number}") for number, sense in enumerate(senses)] == [3, 3]
    inventory.save(tmp_path / "inventory.json")
    assert Inventory.load(tmp_path) == inventory
    new = readings_of([1, 0, 5])
    reordered = replace(new, lemmas=new.lemmas[::-1], substitutes=299 - new.substitutes)
    tagged = tag(uses_of(range(3)), [reordered], Inventory.load(tmp_path))
    assert [one.sense.id if one.fits else None for one in tagged] == ["bank.n.2", "bank.n.1", None]


def test_confidence_falls_for_a_use_that_fits_no_sense():
    inventory, _ = induced([0] * 30, Inventory(["m"], "en", Reading(), Senses(), {}))
    typical, stranger = tag(uses_of([0, 5]), [readings_of([0, 5])], inventory)
    assert stranger.confidence < 0.5 < 0.9 < typical.confidence


@pytest.mark.parametrize(
    ("key", "value", "message"),
    [
        ("id", "bank.n.1", "'bank.n.1' is repeated"),
        ("threshold", None, "threshold"),
        ("threshold", float("nan"), "finite"),
        ("threshold", "0.4", "threshold"),
        ("size", -1, "size"),
        ("substitutes", "shore", "substitutes"),
        ("centroid", [], "do not match"),
        ("subsenses", [], "no subsense"),
    ],
)
def test_a_damaged_inventory_names_its_fault(tmp_path, key, value, message):
    path = tmp_path / "inventory.json"
    induced([0, 1] * 3, Inventory(["m"], "en", Reading(), Senses(), {}))[0].save(path)
    stored = json.loads(path.read_text())
    stored["entries"]["bank.n"]["senses"][1][key] = value
    path.write_text(json.dumps(stored))
    with pytest.raises(ParasetError, match=message):
        Inventory.load(path)


def test_a_head_is_chosen_by_model_or_by_file(tmp_path, trained):
    trained.save(tmp_path / "own.safetensors")
    assert head_for("any/model", Senses(head=str(tmp_path / "own.safetensors"))) == trained
    assert head_for("FacebookAI/roberta-base", Senses()).mean.shape == (4, 768)
    assert head_for("FacebookAI/roberta-base", Senses(head="none")) is head_for("any/model", Senses()) is None
    with pytest.raises(ParasetError, match="not a same-sense head"):
        Head.from_bytes(b"junk", "junk")
    with pytest.raises(ParasetError, match="another model"):
        head_for("FacebookAI/roberta-base", Senses()).embed(readings_of([0]).layers)


@pytest.mark.parametrize(
    ("word", "pos", "substitutes", "label"),
    [
        ("sharp", "a", "blunt dull better keen sharper pointed acute", "keen, pointed, acute"),
        ("happy", "a", "unhappy two something sad glad content cheerful", "glad, content, cheerful"),
    ],
)
def test_labels_leave_out_opposites_comparatives_and_empty_words(word, pos, substitutes, label):
    lemmas, empty = np.array(substitutes.split()), Inventory(["m"], "en", Reading(), Senses(), {})
    ranks = np.tile(np.arange(len(lemmas)), (3, 1))
    readings = replace(readings_of([0] * 3), lemmas=lemmas, substitutes=ranks, logits=-0.1 * ranks, pos=np.full(3, pos))
    _, uses = induced([0] * 3, empty, readings, uses_of([0] * 3, word))
    assert uses[0].sense.label == label


@pytest.mark.parametrize(
    ("word", "substitutes", "glosses"),
    [
        ("bank", [{"edge": 0.3}], ["mud beside water"]),
        ("Bank", [{"lender": 0.3}], ["a firm that has cash"]),
        ("blog", [{"diary": 1}], [None]),
        ("bank", [{"lender": 0.3}, {"lender": 0.1, "edge": 0.05}], ["a firm that has cash", "mud beside water"]),
        ("bank", [{"lender": 0.3}, {"tier": 0.3}], ["a firm that has cash", None]),
    ],
)
def test_each_sense_gets_a_gloss_of_its_own_or_none(tmp_path, word, substitutes, glosses):
    sizes = np.array([20, 5])[: len(substitutes)]
    found = Glossary(WordNet(write_wordnet(tmp_path))).match(word, "n", substitutes, sizes)
    assert [synset and synset.definition for synset in found] == glosses


@pytest.mark.parametrize(("target", "gloss"), [("bank", "a firm that has cash"), ("Bank", "")])
def test_a_sense_of_names_gets_no_gloss(tmp_path, empty, target, gloss):
    uses = [replace(use, text=use.text.replace("bank", target)) for use in uses_of([0] * 4)]
    glossary = Glossary(WordNet(write_wordnet(tmp_path)))
    _, assigned = induced([0] * 4, empty, uses=uses, glossary=glossary)
    assert assigned[0].sense.gloss == gloss


def learned(truth, labels, empty, subsense_labels=(), split=(), readings=None):
    uses, readings = uses_of(truth), readings or readings_of(truth)
    given = [(sense, subsense) for _, sense, subsense in zip_longest(truth, labels, subsense_labels, fillvalue="")]
    return described(uses, readings, learn_word(uses, [readings], given, empty.settings, empty.head, split), empty)


@pytest.mark.parametrize("names", [["money", "river"], ["", ""]], ids=["named", "none named"])
def test_rows_labelled_none_shape_no_sense(empty, names):
    truth = [0, 1] * 8 + [0, 0, 0, 1, 2, 2, 2]
    readings = readings_of(truth, [0] * 16 + [1] * 7)
    with_none, uses = learned(truth, names + [""] * 14 + ["none"] * 7, empty, readings=readings)
    without, _ = learned(truth[:16], names, empty, readings=readings.take(slice(16)))
    assert with_none.entries["bank.n"].senses == without.entries["bank.n"].senses
    assert [(one.given, one.fits) for one in uses[16:]] == [(True, False)] * 7
    assert [one.sense.id for one in uses[18:20]] == [one.sense.id for one in uses[:2]]


@pytest.mark.parametrize("limit", [1000, 8])
def test_a_persons_labels_are_kept_and_followed(empty, limit):
    truth = [0, 1, 0, 0, 0, 1, 0, 0] + [0, 1] * 10 + [5]
    labels = ["money", "river", "money", "money", "money", "river", "money", "river"]
    inventory, uses = learned(truth, labels, replace(empty, settings=Senses(max_instances=limit - 2)))
    assert [one.sense.id for one in uses[:-1]] == labels + ["money", "river"] * 10
    assert [one.given for one in uses] == [True] * 8 + [False] * 21
    assert [one.fits for one in uses] == [True] * 28 + [False]
    new_uses = uses_of([*truth, 1, 0])[-2:]
    assert [one.sense.id for one in tag(new_uses, [readings_of([1, 0])], inventory)] == labels[1:3]


def test_tagging_the_same_lines_undoes_no_correction(empty, tmp_path):
    truth = [0, 1] * 10
    labels = ["money", "river"] * 4 + ["river", "none"]
    inventory, _ = learned(truth, labels, empty)
    inventory.save(tmp_path / "inventory.json")
    elsewhere = [replace(use, id=f"other {use.id}", text=f"{use.text}  ") for use in uses_of(truth)]
    tagged = tag(elsewhere, [readings_of(truth)], Inventory.load(tmp_path))
    assert [one.sense.id if one.fits else "none" for one in tagged] == labels + ["money", "river"] * 5
    assert [one.given for one in tagged] == [True] * 10 + [False] * 10


def test_named_subsenses_are_kept(empty):
    truth = [0, 1, 2, 2] * 5
    subsenses = ["loan", "vault", "other", ""] + [""] * 16
    _, uses = learned(truth, ["money", "money", "river", "river"], empty, subsense_labels=subsenses)
    assert [one.subsense.id for one in uses] == ["loan", "vault", "other", "other"] * 5


def test_one_sense_is_split_and_the_others_stay(empty):
    truth = [0, 1, 2, 0] * 6
    _, uses = learned(truth, ["land", "land", "money", "land"], empty, split=["land"])
    assert [one.sense.id for one in uses] == ["land-1", "land-2", "money", "land-1"] * 6
    with pytest.raises(ParasetError, match="no use has the sense 'sea'"):
        check_split(["sea"], ["land"])
