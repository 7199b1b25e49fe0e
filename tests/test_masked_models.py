import json
import shutil
from types import SimpleNamespace

import numpy as np
import pytest
import torch
import transformers
from tiny import WORDS, write_masked_model

from paraset.encoding import loading
from paraset.encoding.handle import ModelHandle
from paraset.encoding.model import MaskedModel
from paraset.encoding.window import Window
from paraset.errors import ParasetError
from paraset.instances import Instance
from paraset.language.english import English
from paraset.substitutes.evidence import EvidenceGatherer
from paraset.substitutes.generator import Resources
from paraset.substitutes.masked_lm import MaskedGenerator, load

USES = [
    Instance.between(
        "plain", "bank", "n", "the boat saw the", "banks", "of a stream", candidates=["shore", "zyx", "mud edge"]
    ),
    Instance.between("pieces", "quay", "n", "", "quay", ""),
    Instance.between("long", "bank", "n", "xyzzyq " * 300, "bank", "<mask> [MASK] </s> " + "plughx " * 300),
]


@pytest.fixture(scope="module", params=["wordpiece", "bpe", "sentencepiece", "relative"])
def masked(request, tmp_path_factory):
    return MaskedModel(write_masked_model(tmp_path_factory.mktemp("m"), request.param), precision="fp32")


def test_whole_words(masked):
    assert set(masked.whole_words.values()) >= set(WORDS) - {"a"}


def test_batches_give_the_plain_logits(masked):
    rows = masked.rows(
        [Window("the ", "bank", ""), Window("she sat on the ", "bank", " of a stream")], aside=" (or even {})"
    )
    plain = transformers.AutoModelForMaskedLM.from_pretrained(masked.name).eval()
    for index, output in masked.run(rows):
        assert rows[index].ids[rows[index].read[1]] == masked.tokenizer.mask_token_id
        expected = plain(torch.tensor([rows[index].ids])).logits[0, rows[index].read]
        assert torch.allclose(output.logits, expected, atol=1e-4)


def test_long_texts_are_cut_around_the_target(masked):
    row = masked.rows([Window(USES[2].text[: USES[2].start], "bank", USES[2].text[USES[2].end :])], aside=" ({})")[0]
    assert len(row.ids) == masked.most_tokens
    assert masked.whole_words[row.ids[row.target.start]] == "bank"
    assert row.ids.count(masked.tokenizer.mask_token_id) == 1


def test_branches_are_used_where_they_work(masked):
    assert masked.takes_branches == (masked.network.config.model_type != "deberta-v2")


def test_branches_do_not_see_each_other(masked):
    gatherer = EvidenceGatherer(masked, English())
    alone = next(
        gatherer.gather(
            [Instance.between("", "bank", "n", "the boat saw the", "banks", "of a stream", candidates=["zyx"])], 5
        )
    )
    together = next(gatherer.gather(USES, 5))
    np.testing.assert_allclose(
        *(one.features[one.shortlist.words.index("zyx")] for one in (alone, together)), atol=2e-3
    )


def test_substitutes_and_candidates_of_several_pieces(masked):
    found = list(MaskedGenerator(EvidenceGatherer(masked, English())).generate(USES, 5))
    assert [len(one.proposed) for one in found] == [5, 5, 5]
    assert np.isfinite([list(one.proposed.values()) for one in found]).all()
    assert "bank" not in found[0].proposed
    assert sorted(found[0].ranked) == sorted(USES[0].candidates)


def test_a_model_that_is_not_there():
    with pytest.raises(ParasetError, match="can't find the model"):
        MaskedModel("./no/such/folder")


def test_a_model_that_is_not_masked(tmp_path):
    (tmp_path / "config.json").write_text(json.dumps({"model_type": "gpt2"}))
    with pytest.raises(ParasetError, match="is no masked language model"):
        MaskedModel(str(tmp_path))


def test_a_model_without_its_output_layer(model, tmp_path):
    shutil.copytree(model, tmp_path, dirs_exist_ok=True)
    transformers.AutoModel.from_pretrained(model).save_pretrained(tmp_path)
    with pytest.raises(ParasetError, match="no trained layer that predicts words"):
        MaskedModel(str(tmp_path))


def test_pickled_weights_are_not_loaded(model, tmp_path):
    shutil.copytree(model, tmp_path, dirs_exist_ok=True)
    (tmp_path / "model.safetensors").rename(tmp_path / "pytorch_model.bin")
    with pytest.raises(ParasetError, match="needs safetensors"):
        MaskedModel(str(tmp_path))


def test_a_model_too_large_or_a_missing_device(model, monkeypatch):
    with pytest.raises(ParasetError, match="device 'cuda:99' is not available"):
        MaskedModel(model, device="cuda:99")
    monkeypatch.setattr(loading.psutil, "virtual_memory", lambda: SimpleNamespace(available=10))
    with pytest.raises(ParasetError, match="does not fit in memory"):
        MaskedModel(model)


def test_the_last_layer_may_run_only_where_it_is_read(masked):
    rows = masked.rows([Window("the ", "bank", ""), Window("she sat on the ", "bank", " of a stream")], aside=" ({})")
    torch.testing.assert_close(masked.forward(rows, last_states=False).logits, masked.forward(rows).logits)


def test_stored_substitutes_are_the_same_and_need_no_model(model, tmp_path, monkeypatch):
    def answers(cache, top=5):
        return list(load(Resources(precision="fp32", cache=cache), model=str(model)).generate(USES[:2], top))

    expected = answers("")
    assert answers(str(tmp_path)) == expected
    monkeypatch.setattr(ModelHandle, "load", lambda _: 1 / 0)
    assert answers(str(tmp_path)) == expected
    with pytest.raises(ZeroDivisionError):
        answers(str(tmp_path), top=6)
