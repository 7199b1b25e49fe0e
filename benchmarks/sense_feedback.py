"""Whether a use gets better substitutes if it also draws on those of its sense, on LS-SE trial.

Each word's senses are induced from its trial uses and from SemCor's sentences, without their labels.
"""

import argparse
from dataclasses import replace

import numpy as np

from paraset import Paraset, benchmarks
from paraset.describe.labels import substitute_shares
from paraset.evaluation.datasets.dataset import some_of
from paraset.evaluation.datasets.semcor import read_semcor
from paraset.evaluation.scoring.lexsub import lexsub_statistics
from paraset.instances import by_lexelt
from paraset.retrieval.cache import retrieve_checked

FURTHER_USES = 30
PROPOSALS = 40
SMOOTHING = 0.002
WEIGHTS = (0.1, 0.3, 0.6)


def shares_by(groups, readings):
    """For each use, the share of each substitute among the uses of its group."""
    rows = {name: [row for row, own in enumerate(groups) if own == name] for name in groups}
    lemmas, shares = substitute_shares([[readings.take(some)] for some in rows.values()])
    by_group = {name: dict(zip(lemmas, column, strict=True)) for name, column in zip(rows, shares.T, strict=True)}
    return [by_group[name] for name in groups]


def scores(proposals, shares, weight, gold):
    """best and oot, once each proposal's log-probability has gained `weight` times the log of its share."""
    ranked = {}
    for one, own in zip(proposals, shares, strict=True):
        logs = {
            word: np.log(p + 1e-6) + weight * np.log(own.get(word, 0) + SMOOTHING) for word, p in one.proposed.items()
        }
        ranked[one.id] = sorted(logs, key=logs.get, reverse=True)
    best = lexsub_statistics({id: words[:1] for id, words in ranked.items()}, gold, "best").scores()["best"]
    return f"{best:.1f} / {lexsub_statistics(ranked, gold, 'oot').scores()['oot']:.1f}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--precision", default="auto")
    core = Paraset(precision=parser.parse_args().precision, glosses=False)
    trial = benchmarks.load_dataset("ls-se-trial")
    uses = [replace(use, candidates=[]) for use in trial.instances]
    semcor = by_lexelt(read_semcor(retrieve_checked("nltk_data", core.cache)))
    further = [replace(use, gold={}) for word in by_lexelt(uses) for use in some_of(semcor.get(word, []), FURTHER_USES)]
    assigned = core.induce_uses(uses + further).uses
    readings = core.read(uses + further)[0]
    sources = {
        "its sense": shares_by([one.sense.id for one in assigned], readings)[: len(uses)],
        "its subsense": shares_by([one.subsense.id for one in assigned], readings)[: len(uses)],
        "its own reading": shares_by(range(len(uses)), readings),
    }
    proposals = list(core.generator.generate(uses, PROPOSALS))
    print("nothing:", scores(proposals, sources["its sense"], 0, trial.substitutes))
    for name, shares in sources.items():
        print(
            f"{name}:", *(f"{scores(proposals, shares, weight, trial.substitutes)} at {weight};" for weight in WEIGHTS)
        )


if __name__ == "__main__":
    main()
