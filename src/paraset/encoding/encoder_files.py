"""Which encoder a run uses: a shipped one, a user's file, or none."""

import json
from dataclasses import replace
from functools import cache
from pathlib import Path

from safetensors import SafetensorError, safe_open

from paraset.encoding.encoder import Encoder
from paraset.errors import ParasetError
from paraset.locations import WORKFLOW
from paraset.retrieval.known_models import known_model
from paraset.settings import Reading

SHIPPED = WORKFLOW / "resources/encoders"
# Inventories name these files, so a retrained encoder gets the next number, and the old file stays.
SHIPPED_FOR_MODEL = {
    "FacebookAI/roberta-base": "roberta-base-1",
    "FacebookAI/xlm-roberta-base": "xlm-roberta-base-1",
}


def file_of(name: str) -> Path:
    """The file of a shipped encoder's name, or of a path."""
    shipped = {path.stem: path for path in SHIPPED.glob("*.safetensors")}
    return shipped.get(name) or Path(name).expanduser()


def encoder_name(model: str, choice: str) -> str:
    """What the setting `senses.head` means for a run whose first model is `model`. Empty for no encoder."""
    if choice == "auto":
        return SHIPPED_FOR_MODEL.get(known_model(model) or "", "")
    return "" if choice == "none" else str(Path(choice).expanduser().absolute())


def is_head(name: str) -> bool:
    """Whether the file is a `paraset-head`, which is no encoder."""
    try:
        with safe_open(file_of(name), "numpy") as file:
            return bool(json.loads(file.get_tensor("header").tobytes())["format"] == "paraset-head")
    except (SafetensorError, OSError, KeyError, TypeError, ValueError):
        # Loading it as an encoder will say what is wrong.
        return False


def reading_for(settings: Reading, choice: str) -> Reading:
    """A `paraset-head` was trained on substitutes from the whole window."""
    has_head = choice not in ("auto", "none") and is_head(choice)
    return replace(settings, substitute_window=settings.window) if has_head else settings


@cache
def _load(path: Path, size: int, changed: int) -> Encoder:
    return Encoder.load(path)


def load_encoder(name: str) -> Encoder:
    path = file_of(name)
    return _load(path, path.stat().st_size, path.stat().st_mtime_ns)


def encoder_for(model: str, choice: str) -> Encoder | None:
    name = encoder_name(model, choice)
    if not name or is_head(name):
        return None
    encoder = load_encoder(name)
    trained_for, given = known_model(encoder.provenance.model), known_model(model)
    if trained_for and given and trained_for != given:
        raise ParasetError(f"the encoder {name} was trained for {trained_for}, and the model is {model}")
    return encoder
