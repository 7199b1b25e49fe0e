"""The encoder: its pass, its training, its file, and the inventories that name it."""

import json
import random
import shutil
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
import torch
from tiny import TOPICS, sentence, training_words, write_masked_model

import paraset
from paraset.encoding.branch import Branch
from paraset.encoding.encoder import Encoder
from paraset.encoding.encoder_files import SHIPPED_FOR_MODEL, encoder_for, file_of
from paraset.encoding.model import MaskedModel
from paraset.encoding.passages import definition_passage, passage
from paraset.encoding.passes import PatternPass, choose_pass
from paraset.encoding.sentence_pass import SentencePass
from paraset.encoding.surroundings import branch_layers, read_surroundings
from paraset.encoding.vector_pass import VectorPass
from paraset.encoding.window import Window
from paraset.errors import ParasetError
from paraset.instances import Instance
from paraset.language.english import English
from paraset.settings import EncoderTraining, Reading
from paraset.spaces import without_substitutes
from paraset.training import encoder_training
from paraset.training.batches import stored_words
from paraset.training.stored_surroundings import store_surroundings

SETTINGS = EncoderTraining(steps=60, check_steps=20, batch_texts=60, learning_rate=0.02, checkpoint_minutes=0)
QUICK = {"precision": "fp32", "collocates": "none", "language": "en"}


@pytest.fixture(scope="module")
def train(model, tmp_path_factory):
    network = MaskedModel(model, precision="fp32")
    folder = tmp_path_factory.mktemp("training") / "stored"
    store_surroundings(network, training_words(), folder)
    words = stored_words(training_words(), folder)
    return lambda settings=SETTINGS, checkpoint=None: encoder_training.train_encoder(
        network, words, settings, checkpoint
    )


@pytest.fixture(scope="module")
def encoder(train):
    return train()


@pytest.mark.parametrize("kind", ["wordpiece", "bpe", "sentencepiece", "relative"])
def test_an_untrained_branch_gives_the_models_own_state(tmp_path, kind):
    model = MaskedModel(write_masked_model(tmp_path, kind), precision="fp32")
    rows = model.rows([Window("she sat on the ", "bank", " near a boat"), Window("a ", "boat", "")])
    expected = {
        index: output.states[branch_layers(model).stop][rows[index].target.start] for index, output in model.run(rows)
    }
    ((indices, found),) = read_surroundings(model, rows, lambda found: found)
    torch.testing.assert_close(
        Branch(model).states_in(found), torch.stack([expected[row] for row in indices]), atol=1e-4, rtol=0
    )
    long = Window("the boat " * 100, "bank", " of the boat" * 100)
    ((_, vector),) = VectorPass(model, None).read([long])
    assert np.linalg.norm(vector) == pytest.approx(1, abs=0.01)


def test_the_words_of_a_sentence_share_its_passage():
    text = "It rained. Then " + " ".join(f"word{number}" for number in range(30)) + ". Then it stopped."
    uses = [
        Instance("", word, "", text, text.index(word), text.index(word) + len(word)) for word in ("word3", "word21")
    ]
    assert {"".join(passage(use, 22)) for use in uses} == {text[11:-17]}


def test_a_definition_is_a_use_of_its_headword():
    assert definition_passage("bank", "land by a river", ["Bank", "slope"]) == ("", "bank", ": slope; land by a river")
    assert definition_passage("board", "aboard", expression="on board") == ("on ", "board", ": aboard")


def test_training_helps_on_words_that_it_did_not_see(train, encoder):
    untrained = train(replace(SETTINGS, steps=1, learning_rate=1e-9))
    assert encoder.provenance.unseen_scores["auc"] > untrained.provenance.unseen_scores["auc"] + 0.05
    assert list(encoder.provenance.data.values()) == ["CC BY 4.0"]


def test_an_interrupted_training_resumes_to_the_same_weights(train, encoder, tmp_path, monkeypatch):
    take_step = encoder_training._Training.take_step
    taken = []

    def stop_once(training, step):
        taken.append(step)
        if len(taken) == 15:
            raise KeyboardInterrupt
        take_step(training, step)

    monkeypatch.setattr(encoder_training._Training, "take_step", stop_once)
    with pytest.raises(KeyboardInterrupt):
        train(checkpoint=tmp_path / "checkpoint.npz")
    assert train(checkpoint=tmp_path / "checkpoint.npz").digest == encoder.digest
    assert taken[14:16] == [15, 15]


def test_an_inventory_names_its_encoder_and_notices_another(model, encoder, sentences, tmp_path):
    encoder.save(tmp_path / "own")
    result = paraset.induce(sentences, "bank", model=model, settings={"senses.head": str(tmp_path / "own")}, **QUICK)
    result.save(tmp_path / "out")
    stored = json.loads((tmp_path / "out/inventory.json").read_bytes())
    assert (stored["version"], stored["encoder"], stored["head"]) == (3, str(tmp_path / "own"), None)
    shutil.move(tmp_path / "own", tmp_path / "moved")
    with pytest.raises(ParasetError, match="say where it is now with --encoder"):
        paraset.tag(sentences, tmp_path / "out", **QUICK)
    tagged = paraset.tag(sentences, tmp_path / "out", encoder=tmp_path / "moved", **QUICK)
    assert [one.subsense.id for one in tagged.uses] == [one.subsense.id for one in result.uses]
    replace(encoder, weights=encoder.weights | {"mean": 0 * encoder.weights["mean"]}).save(tmp_path / "own")
    with pytest.raises(ParasetError, match="not the encoder that made the inventory"):
        paraset.tag(sentences, tmp_path / "out", **QUICK)


def test_an_encoder_of_another_model_or_a_damaged_one_is_refused(model, sentences, tmp_path):
    shipped = str(file_of(SHIPPED_FOR_MODEL["FacebookAI/roberta-base"]))
    with pytest.raises(ParasetError, match="was trained for FacebookAI/roberta-base"):
        paraset.induce(sentences, "bank", model=model, settings={"senses.head": shipped}, **QUICK)
    with pytest.raises(ParasetError, match="was trained for FacebookAI/roberta-base"):
        encoder_for("xlm-roberta-base", shipped)
    (tmp_path / "junk").write_bytes(b"junk")
    with pytest.raises(ParasetError, match="not an encoder"):
        encoder_for(model, str(tmp_path / "junk"))


@pytest.mark.parametrize(("model_name", "name"), SHIPPED_FOR_MODEL.items())
def test_a_shipped_encoder_is_small_and_names_its_data(model_name, name):
    provenance = Encoder.load(file_of(name)).provenance
    assert file_of(name).stat().st_size < 10e6
    assert provenance.model == model_name
    assert provenance.data
    assert not any("NC" in licence or "commercial" in licence for licence in provenance.data.values())


@pytest.mark.parametrize("kind", ["wordpiece", "bpe", "sentencepiece"])
def test_one_pass_gives_each_word_of_a_sentence_what_it_gets_alone(tmp_path, kind):
    model = MaskedModel(write_masked_model(tmp_path, kind), precision="fp32")
    weights = {name: array.numpy() for name, array in Branch(model).state_dict().items()}
    untrained = Encoder(weights, None, None)
    words = ["she", "sat", "on", "the", "bank", "near", "a", "quay", "of", "mud"]
    passages = [Window(" ".join([*words[:at], ""]), words[at], " ".join(["", *words[at + 1 :]])) for at in (4, 7, 9)]
    reading = choose_pass(model, English(), Reading(), untrained)
    together = dict(reading.read(passages))
    vectors = dict(VectorPass(model, untrained).read(passages))
    for index, text in enumerate(passages):
        ((_, alone),) = reading.read([text])
        np.testing.assert_allclose(together[index].logits, alone.logits, atol=1e-4)
        np.testing.assert_allclose(together[index].vector, vectors[index], atol=2e-3)
    assert together[1].pieces > 1
    assert not np.allclose(together[0].logits, together[2].logits, atol=1e-4)


def test_each_sentence_is_read_once_and_the_pattern_only_for_labels(model, encoder, tmp_path, monkeypatch):
    encoder.save(tmp_path / "own")
    generator = random.Random(0)
    texts = list({sentence(generator, topic, "bank") for topic in TOPICS for _ in range(150)})
    counts = Counter()
    for kind in (SentencePass, PatternPass, VectorPass):

        def counted(self, windows, read=kind.read):
            counts[type(self)] += sum(not text.right.startswith(":") for text in windows)
            return read(self, windows)

        monkeypatch.setattr(kind, "read", counted)
    settings = {"senses.head": str(tmp_path / "own"), "senses.subsense_probability": 0.01, "reading.pattern_uses": 50}
    core = paraset.Paraset(model, precision="fp32", language="en", settings=settings, cache=tmp_path, glosses=False)
    result = core.induce(texts, "bank", senses=2, collocates="none")
    assert all(sense.label for sense in result.inventory.entries["bank"].senses)
    core.word_reader(without_substitutes(core.space)).vectors([one.use for one in result.uses])
    assert (counts[SentencePass], counts[VectorPass]) == (len(texts), 0)
    assert 0 < counts[PatternPass] < len(texts) / 2


def test_a_word_is_read_by_its_own_frequency_and_tagged_as_it_was_read(model, encoder, tmp_path):
    encoder.save(tmp_path / "own")
    generator = random.Random(0)
    texts = [sentence(generator, topic, word) for word in ["bank", "deposit", "bank"] * 8 for topic in TOPICS]
    settings = {"senses.head": str(tmp_path / "own"), "reading.pattern_uses": 20}
    core = paraset.Paraset(model, precision="fp32", language="en", settings=settings)
    both = core.induce(texts, ["bank", "deposit"], collocates="none")
    both.inventory.save(tmp_path / "inventory.json")
    assert [both.inventory.entries[word].in_sentences for word in ("bank", "deposit")] == [True, False]
    vectors = {one.use.text: one.vector for one in both.uses}
    tagged = core.tag(texts[:6], tmp_path / "inventory.json", collocates="none")
    for one in (*tagged.uses, *core.induce(texts, "deposit", collocates="none").uses):
        np.testing.assert_allclose(one.vector, vectors[one.use.text], atol=1e-6)
