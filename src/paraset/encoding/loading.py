"""Loading a masked language model, or saying why it can't be."""

from pathlib import Path
from typing import Any

import psutil
import torch
import transformers
from safetensors import SafetensorError

from paraset.encoding.device import memory_guard
from paraset.errors import ParasetError
from paraset.retrieval.hub import fetch_model

SAFELY = {"local_files_only": True, "trust_remote_code": False}


def _how_to_convert(name: str) -> str:
    return (
        "If you trust its files, convert it in Python, and then use the folder `converted`:\n"
        "  from transformers import AutoModelForMaskedLM, AutoTokenizer\n"
        f"  AutoModelForMaskedLM.from_pretrained({name!r}).save_pretrained('converted')\n"
        f"  AutoTokenizer.from_pretrained({name!r}).save_pretrained('converted')"
    )


def _first_line(error: Exception) -> str:
    return str(error).strip().partition("\n")[0]


def _load_config(name: str, folder: Path) -> Any:
    if not (folder / "config.json").is_file():
        raise ParasetError(f"{name!r} is no masked language model: it has no config.json")
    config = transformers.AutoConfig.from_pretrained(folder, **SAFELY)
    if type(config) not in transformers.MODEL_FOR_MASKED_LM_MAPPING or config.is_encoder_decoder:
        raise ParasetError(f"{name!r} is no masked language model: it is of the type {config.model_type}")
    return config


def _check_size(name: str, config: Any, dtype: torch.dtype, device: torch.device) -> None:
    with torch.device("meta"):
        needed = transformers.AutoModelForMaskedLM.from_config(config).num_parameters() * dtype.itemsize
    free = torch.cuda.mem_get_info(device)[0] if device.type == "cuda" else psutil.virtual_memory().available
    if needed > free:
        sizes = f"it needs {needed / 2**30:.1f} GB, and {free / 2**30:.1f} GB are free"
        raise ParasetError(f"the model {name!r} does not fit in memory: {sizes}")


def _load_tokenizer(name: str, folder: Path) -> Any:
    needs = f"the model {name!r} needs a fast tokenizer (a tokenizer.json), which gives offsets"
    try:
        tokenizer = transformers.AutoTokenizer.from_pretrained(folder, **SAFELY)
    except Exception as error:
        # Tokenizers raise anything: ImportError for a library of their own, a bare Exception for a damaged file.
        raise ParasetError(f"{needs}, and its own can't be loaded: {_first_line(error)}") from None
    if not tokenizer.is_fast or len(tokenizer) <= len(tokenizer.all_special_ids):
        remedy = "Convert its tokenizer with transformers.convert_slow_tokenizer, and save that into a copy of it"
        raise ParasetError(f"{needs}. {remedy}")
    if tokenizer.mask_token is None:
        raise ParasetError(f"{name!r} is no masked language model: it has no mask token")
    return tokenizer


def _load_network(name: str, folder: Path, dtype: torch.dtype, device: torch.device) -> Any:
    with memory_guard(f"the model {name!r}"):
        network, report = transformers.AutoModelForMaskedLM.from_pretrained(
            folder, dtype=dtype, use_safetensors=True, output_loading_info=True, **SAFELY
        )
        network.to(device).eval()
    if report["missing_keys"]:
        raise ParasetError(f"{name!r} is no masked language model: it has no trained layer that predicts words")
    return network


def load_masked_model(name: str, dtype: torch.dtype, device: torch.device) -> tuple[Any, Any]:
    """Load a model's network and its tokenizer, with no pickle and no code of its own."""
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    folder = fetch_model(name)
    try:
        config = _load_config(name, folder)
        if not any(folder.glob("*.safetensors")):
            cause = f"the model {name!r} needs safetensors weights, since pickled ones can run code"
            raise ParasetError(f"{cause}. {_how_to_convert(name)}")
        _check_size(name, config, dtype, device)
        tokenizer = _load_tokenizer(name, folder)
        return _load_network(name, folder, dtype, device), tokenizer
    except ParasetError:
        raise
    except (OSError, ValueError, RuntimeError, SafetensorError) as error:
        raise ParasetError(f"can't load the model {name!r}: {_first_line(error)}") from None
