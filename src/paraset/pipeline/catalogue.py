"""The built-in datasets, and the names of systems."""

from dataclasses import dataclass
from typing import Literal

EMBEDDING_MEASURES = ("base", "add", "baladd", "mult", "balmult")
BASELINES = ("mfs", "1cl1inst", "random")
WORDNET_ORACLE = "WordNet oracle"
HUMAN = "human substitutes"


@dataclass(frozen=True)
class Traits:
    task: Literal["senses", "graded_senses", "substitution"] = "senses"
    sources: tuple[str, ...] = ()
    """What it is loaded from; the first holds the data."""
    benchmark: bool = False
    """Whether the `paper` section of the config applies."""
    gold_substitutes: str = ""


BUILT_IN = {
    "starter": Traits(sources=("nltk_data",), gold_substitutes=WORDNET_ORACLE),
    "senseval": Traits(sources=("nltk_data",)),
    "semeval2010": Traits(sources=("semeval2010", "spacy_model"), benchmark=True),
    "semeval2013": Traits("graded_senses", ("semeval2013",), benchmark=True),
    "erk2013": Traits(sources=("erk2013",), benchmark=True, gold_substitutes=HUMAN),
    "ls-se": Traits("substitution", ("lexsub",), benchmark=True),
    "ls-cic": Traits("substitution", ("lexsub",), benchmark=True),
    "semcor-dev": Traits(sources=("nltk_data",)),
    "semcor-one-sense": Traits(sources=("nltk_data",)),
    "senseval-dev": Traits(sources=("nltk_data",)),
    "ls-se-trial": Traits("substitution", ("lexsub",), benchmark=True),
    "ls-cic-dev": Traits("substitution", ("lexsub",), benchmark=True),
}
SENSE_DEVELOPMENT = ("semcor-dev", "senseval-dev", "semcor-one-sense")
SUBSTITUTION_DEVELOPMENT = ("ls-se-trial", "ls-cic-dev")


def paper_systems(generators: list[str], *, gold: bool) -> list[str]:
    """Each similarity with the median preference, and then each with the WordNet prior."""
    substitutes = [f"autols-{name}" for name in generators] + ["goldls"] * gold
    measures = ["ctx", *(measure for name in substitutes for measure in (name, f"{name}+ctx"))]
    return measures + [f"{measure}-wn" for measure in measures]
