"""The second pass, which puts every word in the target's place and compares its hidden states with the target's.

The comparison is that of Wada and others (2022). Here all words are branches of one sentence, and need one pass.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import torch
from torch.nn.functional import cosine_similarity

from paraset.encoding.model import ModelInput, Output
from paraset.encoding.output_layer import NarrowedModel

IN_CONTEXT = ("lower_layers", "middle_layers", "upper_layers", "unmasked", "kept", "restored")
BRANCHES_A_ROW = 96
Words = list[list[int]]
"""The token ids of each word to try in one sentence."""
Block = tuple[int, int, np.ndarray]
"""A sentence's index, the index of a word, and the features of that word and of any after it."""


def _layers(output: Output) -> torch.Tensor:
    return torch.stack(output.states[1:]).float()


@dataclass
class _Original:
    """The sentence with its own target, against which other words are measured. Layers come first."""

    centre: torch.Tensor
    scale: torch.Tensor
    target: torch.Tensor
    target_piece: int
    log_probabilities: torch.Tensor

    @classmethod
    def of(cls, sentence: ModelInput, states: torch.Tensor, logits: torch.Tensor) -> "_Original":
        # Standardised, since a few huge dimensions would otherwise make all cosines alike.
        words = states[:, 1 : max(2, len(sentence.ids) - 1)]
        centre = words.mean(1, keepdim=True)
        spread = words.std(1, correction=0, keepdim=True)
        scale = spread + 0.5 * spread.mean(2, keepdim=True) + 1e-3
        target = (states[:, sentence.target.start : sentence.target.stop].mean(1, keepdim=True) - centre) / scale
        return cls(centre, scale, target, sentence.ids[sentence.target.start], logits.float().log_softmax(0))

    def compare(self, states: torch.Tensor, logits: torch.Tensor, first_pieces: list[int]) -> np.ndarray:
        """The features IN_CONTEXT of words, from their states (layers, words, dimensions) and logits."""
        cosines = cosine_similarity((states - self.centre) / self.scale, self.target, dim=2)
        thirds = [part.mean(0) if len(part) else cosines[-1] for part in cosines.tensor_split(3)]
        total = logits.float().logsumexp(1)
        kept = logits[range(len(first_pieces)), first_pieces] - total
        restored = logits[:, self.target_piece] - total
        return torch.stack([*thirds, self.log_probabilities[first_pieces], kept, restored], 1).cpu().numpy()


def _as_branches(runner: NarrowedModel, sentences: list[ModelInput], words: list[Words]) -> Iterator[Block]:
    parts = [(index, first) for index, some in enumerate(words) for first in range(0, len(some), BRANCHES_A_ROW)]
    rows = []
    for index, first in parts:
        sentence = sentences[index]
        branches = words[index][first : first + BRANCHES_A_ROW]
        starts = np.cumsum([len(sentence.ids), *map(len, branches[:-1])]).tolist()
        rows.append(ModelInput(sentence.ids, sentence.target, [sentence.target.start, *starts], branches))
    for part, output in runner.run(rows):
        row = rows[part]
        states = _layers(output)
        lengths = torch.tensor([len(branch) for branch in row.branches], device=states.device)
        means = torch.diag(1 / lengths).repeat_interleave(lengths, dim=1) @ states[:, len(row.ids) :]
        original = _Original.of(row, states, output.logits[0])
        yield *parts[part], original.compare(means, output.logits[1:], [branch[0] for branch in row.branches])


def _one_by_one(runner: NarrowedModel, sentences: list[ModelInput], words: list[Words]) -> Iterator[Block]:
    """Runs a sentence for each word, which is some ten times slower, for models that take no branches."""
    for index, unchanged in runner.run(sentences):
        sentence = sentences[index]
        original = _Original.of(sentence, _layers(unchanged), unchanged.logits[0])
        start = sentence.target.start
        before, after = sentence.ids[:start], sentence.ids[sentence.target.stop :]
        swapped = [
            runner.model.fitted(ModelInput(before + word + after, range(start, start + len(word)), [start]))
            for word in words[index]
        ]
        for place, output in runner.run(swapped):
            target = swapped[place].target
            means = _layers(output)[:, target.start : target.stop].mean(1, keepdim=True)
            yield index, place, original.compare(means, output.logits, words[index][place][:1])


def features_in_context(runner: NarrowedModel, sentences: list[ModelInput], words: list[Words]) -> list[np.ndarray]:
    """For each sentence, a matrix of its words by IN_CONTEXT."""
    features = [np.zeros((len(some), len(IN_CONTEXT)), np.float32) for some in words]
    run = _as_branches if runner.model.takes_branches else _one_by_one
    for index, first, block in run(runner, sentences, words):
        features[index][first : first + len(block)] = block
    return features
