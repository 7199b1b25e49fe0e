"""The first pass, which masks the target, repeats it after the sentence, and draws up a shortlist of words."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache

import numpy as np
import torch

from paraset.encoding.lexicon import Lexicon
from paraset.encoding.output_layer import NarrowedModel
from paraset.encoding.window import Window, window
from paraset.instances import Instance
from paraset.language.base import Language
from paraset.substitutes.grammar import Fillers, analysed, is_phrase, words_in_phrase
from paraset.substitutes.inflection import inflected, inflection_of
from paraset.substitutes.thesaurus import Relatives, Thesaurus
from paraset.substitutes.word_vectors import WordVectors

BEFORE_CONTEXT = ("masked", "embedding", "no_single_piece", "several_pieces", "rarity", "in_lexicon", "same_stem")
WINDOW_WORDS = 16
ECHO_WORDS = 5
EMBEDDING_WEIGHT = 20.0
FORMS_PER_PROPOSAL = 10
STEM_LETTERS = 4
FILLERS = 100
FILLER_SHARPNESS = 0.3


@dataclass
class Shortlist:
    use: Instance
    """With its POS and lemma inferred, if it came without."""
    words: list[str]
    proposals: int
    """The first so many words are proposed; the rest are the instance's other candidates."""
    forms: list[str]
    """Each word, inflected to fit."""
    pieces: list[list[int]] = field(repr=False)
    """Each word's token ids, as the second pass puts them in the target's place."""
    features: np.ndarray = field(repr=False)
    """Words by BEFORE_CONTEXT and then, with a thesaurus, by FROM_WORDNET."""


@dataclass
class _Slot:
    """What the model expects in the place of one use's target."""

    use: Instance
    log_probabilities: torch.Tensor
    """Of every token."""
    fillers: Fillers


def _with_echo(use: Instance) -> Window:
    """Repeats the words around the target after the sentence, so that the model knows what the mask hides."""
    left, target, right = window(use, WINDOW_WORDS)
    return Window(left, target, f"{right} {''.join(window(use, ECHO_WORDS))}")


class FirstPass:
    def __init__(self, runner: NarrowedModel, language: Language, thesaurus: Thesaurus | None) -> None:
        self._runner = runner
        self._language = language
        self._thesaurus = thesaurus
        self._lexicon = Lexicon(runner.model, language, stop_words=frozenset())
        self._vectors = WordVectors(runner.model, language)

    def _slot(self, use: Instance, logits: torch.Tensor) -> _Slot:
        log_probabilities = logits.float().log_softmax(0)
        values, places = log_probabilities[self._lexicon.ids].topk(min(FILLERS, len(self._lexicon.ids)))
        fillers: dict[str, float] = {}
        for place, weight in zip(places.tolist(), (FILLER_SHARPNESS * values).exp().tolist(), strict=True):
            form = self._lexicon.forms[place].lower()
            if form != use.target.lower() and form not in self._language.stop_words:
                fillers[form] = fillers.get(form, 0) + weight
        return _Slot(analysed(use, fillers, self._language), log_probabilities, fillers)

    def _own_proposals(self, use: Instance, scores: torch.Tensor, count: int) -> list[str]:
        names = self._lexicon.lemmas(use.pos).names
        places, _ = self._lexicon.best(scores.clone(), use, FORMS_PER_PROPOSAL * count)
        parts = words_in_phrase(use)
        lemmas = [lemma for lemma in dict.fromkeys(names[place] for place in places) if lemma not in parts]
        # Fragments such as `fut` are tokens too, and so are words of the wrong POS.
        return sorted(lemmas, key=lambda lemma: not self._language.can_be(lemma, use.pos))[:count]

    def _relatives(self, use: Instance, scores: np.ndarray) -> Relatives | None:
        tokens = self._lexicon.lemmas(use.pos).tokens

        @cache
        def score(lemma: str) -> float | None:
            return float(scores[tokens[lemma]].max()) if lemma in tokens else None

        return self._thesaurus.relatives(use, score) if self._thesaurus else None

    def _forms(self, slot: _Slot, words: list[str], fits: np.ndarray) -> tuple[list[str], list[str]]:
        """The words as a user is shown them, and as the second pass reads them."""
        use = slot.use
        language = self._language
        if language.code != "en":
            # With no table of inflections, the model chooses among the forms that it has.
            tokens = self._lexicon.lemmas(use.pos).tokens
            forms = [
                self._lexicon.forms[max(tokens[word], key=fits.__getitem__)]
                if word in tokens
                else language.inflect_like(word, use.pos, use.target, use.word)
                for word in words
            ]
            return forms, forms
        inflection = inflection_of(use, slot.fillers, language)
        # The weights are fitted to the first inflection that the target's spelling allows.
        read_like = inflection if is_phrase(use.target) else (use.target, use.word)
        return (
            [inflected(word, use.pos, inflection, language) for word in words],
            [language.inflect_like(word, use.pos, *read_like) for word in words],
        )

    def _shortlist(self, slot: _Slot, target: torch.Tensor, cosines: torch.Tensor, count: int) -> Shortlist:
        use = slot.use
        tokens = self._lexicon.lemmas(use.pos).tokens
        log_probabilities = slot.log_probabilities.cpu().numpy()
        fit = slot.log_probabilities[self._lexicon.ids]
        scores = fit + EMBEDDING_WEIGHT * cosines
        proposals = self._own_proposals(use, scores, count)
        relatives = self._relatives(use, scores.cpu().numpy())
        if relatives:
            proposals = relatives.shortlist(proposals, count)
        words = list(dict.fromkeys([*proposals, *use.candidates]))
        fits = fit.cpu().numpy()
        shown, forms = self._forms(slot, words, fits)
        pieces = self._vectors.pieces(forms)
        similarities = (self._vectors.of(forms, words) @ target).tolist()
        stem = use.word.lower()
        features = [
            (
                np.logaddexp.reduce(fits[tokens[word]]) if word in tokens else log_probabilities[ids[0]],
                similarity,
                word not in tokens,
                len(ids) > 1,
                np.log1p(ids[0]),
                self._language.can_be(word, use.pos),
                word[:STEM_LETTERS] == stem[:STEM_LETTERS] or stem in word,
                *(relatives.features(word) if relatives else ()),
            )
            for word, ids, similarity in zip(words, pieces, similarities, strict=True)
        ]
        return Shortlist(use, words, len(proposals), shown, pieces, np.array(features, np.float32))

    def shortlists(self, uses: Sequence[Instance], count: int) -> list[Shortlist]:
        """A shortlist of about `count` proposals for each use."""
        rows = self._runner.model.rows([_with_echo(use) for use in uses], masked=True)
        outputs = self._runner.run(rows, last_states=False)
        by_index = {index: self._slot(uses[index], output.logits[0]) for index, output in outputs}
        slots = [by_index[index] for index in range(len(uses))]
        forms = [slot.use.target.lower() for slot in slots]
        targets = self._vectors.of(forms, [slot.use.word.lower() for slot in slots])
        cosines = self._vectors.cosines(targets, self._lexicon.ids)
        return [self._shortlist(slot, targets[row], cosines[row], count) for row, slot in enumerate(slots)]
