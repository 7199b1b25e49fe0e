"""Paraset's reading beside plain `transformers`, on the same sentences, model and threads."""

import argparse
import time
from pathlib import Path
from statistics import fmean, stdev
from typing import get_args

import torch
from transformers import AutoModelForMaskedLM

from paraset.encoding.lemmas import Lemmatiser
from paraset.encoding.model import MaskedModel
from paraset.encoding.passes import choose_pass
from paraset.encoding.window import window
from paraset.evaluation.scoring.wsi import wsi_statistics
from paraset.formats.json_lines import read_instances
from paraset.formats.truth import read_truth
from paraset.language.english import English
from paraset.retrieval.hub import fetch_model
from paraset.senses.head import head_for
from paraset.senses.induction import induce_keys
from paraset.settings import DEFAULT_PRESET, PRESETS, Precision, Reading, Senses

SEEDS = 20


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


def read_anew(model, instances):
    """Reads the instances without the store."""
    windows = [window(use, Reading.window) for use in instances]
    found = dict(choose_pass(model, English(), Reading()).read(windows))
    return Lemmatiser(English(), Reading()).readings(instances, (found[row] for row in range(len(instances))))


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
    read_anew(model, timed[:8])
    began = time.perf_counter()
    read_anew(model, timed)
    seconds = time.perf_counter() - began
    ratio = plain_seconds(options.model, model.tokenizer, timed) / seconds
    print(
        f"{len(timed) / seconds:.1f} instances a second in {model.precision}: {ratio:.1f} times plain transformers",
        flush=True,
    )
    for precision in (model.precision, "fp32") if options.quality else ():
        readings = read_anew(MaskedModel(options.model, precision=precision), instances)
        gold = read_truth(options.dataset / "truth.json").senses
        # The clustering's seed moves the score by more than the precision does.
        head = head_for(options.model, Senses())
        keys = (induce_keys(instances, [readings], Senses(seed=seed), head).subsenses for seed in range(SEEDS))
        scores = [wsi_statistics(key, gold).scores()["uavg"] for key in keys]
        print(f"UAVG in {precision}: {fmean(scores):.4f}, standard deviation {stdev(scores):.4f}", flush=True)


if __name__ == "__main__":
    main()
