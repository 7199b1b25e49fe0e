"""Paraset's reading beside plain `transformers`, on the same sentences, model and threads."""

import argparse
import time
from pathlib import Path
from typing import get_args

import torch
from transformers import AutoModelForMaskedLM

from paraset import Paraset
from paraset.encoding.encoder_files import encoder_for
from paraset.encoding.model import MaskedModel
from paraset.encoding.passages import passage
from paraset.encoding.passes import choose_pass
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
    began = time.perf_counter()
    for first in range(0, len(texts), 32):
        network(**tokenizer(texts[first : first + 32], padding=True, return_tensors="pt"))
    return time.perf_counter() - began


def seconds_of(work, items) -> float:
    """After a few items, which wait for kernels to be compiled."""
    list(work(items[:8]))
    began = time.perf_counter()
    list(work(items))
    return time.perf_counter() - began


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
    substitutes = seconds_of(
        choose_pass(model, English(), Reading()).read, [window(use, Reading.substitute_window) for use in timed]
    )
    vectors = seconds_of(
        VectorPass(model, encoder_for(options.model, "auto")).read, [passage(use, Reading.window) for use in timed]
    )
    whole = seconds_of(choose_pass(model, English(), Reading()).read, [window(use, Reading.window) for use in timed])
    plain = plain_seconds(options.model, model.tokenizer, timed)
    ways = {"vectors": vectors, "vectors and substitutes": vectors + substitutes, "as for an inventory 2": whole}
    for name, seconds in ways.items():
        rate = f"{len(timed) / seconds:.1f} uses a second in {model.precision}"
        print(f"{name}: {rate}, {plain / seconds:.1f} times plain transformers", flush=True)
    for precision in (model.precision, "fp32") if options.quality else ():
        key = Paraset(options.model, precision=precision).keys(instances).subsenses
        score = wsi_statistics(key, read_truth(options.dataset / "truth.json").senses).scores()["uavg"]
        print(f"UAVG in {precision}: {score:.4f}", flush=True)


if __name__ == "__main__":
    main()
