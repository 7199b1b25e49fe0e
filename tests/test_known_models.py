import shutil

import pytest
from safetensors.numpy import load_file, save_file

import paraset
from paraset.encoding.encoder_files import encoder_for
from paraset.retrieval import known_models
from paraset.retrieval.hub import shown_name
from paraset.retrieval.known_models import known_model, weights_digest

ROBERTA = "FacebookAI/roberta-base"


@pytest.mark.parametrize(
    ("name", "known"),
    [
        (f"{ROBERTA}@e2da8e2f811d1448a5b465c236feacd80ffbac7b", ROBERTA),
        ("facebookai/RoBERTa-base", ROBERTA),
        ("roberta-base@refs/pr/1", ROBERTA),
        ("xlm-roberta-base", "FacebookAI/xlm-roberta-base"),
    ],
)
def test_every_spelling_of_a_model_gets_its_encoder(name, known):
    assert known_model(name) == known
    assert encoder_for(name, "auto") is encoder_for(known, "auto") is not None


@pytest.mark.parametrize("name", ["someone/roberta-base", "roberta-base-squad2", "roberta-large@main", ""])
def test_another_model_gets_no_encoder(name):
    assert encoder_for(name, "auto") is None


def test_a_folder_is_known_by_its_weights(model, tmp_path, monkeypatch):
    folder = shutil.copytree(model, tmp_path / "roberta-base")
    assert known_model(str(folder)) is None
    monkeypatch.setitem(known_models.MODEL_OF_DIGEST, weights_digest(folder), ROBERTA)
    file = folder / "model.safetensors"
    weights = {f"renamed.{name}": array for name, array in load_file(file).items()}
    save_file(weights, file)
    assert encoder_for(str(folder), "auto") is encoder_for(ROBERTA, "auto")
    weights["renamed.bert.encoder.layer.2.attention.self.query.weight"] += 1e-5
    save_file(weights, file)
    assert known_model(str(folder)) is None
    file.write_text("damaged")
    assert known_model(str(folder)) is None


def test_an_english_model_is_called_so_in_any_spelling():
    assert "knows only English" in str(paraset.Paraset("roberta-base@main", language="de").choice_notes())


def test_a_folder_in_the_hubs_cache_is_shown_by_its_models_name():
    assert shown_name(f"/cache/models--FacebookAI--roberta-base/snapshots/{'e' * 40}") == "FacebookAI/roberta-base"
    assert shown_name("/models/mine") == "/models/mine"
