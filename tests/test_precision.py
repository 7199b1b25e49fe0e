import os
import subprocess
import sys
from contextlib import contextmanager
from types import SimpleNamespace

import pytest
import torch
from tiny import write_masked_model

from paraset.encoding import device as device_module
from paraset.encoding.attention import attend
from paraset.encoding.device import choose_dtype, choose_precision
from paraset.encoding.int8 import Int8Linear, QuickGelu
from paraset.encoding.int8_layer import Int8Layer
from paraset.encoding.layers import Layer
from paraset.encoding.model import MaskedModel
from paraset.encoding.window import Window
from paraset.errors import ParasetError

CPU = torch.device("cpu")
on_x86 = pytest.mark.skipif(not torch.cpu.get_capabilities().get("avx2"), reason="int8 needs AVX2")


def have(monkeypatch, *features):
    monkeypatch.setattr(torch.cpu, "get_capabilities", lambda: dict.fromkeys(features, True))
    monkeypatch.setattr(device_module, "int8_products_work", lambda: True)


def relative_errors(found, expected):
    return (found - expected).norm(dim=-1) / expected.norm(dim=-1)


@pytest.mark.parametrize(
    ("features", "chosen"),
    [(["avx2", "amx_bf16"], "bf16"), (["avx2", "avx512_bf16"], "int8"), (["avx2"], "int8"), (["neon"], "fp32")],
)
def test_auto_follows_the_processor(monkeypatch, features, chosen):
    have(monkeypatch, *features)
    assert choose_precision("auto", CPU) == chosen
    assert choose_precision("fp32", CPU) == "fp32"


@pytest.mark.parametrize(("features", "device"), [(["neon"], "cpu"), (["avx2"], "cuda")])
def test_int8_is_refused_where_it_cannot_run(monkeypatch, features, device):
    have(monkeypatch, *features)
    with pytest.raises(ParasetError, match="int8 needs the device cpu"):
        choose_precision("int8", torch.device(device))


@pytest.mark.parametrize(
    "operations",
    [
        SimpleNamespace(),
        SimpleNamespace(qlinear_prepack=lambda weights: weights),
        SimpleNamespace(qlinear_prepack=lambda *_: None, qlinear_pointwise=lambda *_: torch.zeros(1, 2)),
    ],
    ids=["missing", "other arguments", "wrong product"],
)
def test_auto_falls_back_without_the_private_operations(monkeypatch, operations):
    monkeypatch.setattr(torch.cpu, "get_capabilities", lambda: {"avx2": True})
    monkeypatch.setattr(torch.ops, "onednn", operations)
    assert choose_precision("auto", CPU) == "fp32"
    with pytest.raises(ParasetError, match="int8 operations"):
        choose_precision("int8", CPU)


@on_x86
def test_auto_falls_back_where_torch_cannot_name_the_processors_features(monkeypatch):
    assert choose_precision("int8", CPU) == "int8"
    monkeypatch.delattr(torch.cpu, "get_capabilities")
    assert choose_precision("auto", CPU) == "fp32"


@on_x86
@torch.inference_mode()
def test_a_huge_dimension_or_token_leaves_the_others_their_precision():
    torch.manual_seed(0)
    linear, inputs = torch.nn.Linear(256, 64), torch.randn(2, 20, 256)
    inputs[..., 7] *= 300
    linear.weight[:, 7] /= 300
    layer = Int8Linear(linear.weight, linear.bias, inputs.flatten(0, 1))
    inputs[0, 0] *= 1000
    inputs[0, 1] = 0
    assert relative_errors(layer(inputs), linear(inputs)).max() < 0.03
    assert torch.equal(layer(inputs[1:, :3]), layer(inputs)[1:, :3])


@on_x86
def test_sums_do_not_overflow_on_plain_avx2():
    program = """
import torch
from paraset.encoding import int8
int8.has_int8_dot_product = lambda: False
# Every pattern of signs among four neighbours.
signs = torch.cartesian_prod(*[torch.tensor([-1.0, 0.0, 1.0])] * 4).repeat(1, 16)
inputs = torch.ones(4, 64)
print(float((int8.Int8Linear(signs, None, torch.cat([inputs, -inputs]))(inputs) - signs.sum(1)).abs().max()))
"""
    environment = os.environ | {"ONEDNN_MAX_CPU_ISA": "AVX2"}
    printed = subprocess.run([sys.executable, "-c", program], env=environment, capture_output=True, check=True).stdout
    assert float(printed) < 0.01 * 64


@on_x86
@pytest.mark.parametrize("kind", ["wordpiece", "bpe", "sentencepiece", "relative"])
def test_int8_changes_a_model_less_than_another_word_in_the_sentence_does(tmp_path, kind):
    def logits(model, last_word):
        rows = model.rows([Window("she sat on the ", "bank", f" of a {last_word}")], aside=" (or even {})")
        return next(model.run(rows))[1].logits

    folder = write_masked_model(tmp_path, kind)
    exact, rounded = MaskedModel(folder, precision="fp32"), MaskedModel(folder, precision="int8")
    expected = logits(exact, "stream")
    by_word = relative_errors(logits(exact, "loan"), expected).max()
    assert 0 < relative_errors(logits(rounded, "stream"), expected).max() < by_word / 2
    assert rounded.takes_branches == exact.takes_branches


def test_the_quick_gelu_is_near_the_true_one():
    inputs = torch.linspace(-30, 30, 6001)
    expected = torch.nn.functional.gelu(inputs)
    torch.testing.assert_close(QuickGelu()(inputs.clone()), expected, atol=1e-3, rtol=1e-4)


@pytest.mark.parametrize(("tokens", "masks"), [(1, 1), (5, 1), (16, 16), (37, 37)])
def test_the_compiled_attention_is_that_of_torch(tokens, masks):
    torch.manual_seed(0)
    queries, keys, values = 3 * torch.randn(3, 2, tokens, 64)
    seen = torch.rand(2, masks, tokens) < 0.7
    seen[..., 0] = True
    heads = (one.unflatten(2, (2, -1)).transpose(1, 2) for one in (queries, keys, values))
    expected = torch.nn.functional.scaled_dot_product_attention(*heads, seen[:, None]).transpose(1, 2).flatten(2)
    found = attend(queries.numpy(), keys.numpy(), values.numpy(), seen.numpy(), 2)
    torch.testing.assert_close(torch.from_numpy(found), expected, atol=2e-4, rtol=0)


@on_x86
@torch.inference_mode()
def test_the_compiled_steps_give_what_the_layers_own_modules_give(tmp_path):
    module = MaskedModel(write_masked_model(tmp_path, "bpe"), precision="int8").network.base_model.encoder.layer[0]
    torch.manual_seed(0)
    mixed, states = torch.randn(2, 7, 100, 32)
    expected = Layer(module).finish(mixed, states)
    assert relative_errors(Int8Layer(module).finish(mixed, states), expected).max() < 0.01


def test_what_is_not_run_in_int8_still_takes_bf16(monkeypatch):
    have(monkeypatch, "avx2", "avx512_bf16")
    assert (choose_dtype("auto", CPU), choose_dtype("int8", CPU)) == (torch.bfloat16, torch.float32)


def test_bf16_is_asked_of_the_chosen_gpu(monkeypatch):
    current = [0]

    @contextmanager
    def select(device):
        current[0] = device.index
        yield
        current[0] = 0

    monkeypatch.setattr(torch.cuda, "device", select)
    monkeypatch.setattr(torch.cuda, "is_bf16_supported", lambda including_emulation: current[0] == 1)
    assert [choose_precision("auto", torch.device(name)) for name in ("cuda:0", "cuda:1")] == ["fp32", "bf16"]
