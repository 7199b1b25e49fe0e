"""Time and memory as one word's instances grow: `paraset induce` end to end, and clustering alone."""

import argparse
import os
import sys
import tempfile
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path

import numpy as np
from measure import Cost, run

from paraset import Paraset
from paraset.corpus.senseval_xml import read_senseval
from paraset.encoding.readings import write_readings
from paraset.formats.json_lines import write_instances
from paraset.formats.tsv import write_tsv
from paraset.instances import Instance
from paraset.locations import cache_folder
from paraset.retrieval.cache import retrieve
from paraset.retrieval.sources import load_sources
from paraset.settings import DEFAULT_PRESET, PRESETS

CLUSTER = """import sys
from paraset import Paraset
from paraset.formats.json_lines import read_instances
from paraset.encoding.readings import read_readings
Paraset(sys.argv[1]).keys(read_instances(sys.argv[2]), [read_readings(sys.argv[3])])"""
DISTINCT_READINGS = 1000


def show(size: int, task: str, cost: Cost) -> None:
    print(f"{size:>7,} {task}: {cost.seconds:.1f} s, {cost.megabytes:.0f} MB", flush=True)


def end_to_end(uses: list[Instance], folder: Path, model: str, threads: int) -> None:
    """Senseval has 4,146 uses of `line`. Larger sizes repeat them, and the store reads a repeated use only once."""
    table = folder / "uses.tsv"
    command = [sys.executable, "-m", "paraset", "induce", table, "--word", "line", "--model", model]
    command += ["--out", folder / "out"]
    for size in (1_000, 10_000):
        write_tsv(table, ({"text": use.text} for use in islice(cycle(uses), size)))
        show(size, "end to end", run(*command, threads=threads))
        show(size, "--senses 4, from the store", run(*command, "--senses", 4, threads=threads))


def clustering(uses: list[Instance], folder: Path, model: str, threads: int) -> None:
    (readings,) = Paraset(model).read(uses)
    files = folder / "many.jsonl", folder / "many.npz"
    for size in (10_000, 100_000):
        rows = np.arange(size) % len(uses)
        write_instances(files[0], (replace(uses[row], id=str(number)) for number, row in enumerate(rows)))
        write_readings(files[1], readings.take(rows))
        show(size, "clustering", run(sys.executable, "-c", CLUSTER, model, *files, threads=threads))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default=PRESETS[DEFAULT_PRESET][0])
    parser.add_argument("--threads", type=int, default=2)
    options = parser.parse_args()
    nltk_data = retrieve(load_sources()["nltk_data"], cache_folder())
    uses = list(read_senseval(nltk_data / "corpora/senseval/line.pos", errors="replace"))
    np.random.default_rng(0).shuffle(uses)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        # An empty store, beside the parser that is downloaded already.
        spacy_model = retrieve(load_sources()["spacy_model"], cache_folder())
        (folder / spacy_model.name).symlink_to(spacy_model)
        os.environ["PARASET_CACHE"] = name
        end_to_end(uses, folder, options.model, options.threads)
        clustering(uses[:DISTINCT_READINGS], folder, options.model, options.threads)


if __name__ == "__main__":
    main()
