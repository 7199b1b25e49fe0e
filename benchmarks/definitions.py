"""Scores the definitions that the induced senses of noad's test words get from WordNet."""

import argparse
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np

from paraset import Paraset
from paraset.corpus.finding import Finding
from paraset.describe.definitions import DefinitionChooser, fit_by
from paraset.evaluation.datasets.noad import load_noad, read_sense_map
from paraset.language.wordnet import FOLDER_IN_NLTK_DATA, WordNet
from paraset.language.wordnets import PRINCETON, NamedWordNet
from paraset.retrieval.cache import retrieve_checked
from paraset.training.checks import senses_of


def share(name, values):
    print(f"{name}: {np.mean(values):.1%} of {len(values)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a copy of the benchmarks")
    parser.add_argument("--precision", default="auto")
    options = parser.parse_args()
    core = Paraset(precision=options.precision)
    reader = core.word_reader()
    # The map names senses by their keys, which only NLTK's copy has.
    wordnet = WordNet(retrieve_checked("nltk_data", core.cache, FOLDER_IN_NLTK_DATA))
    fit = fit_by(reader.definition_vectors, reader.space.calibration.fits_definition)
    chooser = DefinitionChooser(NamedWordNet(PRINCETON, wordnet), fit)
    definitions = defaultdict(set)
    mapped = set()
    for gold, keys in read_sense_map(options.data / "noad").items():
        for key in keys:
            if synset := wordnet.synset_of_key(key):
                definitions[gold].add(synset.definition)
                mapped.add((key.partition("%")[0], synset.definition))

    rows = []
    for _, word in reader.words(Finding(load_noad(options.data / "noad").instances), None, None, substitutes=False):
        found = senses_of(word, core.senses_settings)
        entry = found.entry
        golds = [Counter() for _ in entry.senses]
        for use, number in zip(word.uses, found.placement.senses, strict=True):
            golds[number].update(use.gold.keys())
        for sense, counts in zip(entry.senses, golds, strict=True):
            sense.size, sense.pos = counts.total(), entry.pos
        chooser.define(entry, entry.senses)
        first = "".join(synset.definition for synset in wordnet.senses(entry.word, entry.pos)[:1])
        for sense, counts in zip(entry.senses, golds, strict=True):
            rows.append((entry.word, sense.definition, first, definitions[counts.most_common(1)[0][0]]))

    share("senses with a definition", [bool(chosen) for _, chosen, _, _ in rows])
    judged = [(word, chosen, first, right) for word, chosen, first, right in rows if chosen and right]
    share("right, where the gold sense is mapped", [chosen in right for _, chosen, _, right in judged])
    share("  WordNet's first sense", [first in right for _, _, first, right in judged])
    share(
        "right, where the chosen one is too", [one in right for word, one, _, right in judged if (word, one) in mapped]
    )
    share("  WordNet's first sense", [one in right for word, _, one, right in judged if (word, one) in mapped])


if __name__ == "__main__":
    main()
