"""One pass over a plain sentence gives all of its targets their substitutes and their vectors.

Each target adds one token, a mask that stands in its place as a branch. The mask does not see the target, but it sees
the other words, and they have seen the target.
"""

from collections.abc import Iterator, Sequence

import numpy as np
import torch

from paraset.encoding.encoder import Encoder
from paraset.encoding.lexicon import Lexicon
from paraset.encoding.model import MaskedModel, ModelInput
from paraset.encoding.output_layer import NarrowedModel
from paraset.encoding.readings import WindowReading
from paraset.encoding.states import SPARE_FORMS, Target, kept_states
from paraset.encoding.surroundings import by_text, surroundings_of
from paraset.encoding.vector_pass import VectorPass
from paraset.encoding.window import Window
from paraset.language.base import Language
from paraset.settings import Reading


class SentencePass:
    def __init__(self, model: MaskedModel, language: Language, settings: Reading, encoder: Encoder) -> None:
        self._model = model
        self._settings = settings
        self._lexicon = Lexicon(model, language, stop_words=language.stop_words)
        self._forms = np.array(self._lexicon.forms, object)
        self._narrowed = NarrowedModel(model, self._lexicon.ids)
        self._vector_pass = VectorPass(model, encoder)
        opening, _, closing = language.aside.partition("{}")
        self._opening = model.pieces([opening.strip()])[0]
        self._closing = model.tokenizer(closing, add_special_tokens=False)["input_ids"]

    def _with_masks(self, rows: Sequence[ModelInput]) -> ModelInput:
        """One input for the targets of one text. Two places are read for each: its own, and its mask's."""
        ids = rows[0].ids
        mask = self._model.tokenizer.mask_token_id
        joined = ModelInput(ids, rows[0].target, [])

        def add_branch(tokens: list[int], place: range) -> None:
            joined.read.append(len(joined.tokens))
            joined.branches.append(tokens)
            joined.places.append(place)

        for row in rows:
            start, stop = row.target.start, row.target.stop
            if len(row.target) == 1:
                joined.read.append(start)
            else:
                # At the first of several pieces the model predicts pieces, so `[MASK] (or even target)` is read.
                mirror = [mask, *self._opening, *ids[start:stop], *self._closing]
                add_branch(mirror, range(start, min(start + len(mirror), len(ids) - 1)))
            add_branch([mask], row.target)
        return joined

    def _read_batch(self, inputs: Sequence[ModelInput], readers: Sequence[list[ModelInput]]) -> list[WindowReading]:
        logits, layers = self._narrowed.forward(inputs, last_states=False)
        scores = torch.lerp(logits[::2].float(), logits[1::2].float(), self._settings.aside_share)
        best, places = scores.topk(min(len(self._forms), self._settings.top + SPARE_FORMS))
        targets = [
            Target(number, row.target, mask)
            for number, rows in enumerate(readers)
            for row, mask in zip(rows, inputs[number].read[1::2], strict=True)
        ]
        forms = self._forms[places.cpu().numpy()].tolist()
        pieces = [len(target.tokens) for target in targets]
        states, kept_layers = kept_states(layers.states, targets)
        vectors = self._vector_pass.vectors(surroundings_of(self._model, layers, readers))
        return list(map(WindowReading, forms, best.cpu().numpy(), states, kept_layers, pieces, vectors))

    def read(self, passages: Sequence[Window]) -> Iterator[tuple[int, WindowReading]]:
        """Each passage's index and reading, in any order."""
        rows = self._model.rows(passages)
        groups = by_text(rows)
        readers = [[rows[index] for index in group] for group in groups]
        inputs = list(map(self._with_masks, readers))

        def read_batch(batch: list[int]) -> list[WindowReading]:
            return self._read_batch([inputs[number] for number in batch], [readers[number] for number in batch])

        lengths = [len(one.tokens) for one in inputs]
        logits = [len(one.read) * len(self._forms) for one in inputs]
        for batch, readings in self._model.batcher.run(read_batch, lengths, logits):
            yield from zip((index for number in batch for index in groups[number]), readings, strict=True)
