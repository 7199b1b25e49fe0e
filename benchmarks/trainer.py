"""`paraset train` beside gensim and, if given, word2vecf, as whole processes on the same pairs."""

import argparse
import shutil
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import numpy as np
from measure import run

from paraset.evaluation.scoring.lexsub import lexsub_statistics
from paraset.formats.json_lines import read_instances
from paraset.formats.truth import read_truth
from paraset.formats.vectors import load_vectors
from paraset.language.english import English
from paraset.papers.melamud.kernel import BLOCK, train_blocks
from paraset.papers.melamud.measures import EmbeddingGenerator
from paraset.simd import aligned_zeros, compiled, fma, splat, total

DIM, NEGATIVE, MIN_COUNT = 600, 15, 5
# gensim has no pairs: it reads each line as a sentence of two words, and so trains it in both directions.
GENSIM = f"""import sys; from gensim.models import Word2Vec
pairs, out, threads, epochs, dim = sys.argv[1:]
model = Word2Vec(corpus_file=pairs, sg=1, vector_size=int(dim), negative={NEGATIVE}, min_count={MIN_COUNT},
                 window=1, sample=0, workers=int(threads), epochs=int(epochs))
model.wv.save_word2vec_format(out, binary=True)"""


@compiled
def _multiply_in_registers(rounds: int, seed: float) -> float:
    one = splat(seed)
    a, b, c, d, e, f = splat(0.1), splat(0.2), splat(0.3), splat(0.4), splat(0.5), splat(0.6)
    g, h, i, j, k, m = splat(0.7), splat(0.8), splat(0.9), splat(1.1), splat(1.2), splat(1.3)
    for _ in range(rounds):
        a, b, c, d = fma(a, one, one), fma(b, one, one), fma(c, one, one), fma(d, one, one)
        e, f, g, h = fma(e, one, one), fma(f, one, one), fma(g, one, one), fma(h, one, one)
        i, j, k, m = fma(i, one, one), fma(j, one, one), fma(k, one, one), fma(m, one, one)
    return total(fma(fma(a, b, c), fma(d, e, f), fma(fma(g, h, i), fma(j, k, m), one)))


def gigaflops(flops: float, work) -> float:
    work()
    began = time.perf_counter()
    work()
    return flops / (time.perf_counter() - began) / 1e9


def kernel_share() -> str:
    """Times the kernel beside NumPy and the peak, on one core, with rows drawn by Zipf's law."""
    generator = np.random.default_rng(0)
    rows = 100_000
    width = 608
    count = 500_000
    words, contexts = aligned_zeros(rows * width), aligned_zeros(rows * width)
    words[:] = 1e-3
    pairs = (rows ** generator.random((count, 2))).astype(np.int32) - 1
    negatives = (rows * generator.random((count // BLOCK, NEGATIVE)) ** 4).astype(np.int32)
    ours = gigaflops(
        6 * DIM * (NEGATIVE + 1) * count, lambda: train_blocks(words, contexts, width, pairs, negatives, 0.025)
    )
    square = generator.random((2048, 2048), np.float32)
    from threadpoolctl import threadpool_limits

    with threadpool_limits(1):
        blas = gigaflops(2 * 2048**3, lambda: square @ square)
    peak = gigaflops(12 * 32 * 10**8, lambda: _multiply_in_registers(10**8, 0.5))
    return (
        f"kernel {ours:.0f} GFLOP/s: {ours / blas:.0%} of NumPy's matrix product, {ours / peak:.0%} of the core's peak"
    )


def gap(words, contexts, dataset: Path) -> str:
    instances = read_instances(*dataset.glob("parsed/*.jsonl"))
    gold = read_truth(dataset / "truth.json").substitutes
    found = {
        measure: EmbeddingGenerator(words, contexts, measure, English()).generate(instances, 1)
        for measure in ("base", "mult")
    }
    scores = {
        name: lexsub_statistics({one.id: one.ranked for one in some}, gold, "gap").scores()
        for name, some in found.items()
    }
    return ", GAP " + " ".join(f"{name} {score['gap']:.1f}" for name, score in scores.items())


def write_counts(pairs: Path, folder: Path) -> int:
    """Writes word2vecf's vocabularies, which are not counted in its time, and gives the number of pairs."""
    sides = Counter(), Counter()
    with open(pairs, "rb") as file:
        for line in file:
            word, context = line.split()
            sides[0][word] += 1
            sides[1][context] += 1
    for name, counts in zip(("wv", "cv"), sides, strict=True):
        (folder / name).write_bytes(b"".join(b"%s %d\n" % entry for entry in counts.items() if entry[1] >= MIN_COUNT))
    return sides[0].total()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pairs", type=Path, help="`word context` lines, not gzipped")
    parser.add_argument("--word2vecf", help="the path of its binary")
    parser.add_argument("--gap", type=Path, help="a dataset's results, such as results/ls-se, to compare quality on")
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--epochs", type=int, default=1)
    parser.add_argument("--dim", type=int, default=DIM)
    parser.add_argument("--no-gensim", action="store_true", help="its vectors are not scored, and it is slow")
    parser.add_argument("--memory", action="store_true", help="also train on ten copies of the pairs")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)

        def ours(pairs, min_count=MIN_COUNT):
            sizes = "--dim", options.dim, "--negative", NEGATIVE, "--min-count", min_count, "--epochs", options.epochs
            return run(
                sys.executable,
                "-m",
                "paraset",
                "train",
                "--pairs",
                pairs,
                "--out",
                folder / "ours",
                *sizes,
                "--threads",
                options.threads,
            )

        def quality(words, contexts):
            return gap(load_vectors(words), load_vectors(contexts, "contexts"), options.gap) if options.gap else ""

        print(f"{write_counts(options.pairs, folder):,} pairs, {options.epochs} epochs, {options.threads} threads")
        # The first run ever compiles the kernel.
        (folder / "few").write_text("a b\n" * 100)
        ours(folder / "few")
        cost = ours(options.pairs)
        print(
            f"paraset {cost.seconds:.1f} s, {cost.megabytes:.0f} MB" + quality(folder / "ours", folder / "ours"),
            flush=True,
        )
        if options.word2vecf:
            files = "-train", options.pairs, "-wvocab", folder / "wv", "-cvocab", folder / "cv"
            outputs = "-output", folder / "w.bin", "-dumpcv", folder / "c.bin", "-binary", 1
            theirs = run(
                options.word2vecf,
                *files,
                *outputs,
                "-size",
                options.dim,
                "-negative",
                NEGATIVE,
                "-threads",
                options.threads,
                "-iters",
                options.epochs,
            )
            print(
                f"word2vecf {theirs.seconds / cost.seconds:.1f} times as long"
                + quality(folder / "w.bin", folder / "c.bin"),
                flush=True,
            )
        if not options.no_gensim:
            sizes = options.threads, options.epochs, options.dim
            theirs = run(sys.executable, "-c", GENSIM, options.pairs, folder / "g.bin", *sizes)
            print(f"gensim {theirs.seconds / cost.seconds:.1f} times as long, for twice the updates")
        print(kernel_share(), flush=True)
        if options.memory:
            with open(folder / "ten", "wb") as copies:
                for _ in range(10):
                    with open(options.pairs, "rb") as file:
                        shutil.copyfileobj(file, copies)
            more = ours(folder / "ten", 10 * MIN_COUNT)
            print(
                f"ten times the pairs: {more.megabytes / cost.megabytes:.2f} times the memory, "
                f"{more.seconds / cost.seconds:.1f} times as long"
            )


if __name__ == "__main__":
    main()
