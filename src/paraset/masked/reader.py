"""One pass over `... target (or even [MASK]) ...`, read at both the target and the mask.

The pattern is Amrami and Goldberg's (2019), who read the target in a second pass over the plain sentence.
"""

from collections.abc import Sequence

import numpy as np
import torch
from tqdm import tqdm

from paraset.instances import Instance
from paraset.language.base import Language
from paraset.masked.lexicon import Lexicon
from paraset.masked.model import MaskedModel, Output, Row
from paraset.senses.readings import Readings
from paraset.settings import Reading
from paraset.substitutes.window import window

CHUNK_INSTANCES = 2048
# A few dimensions of a hidden state are huge whatever the word means.
STATE_LIMIT = 2.0


def _state(row: Row, output: Output) -> np.ndarray:
    """The mean over the target's pieces and the upper third of the layers but the last."""
    depth = len(output.states) - 1
    layers = output.states[2 * depth // 3 : max(depth, 2)]
    states = torch.stack([layer[row.target.start : row.target.stop] for layer in layers]).float().mean(1)
    return torch.layer_norm(states, states.shape[1:]).mean(0).clamp(-STATE_LIMIT, STATE_LIMIT).cpu().numpy()


def read_instances_with(
    model: MaskedModel, instances: Sequence[Instance], language: Language, settings: Reading, *, progress: bool = True
) -> Readings:
    lexicon = Lexicon(model, language, stop_words=language.stop_words)
    numbers: dict[str, int] = {}
    substitutes = np.zeros((len(instances), settings.top), np.int32)
    logits = np.full(substitutes.shape, -np.inf, np.float16)
    states = np.zeros((len(instances), model.network.config.hidden_size), np.float16)
    with tqdm(total=len(instances), desc="substitutes", unit="use", disable=not progress) as bar:
        for first in range(0, len(instances), CHUNK_INSTANCES):
            chunk = instances[first : first + CHUNK_INSTANCES]
            aside = language.aside if settings.aside_share else ""
            rows = model.rows([window(use, settings.window) for use in chunk], aside=aside)
            for index, output in model.run(rows):
                # At the first of several pieces the model predicts other first pieces, and not words.
                share = settings.aside_share if len(rows[index].target) == 1 else 1.0
                at_target, at_mask = output.logits[0].float(), output.logits[-1].float()
                scores = torch.lerp(at_target, at_mask, share)[lexicon.ids]
                places, values = lexicon.best(scores, chunk[index], settings.top)
                names = lexicon.lemmas(chunk[index].pos).names
                found = [numbers.setdefault(names[place], len(numbers)) for place in places]
                substitutes[first + index] = found + found[-1:] * (settings.top - len(found))
                logits[first + index, : len(found)] = values - values[0]
                states[first + index] = _state(rows[index], output)
                bar.update()
    return Readings(np.array(list(numbers), str), substitutes, logits, states)
