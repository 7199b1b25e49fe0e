"""Models from Hugging Face."""

import hashlib
import json
import os
import re
import sys
from contextlib import nullcontext, suppress
from functools import cache, partial
from pathlib import Path

from paraset.errors import ParasetError
from paraset.formats.files import PathLike, write_lines

# No pickled weights and no code.
MODEL_FILES = ["*.json", "*.txt", "*.model", "model*.safetensors"]
# The presets' models. Scores, learned heads and stored readings belong to these commits.
PINNED_REVISIONS = {
    "FacebookAI/roberta-base": "e2da8e2f811d1448a5b465c236feacd80ffbac7b",
    "FacebookAI/roberta-large": "722cf37b1afa9454edce342e7895e588b6ff1d59",
    "FacebookAI/xlm-roberta-base": "e73636d4f797dec63c3081bb6ed5c7b0bb3f2089",
    "FacebookAI/xlm-roberta-large": "c23d21b0620b635a76227c604d44e43a9f0ee389",
}
COMMIT = re.compile("[0-9a-f]{40}")
LOCAL_PREFIX = "local-"


def is_folder(name: str) -> bool:
    return bool(name) and os.path.isdir(os.path.expanduser(name))


def _explain(name: str, error: Exception) -> str:
    from huggingface_hub import errors

    if isinstance(error, errors.GatedRepoError):
        return f"the model {name!r} is gated: accept its terms on its Hugging Face page, then run `hf auth login`"
    if isinstance(error, errors.RevisionNotFoundError):
        return f"can't find the model {name!r}: Hugging Face has no such revision of it"
    if isinstance(error, errors.RepositoryNotFoundError | errors.HFValidationError):
        remedy = "check the spelling, or run `hf auth login` if it is private"
        return f"can't find the model {name!r}: it is no folder, and no public model on Hugging Face; {remedy}"
    cause = str(error).strip().partition("\n")[0]
    return f"can't find the model {name!r}: it is no folder, it is not cached, and its download failed ({cause})"


def _has_weights(folder: Path) -> bool:
    index = folder / "model.safetensors.index.json"
    names = json.loads(index.read_bytes())["weight_map"].values() if index.is_file() else ["model.safetensors"]
    return all((folder / name).is_file() for name in set(names))


def _is_whole(folder: Path) -> bool:
    """Another program may have cached only a model's tokenizer, or only its weights."""
    return _has_weights(folder) and all((folder / name).is_file() for name in ("config.json", "tokenizer.json"))


def _download(repository: str, revision: str | None) -> Path:
    from huggingface_hub import errors, model_info, snapshot_download, utils

    snapshot = partial(
        snapshot_download, repository, revision=revision, allow_patterns=MODEL_FILES, ignore_patterns=["*/*"]
    )
    # A commit never changes, so a whole copy of it needs no network.
    if COMMIT.fullmatch(revision or ""):
        with suppress(errors.LocalEntryNotFoundError):
            if _is_whole(folder := Path(snapshot(local_files_only=True))):
                return folder
    with nullcontext() if sys.stderr.isatty() else utils.disable_progress_bars():
        folder = Path(snapshot())
    if not _has_weights(folder):
        # Without a network, `snapshot` gives whatever is cached. This call then fails, and names the true cause.
        model_info(repository, revision=revision)
    return folder


@cache
def _snapshot(name: str) -> Path:
    repository, _, revision = name.partition("@")
    try:
        return _download(repository, revision or PINNED_REVISIONS.get(repository))
    except Exception as error:
        # An error number means a fault of this machine, such as a full disk.
        if isinstance(error, OSError) and error.errno:
            raise
        raise ParasetError(_explain(name, error)) from None


def fetch_model(name: str) -> Path:
    """Give the folder of a model that is named by a folder, by `owner/model` or by `owner/model@revision`."""
    if is_folder(name):
        return Path(name).expanduser().resolve()
    return _snapshot(name)


def model_revision(folder: Path) -> str:
    """Give the commit of a model from Hugging Face, or for any other folder a digest of its files' sizes and times."""
    if folder.parent.name == "snapshots" and COMMIT.fullmatch(folder.name):
        return folder.name
    files = sorted((path.name, path.stat().st_size, path.stat().st_mtime_ns) for path in folder.glob("*"))
    return LOCAL_PREFIX + hashlib.sha256(json.dumps(files).encode()).hexdigest()[:16]


def shown_name(name: str) -> str:
    """Give `owner/model` for a folder in Hugging Face's cache, and any other name as it is."""
    in_cache = re.search(rf"/models--([^/]+)/snapshots/{COMMIT.pattern}$", Path(name).as_posix())
    return in_cache[1].replace("--", "/") if in_cache else name


def obtain_model(name: str, receipt: PathLike) -> None:
    write_lines(receipt, [json.dumps({"model": name, "folder": str(fetch_model(name))})])


def locate_model(receipt: PathLike) -> str:
    record = json.loads(Path(receipt).read_bytes())
    return str(record["folder"] if Path(record["folder"]).is_dir() else fetch_model(record["model"]))
