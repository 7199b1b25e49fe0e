"""Checks confidence, `none`, `learn`, one-sense words and glosses on the test words of noad and SemCor-WSI."""

import argparse
from pathlib import Path

from matplotlib.figure import Figure

from paraset import Paraset
from paraset.describe.glosses import Glossary
from paraset.evaluation.datasets.noad import held_out_words, read_noad, sample_of
from paraset.evaluation.datasets.semcor_wsi import load_semcor_wsi
from paraset.language.wordnet import WordNet
from paraset.locations import cache_folder
from paraset.retrieval.cache import retrieve_checked
from paraset.senses.head import head_for
from paraset.training import checks
from paraset.training.same_sense import words_with_gold

MANY_USES = range(100, 201)
FEWEST_GLOSSED_USES = 10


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
    method = core.senses_settings, head_for(core.models[0], core.senses_settings)

    def read(uses):
        return words_with_gold(uses, core.read(uses)[0])

    masc = held_out_words(read_noad(options.data / "noad", "masc"))
    words = read(sample_of(masc))
    bins = checks.reliability(words, *method)
    plot_reliability(bins, options.plot)
    print(f"expected calibration error: {checks.calibration_error(bins):.3f}")
    print("none: {:.1%} of a held-out sense, {:.1%} of the others".format(*checks.rates_of_none(words, *method)))
    for examples in (1, 3, 5):
        ours = checks.accuracy_from_examples(words, examples, checks.by_spreading, *method)
        plain = checks.accuracy_from_examples(words, examples, checks.by_centroids, core.senses_settings, None)
        print(f"from {examples} a sense: {ours:.3f}; plain centroids: {plain:.3f}")

    one_sense = {
        lexelt: uses
        for lexelt, uses in masc.items()
        if len(uses) >= MANY_USES[0] and all(use.gold == uses[0].gold for use in uses)
    }
    large = read(sample_of(one_sense, MANY_USES[-1]))
    counts = {word.uses[0].lexelt: checks.senses_of(word, *method).prototypes.sizes.tolist() for word in large}
    print(f"one-sense words of 100 to 200 uses, and the sizes of their senses: {counts}")

    wordnet = WordNet(retrieve_checked("nltk_data", cache_folder()))
    uses = load_semcor_wsi(options.data / "semcor-wsi").instances
    gold = {use.id: wordnet.synset_of_key(f"{use.word}%{next(iter(use.gold)).rpartition('%')[2]}") for use in uses}
    offsets = {id: synset.offset if synset else 0 for id, synset in gold.items()}
    frequent = [word for word in read(uses) if len(word.uses) >= FEWEST_GLOSSED_USES]
    accuracy = checks.gloss_accuracy(frequent, offsets, Glossary(wordnet), *method)
    print("gloss: {:.1%} right; WordNet's first sense: {:.1%}".format(*accuracy))


if __name__ == "__main__":
    main()
