"""Checks confidence, `none`, `learn` and one-sense words on the test words of noad."""

import argparse
from pathlib import Path

from matplotlib.figure import Figure

from paraset import Paraset
from paraset.corpus.finding import Finding
from paraset.evaluation.datasets.noad import held_out_words, read_noad, sample_of
from paraset.training import checks

MANY_USES = range(100, 201)


def plot_reliability(bins, path):
    figure = Figure(figsize=(3.6, 3.6), layout="constrained")
    axes = figure.subplots()
    axes.plot([0, 1], [0, 1], color="0.7", linewidth=1)
    axes.scatter(bins[:, 0], bins[:, 1], s=8 + 400 * bins[:, 2] / bins[:, 2].max())
    axes.set(xlabel="confidence", ylabel="share of uses in the right sense", title="A dot's area shows its uses")
    figure.savefig(path, dpi=110)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a copy of the benchmarks")
    parser.add_argument("--plot", type=Path, default="reliability.png")
    parser.add_argument("--precision", default="auto")
    options = parser.parse_args()
    core = Paraset(precision=options.precision)
    settings = core.senses_settings

    def read(uses):
        words = core.word_reader().words(Finding(uses), None, None, substitutes=False)
        return checks.with_gold(word for _, word in words)

    masc = held_out_words(read_noad(options.data / "noad", "masc"))
    words = read(sample_of(masc))
    bins = checks.reliability(words, settings)
    plot_reliability(bins, options.plot)
    print(f"expected calibration error: {checks.calibration_error(bins):.3f}")
    print("none:", *(f"{name} {rate:.1%};" for name, rate in checks.rates_of_none(words, settings).items()))
    for examples in (1, 3, 5):
        print(f"learn, from {examples} a sense: {checks.accuracy_from_examples(words, examples, settings):.3f}")

    one_sense = {
        lexelt: uses
        for lexelt, uses in masc.items()
        if len(uses) >= MANY_USES[0] and all(use.gold == uses[0].gold for use in uses)
    }
    large = read(sample_of(one_sense, MANY_USES[-1]))
    counts = {
        word.lexelt: [sense.support for sense in checks.senses_of(word, settings).entry.senses] for word, _ in large
    }
    print(f"one-sense words of 100 to 200 uses, and the sizes of their senses: {counts}")


if __name__ == "__main__":
    main()
