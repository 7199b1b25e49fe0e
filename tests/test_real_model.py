"""RoBERTa-base itself: floors on quality, and an inventory that release 0.1.0 made with it.

The sentences were written for these tests, and their senses and substitutes are model-labelled.
"""

import os
from pathlib import Path

import pandas as pd
import pytest

import paraset
from paraset.instances import Instance
from paraset.retrieval.hub import fetch_model
from paraset.retrieval.known_models import known_model

STORED = Path(__file__).parent / "stored/roberta-1"
SUBSTITUTES = {
    "She is a very *bright* student.": "smart intelligent clever brilliant talented gifted",
    "They *bought* a house by the sea.": "purchase acquire get",
    "The *film* lasted three hours.": "movie picture",
    "He ran *quickly* to the door.": "fast rapidly swiftly",
    "It was a *huge* mistake.": "enormous massive big giant tremendous major",
    "The meeting *began* at noon.": "start commence open",
    "The *children* played in the garden.": "kid youngster",
    "I can't *fix* this old radio.": "repair mend",
    "That is a *hard* question.": "difficult tough tricky",
    "She found a new *job* in Leeds.": "position post work employment role",
}


@pytest.fixture(scope="module")
def core():
    core = paraset.Paraset(precision="fp32")
    try:
        fetch_model(core.models[0])
    except paraset.ParasetError as error:
        if os.environ.get("CI"):
            raise
        pytest.skip(str(error))
    return core


def test_an_inventory_of_the_release_tags_as_it_did(core, tiny_tagger):
    expected = pd.read_csv(STORED / "tagged.tsv", sep="\t")
    found = paraset.tag(list(expected.text), STORED, precision="fp32").assignments[list(expected.columns)]
    pd.testing.assert_frame_equal(found, expected, atol=0.005, check_dtype=False)


def test_homonyms_come_apart_and_words_of_one_sense_stay_whole(core):
    rows = []
    for line in (STORED.parent / "homonyms.txt").read_text().splitlines()[1:]:
        if "*" not in line:
            word, gold = line.split()
        else:
            rows.append((word, gold, line))
    frame = pd.DataFrame(rows, columns=["word", "gold", "text"])
    result = core.induce(frame)
    assert result.scores["senses"]["b_cubed"] >= 0.9 > result.scores["one cluster"]["b_cubed"]
    counts = result.senses.word.value_counts()
    assert list(counts[["crane", "bat", "pupil", "seal", "trunk"]]) == [2] * 5
    assert list(counts[["oxygen", "telescope", "horse", "potato"]]) == [1] * 4
    assert any("bird" in substitutes for substitutes in result.senses.query("word == 'crane'").substitutes)
    assert list(core.tag(frame, result.inventory).assignments.nearest_sense) == list(result.assignments.sense)
    tagged = core.tag(["The crane laid two eggs in its nest.", "The crane hoisted the cargo."], result.inventory)
    assert list(tagged.assignments.nearest_sense) == list(result.assignments.sense[[0, 6]])


def test_the_first_substitute_is_a_good_one(core):
    found = core.substitute(list(SUBSTITUTES), top=1)
    assert sum(min(first) in good.split() for first, good in zip(found, SUBSTITUTES.values(), strict=True)) >= 8


def test_the_pos_is_inferred_and_substitutes_can_be_pasted_back(core):
    playing, put_off = core.substitute(["The children were *playing*.", "The meeting was *put off* until Friday."])
    assert playing.pos == "v"
    assert put_off.forms["postpone"] == "postponed"


def test_candidates_are_ranked_by_their_context(core):
    candidates = ["luminous", "intelligent"]
    uses = [
        Instance.between("1", "bright", "a", "She is a very", "bright", "student .", candidates=candidates),
        Instance.between("2", "bright", "a", "The stars were", "bright", "that night .", candidates=candidates),
    ]
    assert [one.ranked[0] for one in core.generator.generate(uses, 1)] == ["intelligent", "luminous"]


def test_the_models_folder_is_known_by_its_weights(core):
    assert known_model(str(fetch_model(core.models[0]))) == "FacebookAI/roberta-base"
