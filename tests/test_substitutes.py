import random
from dataclasses import replace

import numpy as np
import pytest
import torch
from tiny import TOPICS

from paraset.corpus.conll import Token, conll_lines
from paraset.encoding.window import window
from paraset.formats.files import write_lines
from paraset.formats.vectors import Vectors, load_vectors, unit
from paraset.instances import Instance
from paraset.language.english import English
from paraset.papers.alagic.parasets import clean_paraset
from paraset.papers.context2vec import training
from paraset.papers.context2vec.network import Network
from paraset.papers.melamud.measures import EmbeddingGenerator
from paraset.settings import Context2Vec
from paraset.substitutes.generator import Resources, load_generator

WORDS = Vectors(["acquired", "acquire", "buy", "bought", "learn", "42"], np.random.default_rng(0).normal(size=(6, 5)))
CONTEXTS = Vectors(["dobj_firm", "nsubj_we"], np.random.default_rng(1).normal(size=(2, 5)))


def use(*contexts, target="acquired"):
    candidates = ["unknown", "learn", "buy"]
    return Instance("1", "acquire", "v", target, 0, len(target), candidates=candidates, extra={"contexts": contexts})


def generator(measure):
    return EmbeddingGenerator(WORDS, CONTEXTS, measure, English())


def test_the_measures_by_their_formulas():
    words = unit(WORDS.matrix)
    target, (first, second) = words @ words[0], unit(CONTEXTS.matrix) @ words.T
    product = (first + 1) / 2 * (second + 1) / 2
    expected = {
        "base": target,
        "add": (target + first + second) / 3,
        "baladd": (2 * target + first + second) / 4,
        "mult": ((target + 1) / 2 * product) ** (1 / 3),
        "balmult": (((target + 1) / 2) ** 2 * product) ** (1 / 4),
    }
    for measure, scores in expected.items():
        np.testing.assert_allclose(
            generator(measure).scores([use(), use("dobj_firm", "rare", "nsubj_we")])[1], scores, atol=1e-5
        )


@pytest.mark.parametrize("measure", ["add", "baladd", "mult", "balmult"])
def test_without_a_known_context_every_measure_is_base(measure):
    found, base = (next(generator(name).generate([use("rare")], 5)) for name in (measure, "base"))
    assert (list(found.proposed), found.ranked) == (list(base.proposed), base.ranked)


def test_a_lemma_scores_as_its_best_form():
    scores, found = generator("base").scores([use()])[0], next(generator("base").generate([use()], 5))
    assert found.proposed == pytest.approx({"buy": max(scores[2:4]), "learn": scores[4]}, abs=1e-5)
    assert found.ranked == [*found.proposed, "unknown"]


def test_nothing_known_gives_no_substitutes():
    assert next(generator("mult").generate([replace(use(target="zzz"), word="zzz")], 5)).proposed == {}


def test_cleaning_a_paraset():
    raw = ["Carried out", "carry out", "not done", "isn't fair", "well-made!", "?!", "performed"]
    assert clean_paraset(raw, "v", English()) == ["carry out", "well-made", "perform"]


def test_english_forms():
    english = English()
    assert english.forms("lie", "v") == {"lie", "lies", "lied", "lay", "lain", "lying"}
    assert english.forms("blorp", "n") == {"blorp", "blorps"}
    assert english.inflect_like("give up", "v", "ran", "run") == "gave up"


def test_a_window_undoes_tokenisation():
    instance = Instance.between("", "bank", "", "one two , it is n't the", "bank", "'s ( old ) door . End")
    assert "|".join(window(instance, 6)) == "two, it isn't the |bank|'s (old) door."


def test_no_slot_sees_its_own_word():
    network = Network(9, 4, 4)
    first, second = network(torch.tensor([[2, 3, 4], [2, 8, 4]]))
    assert [torch.allclose(*pair) for pair in zip(first, second, strict=True)] == [False, True, False]


def test_context2vec_learns_and_resumes(tmp_path, monkeypatch):
    chance, settings = (
        random.Random(0),
        Context2Vec(dim=16, hidden=16, negative=16, batch_tokens=100, learning_rate=0.02, checkpoint_minutes=0),
    )
    sentences = (chance.sample(chance.choice(list(TOPICS.values())), 5) for _ in range(2000))
    write_lines(tmp_path / "parsed", conll_lines([Token(word, 0, "dep") for word in words] for words in sentences))

    def train(name):
        training.train_context2vec(
            [tmp_path / "parsed"], tmp_path / name, settings, checkpoint=tmp_path / "state", precision="fp32"
        )

    train("whole")
    step, calls = training._Learner.step, []

    def failing_once(*arguments):
        calls.append(1)
        if len(calls) == 50:
            raise KeyboardInterrupt
        return step(*arguments)

    monkeypatch.setattr(training._Learner, "step", failing_once)
    with pytest.raises(KeyboardInterrupt):
        train("resumed")
    train("resumed")
    assert len(calls) == 101
    assert np.array_equal(load_vectors(tmp_path / "whole").matrix, load_vectors(tmp_path / "resumed").matrix)
    unknown = Instance(
        "1", "bank", "n", "bank", 0, 4, extra={"tokens": ["loan", "cash", "bank", "debt", "fund"], "place": 2}
    )
    found = next(load_generator(Resources(str(tmp_path / "whole")), "context2vec").generate([unknown], 3))
    assert set(found.proposed) <= set(TOPICS["money"])
