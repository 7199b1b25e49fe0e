"""The network: an LSTM from each side and an MLP give the vector of a sentence's slot."""

import json
from pathlib import Path

import numpy as np
import torch
from torch import nn

from paraset.formats.arrays import read_arrays, write_arrays
from paraset.formats.files import PathLike
from paraset.formats.vectors import HEADER, Vectors, load_vectors, save_vectors

EDGE = 0
UNKNOWN = 1
RESERVED = ["<edge>", "<unknown>"]
NETWORK_FILE = "network.npz"
MOST_WORDS = 64


class Network(nn.Module):
    def __init__(self, words: int, dim: int, hidden: int) -> None:
        super().__init__()
        self.inputs = nn.Embedding(words, dim, sparse=True)
        self.from_left = nn.LSTM(dim, hidden, batch_first=True)
        self.from_right = nn.LSTM(dim, hidden, batch_first=True)
        self.mlp = nn.Sequential(nn.Linear(2 * hidden, 2 * hidden), nn.ReLU(), nn.Linear(2 * hidden, dim))

    def forward(self, sentences: torch.Tensor) -> torch.Tensor:
        """Sentences of one length, to a context vector for every slot. No slot sees its own word."""
        embedded = self.inputs(nn.functional.pad(sentences, (1, 1), value=EDGE)).to(self.from_left.weight_ih_l0.dtype)
        left = self.from_left(embedded[:, :-2])[0]
        right = self.from_right(embedded[:, 2:].flip(1))[0].flip(1)
        contexts: torch.Tensor = self.mlp(torch.cat([left, right], dim=2))
        return contexts


def arrays_of(module: nn.Module) -> dict[str, np.ndarray]:
    return {name: tensor.detach().cpu().numpy() for name, tensor in module.state_dict().items()}


def save_model(folder: PathLike, network: Network, targets: Vectors, settings: dict[str, object]) -> None:
    """A folder of vectors, which are the target embeddings, with the network's weights beside them."""
    write_arrays(Path(folder, NETWORK_FILE), arrays_of(network))
    save_vectors(folder, {"words": targets}, settings)


def load_model(folder: PathLike) -> tuple[Network, Vectors]:
    targets = load_vectors(folder)
    settings = json.loads(Path(folder, HEADER).read_bytes())["settings"]
    network = Network(len(targets.tokens), settings["dim"], settings["hidden"])
    network.load_state_dict(
        {name: torch.tensor(array) for name, array in read_arrays(Path(folder, NETWORK_FILE)).items()}
    )
    return network.eval(), targets
