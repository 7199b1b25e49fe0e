"""Readings kept in the user cache, so that clustering the same uses again never runs the model."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from paraset.instances import Instance
from paraset.language.base import Language
from paraset.locations import PACKAGE, cache_folder
from paraset.senses.readings import Readings, read_readings, write_readings
from paraset.settings import Precision, Reading

READING_CODE = (
    "masked/int8.py",
    "masked/lexicon.py",
    "masked/model.py",
    "masked/reader.py",
    "substitutes/window.py",
    "language/english.py",
    "language/other.py",
)


def _cache_file(model: str, instances: Sequence[Instance], identity: list[object]) -> Path:
    local = sorted(path for path in Path(model).expanduser().glob("*") if path.is_file())
    files = [(str(path.resolve()), path.stat().st_size, path.stat().st_mtime_ns) for path in local]
    digest = hashlib.sha256(json.dumps([model, files, identity]).encode())
    for name in READING_CODE:
        digest.update((PACKAGE / name).read_bytes())
    for use in instances:
        digest.update(json.dumps([use.word, use.pos, use.text, use.start, use.end]).encode())
    return cache_folder() / "readings" / f"{digest.hexdigest()[:32]}.npz"


def cached_readings(
    model: str,
    instances: Sequence[Instance],
    language: Language,
    settings: Reading,
    *,
    device: str,
    precision: Precision,
    progress: bool,
) -> Readings:
    path = _cache_file(model, instances, [language.code, asdict(settings), device, precision])
    if not path.exists():
        from paraset.masked.model import MaskedModel
        from paraset.masked.reader import read_instances_with

        loaded = MaskedModel(model, device=device, precision=precision)
        write_readings(path, read_instances_with(loaded, instances, language, settings, progress=progress))
    return read_readings(path)
