"""Training by negative sampling: a slot's vector should be near its word's target embedding and far from others."""

import copy
import tempfile
import zlib
from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path

import numpy as np
import torch
from torch import nn
from torch.nn.functional import softplus
from tqdm import tqdm

from paraset.encoding.device import choose_device, choose_dtype, memory_guard
from paraset.errors import ParasetError
from paraset.formats.checkpoint import Checkpoint
from paraset.formats.files import PathLike
from paraset.formats.vectors import Vectors, unit
from paraset.papers.context2vec.network import UNKNOWN, Network, arrays_of, save_model
from paraset.papers.context2vec.sentences import Batches
from paraset.settings import Context2Vec, Precision

# The paper draws 10 negatives for each word. Here a batch shares more, and they weigh as much as 10 together.
NEGATIVE_WEIGHT = 10
NEGATIVE_POWER = 0.75
EMBEDDING_RATE = 0.15
START_LENGTH = 8.0
WARM_UP_SHARE = 0.01


class _Learner(nn.Module):
    """The weights in fp32, with the optimisers' state. The LSTMs and the MLP are run as a copy in `dtype`."""

    def __init__(self, words: list[str], settings: Context2Vec, start: Vectors | None) -> None:
        super().__init__()
        self.network = Network(len(words), settings.dim, settings.hidden)
        self.targets = nn.Embedding(len(words), settings.dim, sparse=True)
        self.squares = nn.Buffer(torch.full((2, len(words)), 1e-3))
        vectors = np.random.default_rng(settings.seed).normal(0, 0.3 / settings.dim**0.5, (len(words), settings.dim))
        if start and start.matrix.shape[1] > settings.dim:
            raise ParasetError(f"the start vectors have {start.matrix.shape[1]} dimensions, more than context2vec.dim")
        for row, word in enumerate(words):
            if start and (known := start.find(word)) is not None:
                vectors[row, : start.matrix.shape[1]] = START_LENGTH * unit(start.matrix[known])
        for embedding in (self.network.inputs, self.targets):
            embedding.weight.data = torch.tensor(vectors, dtype=torch.float32)

    def prepare(self, dtype: torch.dtype) -> None:
        """Makes the working copy and the optimiser, once the weights are on their device."""
        working = copy.deepcopy(self.network).to(dtype)
        working.inputs = self.network.inputs
        # In a tuple, so that it is no part of the saved state.
        self._working = (working,)
        self._dense = [
            pair for pair in zip(self.network.parameters(), working.parameters(), strict=True) if pair[0] is not pair[1]
        ]
        self.optimiser = torch.optim.Adam([weight for weight, _ in self._dense], fused=True)

    def step(self, sentences: torch.Tensor, negatives: torch.Tensor, settings: Context2Vec, pace: float) -> float:
        """Learns from one batch at `pace` times the full learning rates, and gives the loss of a word."""
        for weight, working in self._dense:
            working.data.copy_(weight.data)
        contexts = self._working[0](sentences).flatten(0, 1)
        words = sentences.flatten()
        own = (contexts.float() * self.targets(words)).sum(1)
        others = (contexts @ self.targets(negatives).to(contexts.dtype).T).float()
        losses = softplus(-own) + NEGATIVE_WEIGHT * softplus(others).mean(1)
        loss = (losses * (words != UNKNOWN)).sum()
        loss.backward()
        for weight, working in self._dense:
            weight.grad = None if working.grad is None else working.grad.float()
            working.grad = None
        self.optimiser.param_groups[0]["lr"] = pace * settings.learning_rate
        self.optimiser.step()
        for embedding, squares in zip((self.network.inputs, self.targets), self.squares, strict=True):
            _row_adagrad(embedding.weight, squares, pace * EMBEDDING_RATE)
        return loss.item() / len(words)

    def snapshot(self) -> dict[str, np.ndarray]:
        moments = self.optimiser.state_dict()["state"]
        return arrays_of(self) | {
            f"adam/{n}/{name}": value.cpu().numpy() for n in moments for name, value in moments[n].items()
        }

    def restore(self, arrays: dict[str, np.ndarray]) -> None:
        self.load_state_dict({name: torch.tensor(arrays.pop(name)) for name in self.state_dict()})
        state = self.optimiser.state_dict()
        for name, value in arrays.items():
            _, number, moment = name.split("/")
            state["state"].setdefault(int(number), {})[moment] = torch.tensor(value)
        self.optimiser.load_state_dict(state)


@torch.no_grad()
def _row_adagrad(weight: torch.Tensor, squares: torch.Tensor, rate: float) -> None:
    """AdaGrad with one sum for each row, which touches only the rows in the batch."""
    assert weight.grad is not None
    gradient = weight.grad.coalesce()
    weight.grad = None
    rows = gradient.indices()[0]
    values = gradient.values()
    squares[rows] += values.square().mean(1)
    weight.index_add_(0, rows, values * (-rate * squares[rows].rsqrt()[:, None]))


def train_context2vec(
    parsed: Sequence[PathLike],
    out: PathLike,
    settings: Context2Vec,
    *,
    start: Vectors | None = None,
    checkpoint: PathLike | None = None,
    device: str = "cpu",
    precision: Precision = "auto",
) -> None:
    """Trains on the parsed shards and saves the model in the folder `out`.

    The embeddings begin from the vectors `start`, if given. An interrupted run resumes from the file `checkpoint`.
    """
    hardware = choose_device(device)
    Path(out).parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryFile(dir=Path(out).parent) as store, memory_guard("context2vec"):
        batches = Batches(parsed, store, min_count=settings.min_count, batch_tokens=settings.batch_tokens)
        torch.manual_seed(settings.seed)
        learner = _Learner(batches.words, settings, start)
        began_with = zlib.crc32(learner.targets.weight.detach().numpy().data)
        # Nothing is trained in int8, so that setting leaves the choice to the machine.
        learner.to(hardware).prepare(choose_dtype("auto" if precision == "int8" else precision, hardware))
        identity = repr((replace(settings, checkpoint_minutes=0), batches.checksum, began_with))
        saved = Checkpoint(checkpoint, identity, settings.checkpoint_minutes)
        first, state = saved.restore()
        if state:
            learner.restore(state)
        orders = (
            np.random.default_rng([settings.seed, 1, epoch]).permutation(len(batches))
            for epoch in range(settings.epochs)
        )
        order = np.concatenate(list(orders))
        cumulative = np.cumsum(batches.counts**NEGATIVE_POWER)
        steps = range(first, len(order))
        bar = tqdm(steps, "context2vec", len(order), initial=first, unit="batch", mininterval=5, disable=None)
        for step in bar:
            draws = np.random.default_rng([settings.seed, 2, step]).random(settings.negative) * cumulative[-1]
            negatives = torch.tensor(np.searchsorted(cumulative, draws, side="right"), device=hardware)
            pace = min((step + 1) / (WARM_UP_SHARE * len(order)), 1 - step / len(order))
            loss = learner.step(torch.tensor(batches[order[step]], device=hardware), negatives, settings, pace)
            bar.set_postfix(loss=loss, refresh=False)
            saved.save_if_due(step + 1, learner.snapshot)
    save_model(out, learner.network, Vectors(batches.words, arrays_of(learner.targets)["weight"]), asdict(settings))
    saved.discard()
