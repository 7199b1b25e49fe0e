"""Which of the presets' models a user's name or folder stands for, so that what is shipped for that model is used."""

import hashlib
from pathlib import Path

from safetensors import SafetensorError, safe_open

from paraset.retrieval.hub import PINNED_REVISIONS, is_folder

# `weights_digest` of the models that Paraset ships trained weights for.
MODEL_OF_DIGEST = {
    "219710467a6c9caa": "FacebookAI/roberta-base",
    "2c18754b5a105bef": "FacebookAI/xlm-roberta-base",
}


def weights_digest(folder: Path) -> str:
    """Of a row of each matrix in the layers: quick, the same after `save_pretrained`, and another after fine-tuning."""
    rows: list[bytes] = []
    for file in folder.glob("model*.safetensors"):
        with safe_open(file, "numpy") as weights:
            tensors = (weights.get_slice(name) for name in weights.keys() if "encoder.layer." in name)  # noqa: SIM118
            rows += (one[:1].tobytes() for one in tensors if len(one.get_shape()) == 2 and one.get_dtype() == "F32")
    return hashlib.sha256(b"".join(sorted(rows))).hexdigest()[:16]


def known_model(name: str) -> str | None:
    """The model's name as the presets write it, or None if it is none of theirs.

    A name may have a revision, be in any letter case, or lack its owner, as on Hugging Face. A folder is known by its
    weights, whatever it is called.

    Example:
        >>> known_model("roberta-base@main")
        'FacebookAI/roberta-base'
    """
    if is_folder(name):
        try:
            return MODEL_OF_DIGEST.get(weights_digest(Path(name).expanduser()))
        except (SafetensorError, OSError):
            # Loading the model will say what is wrong with it.
            return None
    repository = name.partition("@")[0].lower()
    return next((one for one in PINNED_REVISIONS if repository in (one.lower(), one.partition("/")[2])), None)
