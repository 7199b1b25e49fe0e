"""How each preset substitutes. In English all have WordNet, and `best` takes its last model."""

from collections.abc import Sequence
from typing import Any


def preset_generator(preset: str, models: Sequence[str], language: str) -> dict[str, Any]:
    """The options of the generator `masked_lm`, among them which of the preset's models it runs."""
    if language != "en":
        return {"model": models[0]}
    return {"model": models[-1 if preset == "best" else 0], "wordnet": True}
