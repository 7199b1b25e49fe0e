"""What spaCy's English model says of a target in its sentence. A use is parsed once, whoever asks."""

import json
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from scipy.special import softmax

from paraset.code_digest import code_digest
from paraset.corpus.conll import Token
from paraset.describe.sentence_of_use import sides
from paraset.encoding.loaded import cached_store
from paraset.encoding.store import BLOCK_RECORDS, ReadingStore
from paraset.instances import Instance
from paraset.language.english_search import PARTICLES, PREPOSITIONS
from paraset.language.spacy_models import LEMMA_PARTS, load_spacy_model
from paraset.language.tagger import POS_OF_TAG
from paraset.papers.melamud.contexts import dependency_contexts

OTHER_POS = "other"
"""Any class but nouns, verbs, adjectives and adverbs."""
CLASSES = ("n", "v", "a", "r", OTHER_POS)
REACH_WORDS = 15
# A sentence of this many words is parsed whole, so that one parse serves all of them.
WHOLE_SENTENCE_WORDS = 40
BATCH_TEXTS = 64
USES_REMEMBERED = 100_000
MOST_TOKENS_TO_A_PARTICLE = 6
VERB_PARTICLES = PARTICLES | PREPOSITIONS | {"ahead", "behind"}
BEFORE_A_NOUN = frozenset(("det", "poss", "nummod", "amod", "compound", "nmod", "predet"))

Context = tuple[str, str, str]
"""The text before a target, the target, and the text after it."""


class Syntax(NamedTuple):
    chances: tuple[float, ...]
    """The tagger's probability for each of `CLASSES`."""
    tag: str
    relation: str
    """The target's relation to its head, such as `dobj`."""
    is_bare: bool
    """It has no determiner, and no modifier before it."""
    has_clause: bool
    """A relative clause depends on it, as in "the way that he walks"."""
    particle: str
    """A word such as `up` that depends on it and has no object of its own."""
    particle_relation: str
    contexts: tuple[str, ...]
    """Its dependency contexts, such as `amod_steep`."""

    @classmethod
    def from_json(cls, stored: bytes) -> "Syntax":
        syntax = cls(*json.loads(stored))
        return syntax._replace(chances=tuple(syntax.chances), contexts=tuple(syntax.contexts))

    @property
    def is_modifier(self) -> bool:
        """Whether it belongs to the noun after it, as in "on board members"."""
        return self.relation in ("compound", "amod", "nmod")


def context_of(use: Instance) -> Context:
    """The sentence with single spaces, and of a long one the part around the target."""
    left, right = sides(use)
    is_whole = len(f"{left}{use.target}{right}".split()) <= WHOLE_SENTENCE_WORDS
    reach = WHOLE_SENTENCE_WORDS if is_whole else REACH_WORDS
    before = " ".join(left.split()[-reach:])
    after = " ".join(right.split()[:reach])
    if before and left[-1].isspace():
        before += " "
    if after and right[0].isspace():
        after = " " + after
    return before, " ".join(use.target.split()) or "_", after


def _has_object(word: Any) -> bool:
    return any(child.dep_ in ("pobj", "pcomp") for child in word.rights)


def _particle(target: Any) -> tuple[str, str]:
    for child in target.rights:
        is_near = child.i - target.i <= MOST_TOKENS_TO_A_PARTICLE
        if is_near and child.lower_ in VERB_PARTICLES and not _has_object(child):
            return child.lower_, child.dep_
    return "", ""


def _syntax(target: Any, chances: np.ndarray, tag: str) -> Syntax:
    tokens = [Token(word.text, 0 if word.head.i == word.i else word.head.i + 1, word.dep_) for word in target.doc]
    return Syntax(
        tuple(chances.tolist()),
        tag,
        target.dep_,
        not any(child.dep_ in BEFORE_A_NOUN for child in target.lefts),
        any(child.dep_ in ("relcl", "acl") for child in target.rights),
        *_particle(target),
        tuple(dependency_contexts(tokens)[target.i]),
    )


class UseParser:
    def __init__(self, model: Path, store: ReadingStore | None = None) -> None:
        self._pipeline = load_spacy_model(model, LEMMA_PARTS)
        self._tagger = self._pipeline.get_pipe("tagger")
        classes = [POS_OF_TAG.get(tag[:2], OTHER_POS) for tag in self._tagger.labels]
        self._tags_in_classes = np.equal.outer(classes, CLASSES)
        self._known: dict[Context, Syntax] = {}
        self._store = store
        self._name = "{lang}_{name}".format_map(self._pipeline.meta)
        self._method = [model.name, self._pipeline.meta["version"], code_digest(__name__)]

    def _parse_batch(self, contexts_by_text: Mapping[str, list[Context]]) -> Iterator[tuple[Context, Syntax]]:
        # The tagger's network is called apart, since the pipeline keeps only its best tag.
        documents = list(self._pipeline.pipe(contexts_by_text, disable=["tagger"]))
        scores = self._tagger.model.predict(documents)
        for contexts, document, of_words in zip(contexts_by_text.values(), documents, scores, strict=True):
            for context in contexts:
                left, written, _ = context
                target = document.char_span(len(left), len(left) + len(written), alignment_mode="expand").root
                chances = softmax(of_words[target.i].astype(float))
                yield context, _syntax(target, chances @ self._tags_in_classes, self._tagger.labels[chances.argmax()])

    def _parse_new(self, contexts: Sequence[Context]) -> dict[Context, Syntax]:
        by_text: dict[str, list[Context]] = {}
        for context in contexts:
            by_text.setdefault("".join(context), []).append(context)
        parsed: dict[Context, Syntax] = {}
        waiting = iter(by_text.items())
        while batch := dict(islice(waiting, BATCH_TEXTS)):
            parsed.update(self._parse_batch(batch))
        return parsed

    def _through_store(self, contexts: Sequence[Context]) -> dict[Context, Syntax]:
        if not self._store:
            return self._parse_new(contexts)
        keys = {context: json.dumps([self._method, context]).encode() for context in contexts}
        stored = self._store.get(self._name, list(keys.values()))
        new = self._parse_new([context for context, key in keys.items() if key not in stored])
        self._store.put(self._name, {keys[context]: json.dumps(syntax).encode() for context, syntax in new.items()})
        return new | {context: Syntax.from_json(stored[key]) for context, key in keys.items() if key in stored}

    def parse(self, uses: Sequence[Instance]) -> list[Syntax]:
        contexts = [context_of(use) for use in uses]
        # The words of one sentence come together, so that they meet in one block.
        unknown = sorted(set(contexts).difference(self._known), key=lambda context: ("".join(context), context))
        for first in range(0, len(unknown), BLOCK_RECORDS):
            self._known.update(self._through_store(unknown[first : first + BLOCK_RECORDS]))
        found = [self._known[context] for context in contexts]
        for oldest in list(islice(self._known, max(0, len(self._known) - USES_REMEMBERED))):
            del self._known[oldest]
        return found


@lru_cache(1)
def load_parser(model: Path, cache: Path | None = None) -> UseParser:
    """With a cache, its parses are kept among the readings there."""
    return UseParser(model, cached_store(cache) if cache else None)
