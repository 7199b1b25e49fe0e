"""Names of the workflow's files that both rules and the plan need, and the state of users' files."""

import hashlib
import json
import os
import re
from collections.abc import Iterable
from pathlib import Path

from paraset.formats.files import PathLike
from paraset.instances import stable_hash
from paraset.pipeline.config import Config

RESULTS = "results"
HEADS = "results/heads/"
TEST_LEMMAS = "results/resources/held-out/lemmas.txt"


def receipt(source: str) -> str:
    """The file that says where a source is."""
    return f"results/resources/{source}.json"


def short_name(model: str) -> str:
    """A model's name without its owner, or a folder's without its path."""
    return Path(model).name


def slug(model: str) -> str:
    """A model's name or folder as one part of a path."""
    return f"{re.sub(r'[^A-Za-z0-9-]+', '-', short_name(model))}-{stable_hash(model) % 16**4:04x}"


def model_receipt(model: str) -> str:
    return f"results/resources/models/{slug(model)}.json"


def trained_head(model: str) -> str:
    """The encoder that the workflow trains for a model."""
    return f"{HEADS}{short_name(model)}.safetensors"


def embeddings_folder(config: Config, corpus: str) -> str:
    return "results/models/imported" if config.vectors.words else f"results/models/{corpus}/embeddings"


def file_states(files: Iterable[PathLike]) -> str:
    """A digest of files' sizes and times. Snakemake misses a file that is replaced by an older one, as `mv` may do."""
    states = [(stat.st_size, stat.st_mtime_ns) for stat in map(os.stat, files)]
    return hashlib.sha256(json.dumps(states).encode()).hexdigest()[:16]
