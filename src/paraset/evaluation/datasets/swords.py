"""SWORDS 1.1 (Lee and others 2021), in which annotators judged some sixty possible substitutes for each target."""

import gzip
import json
from collections import defaultdict
from pathlib import Path
from typing import Any

from paraset.evaluation.datasets.dataset import Dataset
from paraset.evaluation.scoring.swords import FULL_APPROVAL, scored_lemma
from paraset.formats.lexsub_files import Gold
from paraset.instances import POS_NAMES, Instance
from paraset.language.english import English
from paraset.language.wordnet import WordNet


def _instances(data: dict[str, Any]) -> dict[str, Instance]:
    english = English()
    instances = {}
    for id, target in data["targets"].items():
        pos = POS_NAMES[target["pos"].lower()]
        text = data["contexts"][target["context_id"]]["context"]
        start = target["offset"]
        form = target["target"]
        instances[id] = Instance(id, english.lemma(form, pos), pos, text, start, start + len(form))
    return instances


def _gold(data: dict[str, Any], instances: dict[str, Instance], wordnet: WordNet) -> Gold:
    """Each lemma's share of approving votes, in thousandths. Forms of one lemma pool their votes."""
    votes: dict[str, dict[str, list[bool]]] = {id: defaultdict(list) for id in instances}
    for substitute_id, substitute in data["substitutes"].items():
        use = instances[substitute["target_id"]]
        lemma = scored_lemma(substitute["substitute"], use.pos, wordnet)
        labels = [label for label in data["substitute_labels"][substitute_id] if label != "UNSURE"]
        if labels and lemma != scored_lemma(use.target, use.pos, wordnet):
            votes[use.id][lemma] += (label.startswith("TRUE") for label in labels)
    gold = {}
    for id, lemmas in votes.items():
        approved = [(lemma, FULL_APPROVAL * sum(cast) // len(cast)) for lemma, cast in lemmas.items() if any(cast)]
        gold[id] = sorted(approved, key=lambda entry: -entry[1])
    return gold


def load_swords(folder: Path, nltk_data: Path, part: str = "test") -> Dataset:
    """Loads the part `dev` or `test`. Its instances have no candidates, since only proposals are scored."""
    with gzip.open(folder / f"swords-v1.1_{part}.json.gz") as file:
        data = json.load(file)
    instances = _instances(data)
    return Dataset(list(instances.values()), substitutes=_gold(data, instances, WordNet(nltk_data)))
