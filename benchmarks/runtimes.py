"""Paraset's encoder beside ONNX Runtime and OpenVINO, on the same batches and threads.

They are no dependencies of Paraset: `pip install onnx onnxruntime openvino`.
"""

import argparse
import tempfile
import time
from pathlib import Path

import numpy as np
import onnxruntime
import openvino
import torch
from onnxruntime.quantization import quantize_dynamic

from paraset.encoding.batching import CPU_TOKENS
from paraset.encoding.loading import load_masked_model
from paraset.encoding.model import MaskedModel
from paraset.encoding.window import window
from paraset.formats.json_lines import read_instances
from paraset.formats.vectors import unit
from paraset.language.english import English
from paraset.settings import DEFAULT_PRESET, PRESETS, Reading


class Encoder(torch.nn.Module):
    def __init__(self, network):
        super().__init__()
        self.network = network.base_model

    def forward(self, ids, mask):
        # Not through __call__, where Paraset's hook would keep only the places that are read.
        return self.network.forward(input_ids=ids, attention_mask=mask).last_hidden_state


def batches_of(model, instances):
    """Token ids and masks, sorted by length as Paraset sorts them."""
    rows = model.rows([window(use, Reading.window) for use in instances], aside=English.aside)
    waiting = sorted((row.ids for row in rows), key=len, reverse=True)
    while waiting:
        size = CPU_TOKENS // len(waiting[0])
        padded = model.tokenizer.pad({"input_ids": waiting[:size]}, return_tensors="np")
        waiting = waiting[size:]
        yield {"ids": padded["input_ids"], "mask": padded["attention_mask"]}


def in_torch(network):
    encoder = Encoder(network)
    return lambda batch: encoder(torch.from_numpy(batch["ids"]), torch.from_numpy(batch["mask"])).float().numpy()


def in_onnx_runtime(path, threads):
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    session = onnxruntime.InferenceSession(path, options)
    return lambda batch: session.run(None, batch)[0]


def in_openvino(path, threads):
    compiled = openvino.Core().compile_model(path, "CPU", {"INFERENCE_NUM_THREADS": threads})
    return lambda batch: compiled(batch)[0]


def runtimes(name, example, folder, threads):
    """Each runtime's name, and its function from a batch to the last hidden states. The first is the reference."""
    network, _ = load_masked_model(name, torch.float32, torch.device("cpu"))
    yield "torch, fp32", in_torch(network)
    for precision in ("bf16", "int8"):
        yield f"Paraset, {precision}", in_torch(MaskedModel(name, precision=precision).network)
    exact, rounded = folder / "fp32.onnx", folder / "int8.onnx"
    axes = {key: {0: "rows", 1: "tokens"} for key in example}
    inputs = tuple(map(torch.from_numpy, example.values()))
    torch.onnx.export(Encoder(network).eval(), inputs, exact, input_names=[*example], dynamic_axes=axes, dynamo=False)
    quantize_dynamic(exact, rounded, per_channel=True)
    yield "ONNX Runtime, fp32", in_onnx_runtime(exact, threads)
    yield "ONNX Runtime, int8", in_onnx_runtime(rounded, threads)
    yield "OpenVINO, its own choice", in_openvino(exact, threads)
    yield "OpenVINO, int8", in_openvino(rounded, threads)


@torch.no_grad()
def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dataset", type=Path, help="a dataset's results, such as results/starter")
    parser.add_argument("--model", default=PRESETS[DEFAULT_PRESET][0])
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--timed", type=int, default=160, help="instances")
    options = parser.parse_args()
    torch.set_num_threads(options.threads)
    instances = read_instances(*sorted(options.dataset.glob("instances/*.jsonl")))
    timed = instances[:: max(1, len(instances) // options.timed)][: options.timed]
    batches = list(batches_of(MaskedModel(options.model, precision="fp32"), timed))
    reference = None
    with tempfile.TemporaryDirectory() as folder:
        for name, run in runtimes(options.model, batches[0], Path(folder), options.threads):
            run(batches[0])
            began = time.perf_counter()
            states = unit(np.vstack([run(batch)[batch["mask"] > 0] for batch in batches]))
            seconds = time.perf_counter() - began
            reference = reference or (seconds, states)
            distance = 1 - (states * reference[1]).sum(1).mean()
            print(f"{name}: {reference[0] / seconds:.2f} times as fast, cosine distance {distance:.4f}", flush=True)


if __name__ == "__main__":
    main()
