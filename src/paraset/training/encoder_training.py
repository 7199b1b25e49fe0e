"""Trains an encoder's branch on stored surroundings. It would learn its words by heart, so unseen ones stop it."""

import copy
import hashlib
import sys
from collections.abc import Sequence
from dataclasses import asdict

import numpy as np
import torch

from paraset.encoding.branch import Branch
from paraset.encoding.encoder import Encoder, Provenance
from paraset.encoding.model import MaskedModel
from paraset.formats.checkpoint import Checkpoint
from paraset.formats.files import PathLike
from paraset.settings import EncoderTraining
from paraset.training.batches import Batch, Selection, StoredWord, drawn
from paraset.training.losses import SenseLoss
from paraset.training.sources import licences_of
from paraset.training.unseen_words import UnseenWords

WARM_UP_STEPS = 20
# The weights that are kept are a running mean, which does what averaging several trainings would.
AVERAGE_DECAY = 0.985
# The loss has five numbers of its own, which must move far sooner than the adapters do.
LOSS_RATE_FACTOR = 10
STANDARDISING_BATCHES = 4
ADAM_MOMENTS = ("step", "exp_avg", "exp_avg_sq")


class _Training:
    def __init__(self, model: MaskedModel, words: Sequence[StoredWord], settings: EncoderTraining) -> None:
        torch.manual_seed(settings.seed)
        model.network.requires_grad_(False)
        self._words = words
        self._settings = settings
        self._device = model.device
        sizes = np.array([len(one.word.uses) for one in words], float)
        self._chances = sizes / sizes.sum()
        self._branch = Branch(model).to(model.device)
        self._standardise()
        self._loss = SenseLoss().to(model.device)
        self.average = Branch(model).to(model.device)
        self.average.load_state_dict(self._branch.state_dict())
        self.best = copy.deepcopy(self.average.state_dict())
        self._optimiser = torch.optim.AdamW(
            [{"params": self._branch.parameters()}, {"params": self._loss.parameters()}]
        )

    def _batch(self, step: int) -> Batch:
        """It depends on the seed and the step alone, so a resumed training goes on as it would have."""
        generator = np.random.default_rng([self._settings.seed, step])
        selections: list[Selection] = []
        most_words = min(len(self._words), self._settings.batch_texts)
        for number in generator.choice(len(self._words), most_words, replace=False, p=self._chances):
            selections.append(drawn(self._words[number], generator))
            if sum(len(one.rows) for one in selections) >= self._settings.batch_texts:
                break
        return Batch(selections, self._device, self._branch.dtype)

    @torch.no_grad()
    def _standardise(self) -> None:
        batches = map(self._batch, range(STANDARDISING_BATCHES))
        states = torch.cat([one.states(self._branch) for one in batches])
        self._branch.mean.copy_(states.mean(0))
        self._branch.spread.copy_(states.std(0).clamp(min=1e-3))

    def take_step(self, step: int) -> None:
        settings = self._settings
        torch.manual_seed(settings.seed * settings.steps + step)
        rate = settings.learning_rate * min(step / WARM_UP_STEPS, 1 - 0.7 * step / settings.steps)
        for group, factor in zip(self._optimiser.param_groups, (1, LOSS_RATE_FACTOR), strict=True):
            group["lr"] = factor * rate
        batch = self._batch(step)
        states = batch.states(self._branch, settings.dropout)
        self._optimiser.zero_grad()
        self._loss(batch, self._branch.project(states, settings.dropout)).backward()
        self._optimiser.step()
        with torch.no_grad():
            for kept, new in zip(self.average.parameters(), self._branch.parameters(), strict=True):
                kept.lerp_(new, max(1 - AVERAGE_DECAY, 4 / (step + 3)))

    def state(self) -> dict[str, torch.Tensor]:
        """Every tensor that a step changes, by a name of its own."""
        parts = {"branch": self._branch.state_dict(), "loss": self._loss.state_dict()}
        parts |= {"average": self.average.state_dict(), "best": self.best}
        for number, weight in enumerate([*self._branch.parameters(), *self._loss.parameters()]):
            moments = self._optimiser.state[weight]
            for name in ADAM_MOMENTS:
                moments.setdefault(name, torch.zeros(()) if name == "step" else torch.zeros_like(weight))
            parts[f"adam{number}"] = moments
        return {f"{part}.{name}": tensor for part, tensors in parts.items() for name, tensor in tensors.items()}


def train_encoder(
    model: MaskedModel,
    words: Sequence[StoredWord],
    settings: EncoderTraining,
    checkpoint_path: PathLike | None = None,
) -> Encoder:
    """`model` is in bf16 or fp32, since int8 passes no gradients."""
    unseen = [one for one in words if one.word.is_unseen]
    training = _Training(model, [one for one in words if not one.word.is_unseen], settings)
    identity = hashlib.sha256(repr([model.name, asdict(settings), [one.word for one in words]]).encode()).hexdigest()
    checkpoint = Checkpoint(checkpoint_path, identity, settings.checkpoint_minutes)
    done, saved = checkpoint.restore()
    best_step, best_score = saved.pop("best", np.array([0.0, -1.0])).tolist()
    for name, array in saved.items():
        training.state()[name].copy_(torch.from_numpy(array))

    def arrays() -> dict[str, np.ndarray]:
        state = {name: tensor.cpu().numpy() for name, tensor in training.state().items()}
        return state | {"best": np.array([best_step, best_score])}

    for step in range(done + 1, settings.steps + 1):
        training.take_step(step)
        if step % settings.check_steps == 0 or step == settings.steps:
            scores = UnseenWords(training.average, unseen).scores()
            print(f"Step {step}, on unseen words: {scores}", file=sys.stderr)
            if sum(scores.values()) > best_score:
                best_step, best_score = step, sum(scores.values())
                training.best = copy.deepcopy(training.average.state_dict())
            elif step - best_step >= settings.patience * settings.check_steps:
                break
        checkpoint.save_if_due(step, arrays)
    training.average.load_state_dict(training.best)
    final = UnseenWords(training.average, unseen)
    weights = {name: tensor.half().cpu().numpy() for name, tensor in training.best.items()}
    checkpoint.discard()
    data = licences_of(one.word for one in words)
    return Encoder(weights, final.calibration(), Provenance(model.name, data, int(best_step), final.scores()))
