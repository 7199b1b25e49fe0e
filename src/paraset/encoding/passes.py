"""One pass over `... target (or even [MASK]) ...`, read at both the target and the mask.

The pattern is Amrami and Goldberg's (2019), who read the target in a second pass over the plain sentence.
"""

from collections.abc import Iterator, Sequence

import torch

from paraset.encoding.both_orders import BothOrdersPass
from paraset.encoding.encoder import Encoder
from paraset.encoding.lexicon import Lexicon
from paraset.encoding.model import MaskedModel, ModelInput
from paraset.encoding.output_layer import NarrowedModel
from paraset.encoding.readings import WindowReading
from paraset.encoding.sentence_pass import SentencePass
from paraset.encoding.states import SPARE_FORMS, window_reading
from paraset.encoding.window import Window
from paraset.language.base import Language
from paraset.language.recorded import RecordedLanguage
from paraset.settings import Reading


def _mirrored(row: ModelInput) -> ModelInput:
    """Adds the branch `[MASK] (or even target`, whose mask is read in place of the target's first piece."""
    first = row.target.start
    mask = row.read[-1]
    mirror = [row.ids[mask], *row.ids[row.target.stop : mask], *row.ids[first : row.target.stop]]
    return ModelInput(row.ids, range(first, mask + 1), [len(row.ids), mask], [mirror])


class PatternPass:
    """For English, for inventories of format 1, and for models that take no branches."""

    def __init__(self, model: MaskedModel, language: Language, settings: Reading) -> None:
        self._model = model
        self._settings = settings
        self._aside = language.aside if settings.aside_share else ""
        self._lexicon = Lexicon(model, language, stop_words=language.stop_words, method=settings.method)
        self._narrowed = NarrowedModel(model, self._lexicon.ids)

    def _needs_mirror(self, row: ModelInput) -> bool:
        # At the first of several pieces the model predicts other first pieces, and not words.
        return len(row.target) > 1 and self._settings.method > 1 and bool(self._aside) and self._model.takes_branches

    def read(self, windows: Sequence[Window]) -> Iterator[tuple[int, WindowReading]]:
        """Each window's index and reading, in any order."""
        rows = self._model.rows(windows, aside=self._aside)
        inputs = [_mirrored(row) if self._needs_mirror(row) else row for row in rows]
        for index, output in self._narrowed.run(inputs):
            row = rows[index]
            has_word_at_target = len(row.target) == 1 or inputs[index].branches
            share = self._settings.aside_share if has_word_at_target else 1.0
            scores = torch.lerp(output.logits[0].float(), output.logits[-1].float(), share)
            logits, places = scores.topk(min(len(scores), self._settings.top + SPARE_FORMS))
            forms = [self._lexicon.forms[place] for place in places.tolist()]
            yield index, window_reading(row, output, forms, logits.cpu().numpy())


WindowPass = BothOrdersPass | PatternPass | SentencePass


def choose_pass(
    model: MaskedModel, language: Language, settings: Reading, encoder: Encoder | None = None
) -> WindowPass:
    """The way of running a model over windows that suits the model and the language. `encoder` shares the pass."""
    if encoder and model.takes_branches:
        return SentencePass(model, language, settings, encoder)
    if isinstance(language, RecordedLanguage) and settings.aside_share and model.takes_branches:
        return BothOrdersPass(model, language, settings)
    return PatternPass(model, language, settings)
