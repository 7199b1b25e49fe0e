"""Loading the spaCy models that Paraset downloads."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

NEVER_NEEDED = ("ner", "senter")
# An English model's tags and parse need neither.
LEMMA_PARTS = ("attribute_ruler", "lemmatizer")


def load_spacy_model(folder: Path, without: Sequence[str] = ()) -> Any:
    import spacy
    from thinc.api import NumpyOps

    pipeline = spacy.load(folder, exclude=[*NEVER_NEEDED, *without])
    # Matrix products are most of a parse, and NumPy's take about half the time of spaCy's own on AVX-512.
    operations = NumpyOps(use_blis=False)
    for _, part in pipeline.pipeline:
        for layer in part.model.walk() if hasattr(getattr(part, "model", None), "walk") else ():
            if type(layer.ops) is NumpyOps:
                layer.ops = operations
    return pipeline
