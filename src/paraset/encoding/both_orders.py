"""Substitutes outside English: `... target ([MASK]) ...` and `... [MASK] (target) ...`, as branches of one pass.

The target's own place is not read, since a multilingual model predicts only look-alikes there. Kokosinskii and
Arefyev (2024) also read a pattern in both orders, and fill several masks from left to right.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
import torch

from paraset.encoding.completion import Beginnings, Completer
from paraset.encoding.lexicon import Lexicon
from paraset.encoding.model import MaskedModel, ModelInput
from paraset.encoding.output_layer import NarrowedModel
from paraset.encoding.readings import WindowReading
from paraset.encoding.states import SPARE_FORMS, window_reading
from paraset.encoding.window import Window, cut_to
from paraset.language.recorded import RecordedLanguage
from paraset.settings import Reading

# Both passes run over this many windows before any is given back.
CHUNK_WINDOWS = 128
# The usual length of a word in scripts without spaces.
HAN_WORD_CHARACTERS = 2
OTHER_WORD_CHARACTERS = 5


class BothOrdersPass:
    def __init__(self, model: MaskedModel, language: RecordedLanguage, settings: Reading) -> None:
        self._model = model
        self._pattern = language.aside
        self._aside_share = settings.aside_share
        self._most_forms = settings.top + SPARE_FORMS
        word_characters = HAN_WORD_CHARACTERS if "Han" in language.record.scripts else OTHER_WORD_CHARACTERS
        self._side_characters = None if language.record.has_spaces else settings.window * word_characters
        self._lexicon = Lexicon(model, language, stop_words=language.stop_words)
        self._completer = Completer.for_language(model, language)
        first_ids = self._completer.first_ids if self._completer else self._lexicon.ids[:0]
        ids, columns = torch.cat([self._lexicon.ids, first_ids]).unique(return_inverse=True)
        self._word_columns, self._first_columns = columns.split([len(self._lexicon.ids), len(first_ids)])
        self._narrowed = NarrowedModel(model, ids)
        closing = self._pattern.partition("{}")[2].strip()
        self._closing_tokens = len(model.pieces([closing])[0]) if closing else 0

    def _with_mirrors(self, row: ModelInput, aside: list[int]) -> ModelInput:
        """Adds `[MASK] (target)`, and `[MASK] [MASK] (target)` for the first pieces of longer words."""
        mask = self._model.tokenizer.mask_token_id
        pattern_end = min(row.read[-1] + 1 + self._closing_tokens, len(row.ids) - 1)
        mirrored = ModelInput(row.ids, range(row.target.start, pattern_end), [row.read[-1]])
        for masks in (1, 2) if self._completer else (1,):
            mirrored.read.append(len(mirrored.tokens))
            mirrored.branches.append([mask] * masks + aside)
        return mirrored

    def _read_chunk(self, windows: Sequence[Window]) -> dict[int, WindowReading]:
        rows = self._model.rows(windows, aside=self._pattern)
        asides = self._model.pieces([self._pattern.format(window.target).strip() for window in windows])
        inputs = [self._with_mirrors(row, aside) for row, aside in zip(rows, asides, strict=True)]
        readings: dict[int, WindowReading] = {}
        beginnings: dict[int, Beginnings] = {}
        for index, output in self._narrowed.run(inputs):
            after, before, *longer = output.logits.float()
            scores = torch.lerp(before, after, self._aside_share).log_softmax(0)[self._word_columns]
            logits, places = scores.topk(min(len(scores), self._most_forms))
            forms = [self._lexicon.forms[place] for place in places.tolist()]
            readings[index] = window_reading(rows[index], output, forms, logits.cpu().numpy())
            if self._completer:
                first_pieces = longer[0].log_softmax(0)[self._first_columns]
                beginnings[index] = self._completer.begin(inputs[index], first_pieces)
        if self._completer:
            for index, words in self._completer.complete(beginnings):
                readings[index] = self._with_words(readings[index], words)
        return readings

    def _with_words(self, reading: WindowReading, words: list[tuple[str, float]]) -> WindowReading:
        """A word of two pieces ranks with whole words, by its probability in the place of two masks."""
        scored = [*zip(reading.forms, reading.logits.tolist(), strict=True), *words]
        best = sorted(scored, key=lambda pair: -pair[1])[: self._most_forms]
        logits = np.array([score for _, score in best], np.float32)
        return replace(reading, forms=[form for form, _ in best], logits=logits)

    def read(self, windows: Sequence[Window]) -> Iterator[tuple[int, WindowReading]]:
        """Each window's index and reading, in any order."""
        if self._side_characters:
            windows = [cut_to(text, self._side_characters) for text in windows]
        order = sorted(range(len(windows)), key=lambda index: sum(map(len, windows[index])))
        for first in range(0, len(order), CHUNK_WINDOWS):
            indices = order[first : first + CHUNK_WINDOWS]
            for place, reading in self._read_chunk([windows[index] for index in indices]).items():
                yield indices[place], reading
