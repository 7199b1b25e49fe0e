"""English parts of speech, from spaCy."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any

from paraset.instances import Instance
from paraset.language.spacy_models import LEMMA_PARTS, load_spacy_model
from paraset.locations import cache_folder
from paraset.retrieval.cache import retrieve_checked

POS_OF_TAG = {"NN": "n", "VB": "v", "JJ": "a", "RB": "r"}
# The network is a convolution that sees four tokens on each side, so more context would not change a tag.
REACH_TOKENS = 4
REACH_CHARACTERS = 100
LONGEST_RUN = 100
BATCH_RUNS = 32


def retrieve_tagger() -> Path:
    """The folder of spaCy's English model, which is downloaded on first use."""
    return retrieve_checked("spacy_model", cache_folder())


@lru_cache(1)
def load_tagger(model: Path) -> Any:
    return load_spacy_model(model, ["parser", *LEMMA_PARTS])


@dataclass
class _Run:
    """Words that are tagged together: the windows of several targets, which overlap where the targets are near."""

    words: list[str] = field(default_factory=list)
    targets: list[int] = field(default_factory=list)
    """Each target's offset in the words, joined by spaces."""

    def add(self, left: list[str], head: str, right: list[str]) -> None:
        """Add a window whose target follows the words `left`, and `head` within its own word."""
        window = left + right
        overlap = next(size for size in range(len(window), -1, -1) if not size or self.words[-size:] == window[:size])
        before = self.words[: len(self.words) - overlap] + left
        self.targets.append(sum(map(len, before)) + len(before) + len(head))
        self.words += window[overlap:]


def _runs(uses: Iterable[Instance]) -> Iterator[_Run]:
    """A window that is cut short by its text's start or end has no neighbour on that side."""
    run = _Run()
    is_open = True
    for use in uses:
        before = use.text[max(0, use.start - REACH_CHARACTERS) : use.start]
        left = before.split()
        head = left.pop() if before[-1:].strip() else ""
        left = left[-REACH_TOKENS:]
        right = (head + use.text[use.start : use.end + REACH_CHARACTERS]).split()[: REACH_TOKENS + 1]
        if run.words and not (is_open and len(left) == REACH_TOKENS and len(run.words) < LONGEST_RUN):
            yield run
            run = _Run()
        run.add(left, head, right)
        is_open = len(right) > REACH_TOKENS
    if run.words:
        yield run


def tag_targets(instances: Iterable[Instance], model: Path) -> Iterator[tuple[Instance, str]]:
    """Each instance with the POS of its target's first word: n, v, a, r or empty."""
    uses = list(instances)
    texts = ((" ".join(run.words), run.targets) for run in _runs(uses))
    tags = (
        document.char_span(start, start + 1, alignment_mode="expand")[0].tag_
        for document, starts in load_tagger(model).pipe(texts, as_tuples=True, batch_size=BATCH_RUNS)
        for start in starts
    )
    for use, tag in zip(uses, tags, strict=True):
        yield use, POS_OF_TAG.get(tag[:2], "")
