"""The strict F10 of SWORDS (Lee and others 2021), from 0 to 100.

A system's first ten lemmas count, and one that the annotators never saw is wrong. Hits are summed over all targets.
Precision divides them by the number of answers, and recall by the number of gold lemmas, at most ten a target.
"""

from collections.abc import Iterable
from pathlib import Path

import numpy as np

from paraset.evaluation.scoring.statistics import Statistics, Totals, harmonic_mean
from paraset.formats.lexsub_files import Answers, Gold
from paraset.instances import Instance
from paraset.language.wordnet import WordNet

ANSWERS = 10
FULL_APPROVAL = 1000
LEAST_APPROVAL = {"acceptable": 501, "conceivable": 100}
"""More than half of the annotators would use an acceptable substitute, and at least a tenth a conceivable one."""


def scored_lemma(word: str, pos: str, wordnet: WordNet) -> str:
    """The spelling in which the gold and the answers are compared."""
    return wordnet.shortest_lemma(word, pos).lower().strip()


def _scored_answers(words: list[str], use: Instance, wordnet: WordNet) -> set[str]:
    own = scored_lemma(use.target, use.pos, wordnet)
    lemmas = dict.fromkeys(scored_lemma(word, use.pos, wordnet) for word in words)
    return set([lemma for lemma in lemmas if lemma != own][:ANSWERS])


def _with_f10(totals: Totals) -> Totals:
    f10 = {f"f10_{level}": harmonic_mean(totals[f"p10_{level}"], totals[f"r10_{level}"]) for level in LEAST_APPROVAL}
    return f10 | totals


def swords_statistics(answers: Answers, gold: Gold, instances: Iterable[Instance], nltk_data: Path) -> Statistics:
    """Scores answers against the gold of `load_swords`. A target without an answer costs recall only."""
    wordnet = WordNet(nltk_data)
    uses = {use.id: use for use in instances}
    given = {id: _scored_answers(answers.get(id, []), uses[id], wordnet) for id in gold}
    ratios = {}
    for level, least in LEAST_APPROVAL.items():
        precisions = []
        recalls = []
        for id, entries in gold.items():
            wanted = {lemma for lemma, approval in entries if approval >= least}
            credit = 100 * len(given[id] & wanted)
            precisions.append((credit, len(given[id])))
            recalls.append((credit, min(len(wanted), ANSWERS)))
        ratios[f"p10_{level}"] = np.array(precisions, float)
        ratios[f"r10_{level}"] = np.array(recalls, float)
    return Statistics(list(gold), ratios, _with_f10)
