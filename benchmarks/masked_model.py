"""Paraset's reading beside plain `transformers`, and beside its arithmetic's limit, in processor time."""

import argparse
import time
import timeit
from functools import partial
from pathlib import Path
from typing import get_args

import torch
from transformers import AutoModelForMaskedLM

from paraset import Paraset
from paraset.encoding.encoder_files import encoder_for
from paraset.encoding.model import MaskedModel
from paraset.encoding.onednn import Int8Matrix
from paraset.encoding.passages import passage
from paraset.encoding.passes import choose_pass
from paraset.encoding.surroundings import branch_layers
from paraset.encoding.vector_pass import VectorPass
from paraset.encoding.window import window
from paraset.evaluation.scoring.wsi import wsi_statistics
from paraset.formats.json_lines import read_instances
from paraset.formats.truth import read_truth
from paraset.language.english import English
from paraset.retrieval.hub import fetch_model
from paraset.settings import DEFAULT_PRESET, PRESETS, Precision, Reading


@torch.inference_mode()
def plain_seconds(name: str, tokenizer, instances) -> float:
    """Times plain transformers: fp32, unsorted batches of 32, and the output layer at every token."""
    network = AutoModelForMaskedLM.from_pretrained(fetch_model(name)).eval()
    aside = English.aside.format(tokenizer.mask_token)
    texts = [
        left + target + aside + right for left, target, right in (window(use, Reading.window) for use in instances)
    ]
    began = time.process_time()
    for first in range(0, len(texts), 32):
        network(**tokenizer(texts[first : first + 32], padding=True, return_tensors="pt"))
    return time.process_time() - began


def seconds_of(work, items) -> float:
    """After a few items, which wait for kernels to be compiled."""
    list(work(items[:8]))
    began = time.process_time()
    list(work(items))
    return time.process_time() - began


@torch.inference_mode()
def limit_seconds(model: MaskedModel, tokens: int, layers: int) -> float:
    """What the layers' matrix products alone would take, at the rate of one large product in the model's precision."""
    config = model.network.config
    weights = torch.randn(config.intermediate_size, config.hidden_size)
    inputs = torch.randn(1024, config.hidden_size)
    if model.precision == "int8":
        product = partial(Int8Matrix(weights.round(), torch.ones(len(weights))).apply, inputs.abs().to(torch.uint8))
    else:
        product = partial(torch.matmul, inputs.to(model.network.dtype), weights.T.to(model.network.dtype))
    seconds = min(timeit.repeat(product, timer=time.process_time, number=4, repeat=5)) / 4
    rate = 2 * len(inputs) * weights.numel() / seconds
    of_a_token = 2 * layers * (4 * config.hidden_size**2 + 2 * weights.numel())
    print(f"{layers} layers: {of_a_token / 1e6:.0f}M operations a token, at {rate / 1e9:.0f}G a second")
    return tokens * of_a_token / rate


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dataset", type=Path, help="a development dataset's results, such as results/semcor-dev")
    parser.add_argument("--model", default=PRESETS[DEFAULT_PRESET][0])
    parser.add_argument("--precision", choices=get_args(Precision), default="auto")
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--timed", type=int, default=320, help="instances")
    parser.add_argument(
        "--quality", action="store_true", help="also score the whole dataset in this precision and in fp32"
    )
    options = parser.parse_args()
    torch.set_num_threads(options.threads)
    instances = read_instances(*sorted(options.dataset.glob("instances/*.jsonl")))
    timed = instances[:: max(1, len(instances) // options.timed)][: options.timed]
    model = MaskedModel(options.model, precision=options.precision)
    encoder = encoder_for(options.model, "auto")
    passages = [passage(use, Reading.window) for use in timed]
    windows = [window(use, Reading.substitute_window) for use in timed]
    depth = model.network.config.num_hidden_layers
    ways = {
        "vectors": (VectorPass(model, encoder), passages, "", branch_layers(model).stop - 1),
        "vectors and substitutes": (choose_pass(model, English(), Reading(), encoder), passages, "", depth - 1),
        "substitutes in the pattern": (choose_pass(model, English(), Reading()), windows, English.aside, depth),
    }
    plain = plain_seconds(options.model, model.tokenizer, timed)
    for name, (reader, texts, aside, layers) in ways.items():
        seconds = seconds_of(reader.read, texts)
        limit = limit_seconds(model, sum(len(row.ids) for row in model.rows(texts, aside=aside)), layers)
        rate = f"{len(timed) / seconds:.1f} uses a second in {model.precision}, {limit / seconds:.0%} of the limit"
        print(f"{name}: {rate}, {plain / seconds:.1f} times plain transformers", flush=True)
    for precision in (model.precision, "fp32") if options.quality else ():
        key = Paraset(options.model, precision=precision).keys(instances).subsenses
        score = wsi_statistics(key, read_truth(options.dataset / "truth.json").senses).scores()["uavg"]
        print(f"UAVG in {precision}: {score:.4f}", flush=True)


if __name__ == "__main__":
    main()
