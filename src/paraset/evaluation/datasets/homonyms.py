"""Paraset's own development set: model-written lines of clear homonyms, and of words with one sense in many topics."""

from paraset.evaluation.datasets.dataset import Dataset
from paraset.formats.tsv import read_tsv
from paraset.instances import Instance
from paraset.locations import WORKFLOW


def load_homonyms() -> Dataset:
    uses = []
    for number, row in enumerate(read_tsv(WORKFLOW / "resources/homonyms.tsv"), 1):
        left, target, right = row["text"].split("*")
        span = len(left), len(left + target)
        uses.append(
            Instance(str(number), row["word"], row["pos"], left + target + right, *span, gold={row["sense"]: 1.0})
        )
    return Dataset(uses)
