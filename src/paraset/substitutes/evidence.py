"""What a masked language model can tell of each possible substitute, in two passes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np
import torch

from paraset.encoding.model import MaskedModel
from paraset.encoding.output_layer import NarrowedModel
from paraset.encoding.window import window
from paraset.instances import Instance
from paraset.language.base import Language
from paraset.substitutes.first_pass import BEFORE_CONTEXT, WINDOW_WORDS, FirstPass, Shortlist
from paraset.substitutes.second_pass import IN_CONTEXT, features_in_context
from paraset.substitutes.thesaurus import FROM_WORDNET, Thesaurus

FEWEST_PROPOSALS = 40
CHUNK_INSTANCES = 256


@dataclass
class Evidence:
    shortlist: Shortlist
    names: tuple[str, ...]
    features: np.ndarray = field(repr=False)
    """A row for each word of the shortlist, and a column for each of `names`."""

    def as_record(self, use: Instance) -> dict[str, object]:
        """The evidence as plain values, which the tuning stores."""
        return {
            "id": use.id,
            "candidates": use.candidates,
            "words": self.shortlist.words,
            "proposals": self.shortlist.proposals,
            "features": dict(zip(self.names, self.features.T.round(4).tolist(), strict=True)),
        }


class EvidenceGatherer:
    """Proposes words and measures each in the target's place. A thesaurus adds both words and evidence."""

    def __init__(self, model: MaskedModel, language: Language, thesaurus: Thesaurus | None = None) -> None:
        self._model = model
        self.language = language
        self._runner = NarrowedModel(model)
        self._first_pass = FirstPass(self._runner, language, thesaurus)
        self.has_thesaurus = thesaurus is not None
        self._names = (*BEFORE_CONTEXT, *(FROM_WORDNET if thesaurus else ()), *IN_CONTEXT)

    @torch.inference_mode()
    def gather(self, instances: Sequence[Instance], top: int) -> Iterator[Evidence]:
        """Evidence for each instance in order, on at least `top` proposals and on all of its own candidates."""
        for first in range(0, len(instances), CHUNK_INSTANCES):
            uses = instances[first : first + CHUNK_INSTANCES]
            shortlists = self._first_pass.shortlists(uses, max(FEWEST_PROPOSALS, top))
            sentences = self._model.rows([window(use, WINDOW_WORDS) for use in uses])
            in_context = features_in_context(self._runner, sentences, [shortlist.pieces for shortlist in shortlists])
            for shortlist, features in zip(shortlists, in_context, strict=True):
                yield Evidence(shortlist, self._names, np.hstack([shortlist.features, features]))
