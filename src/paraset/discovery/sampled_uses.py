"""A sample of each word's uses in each group, chosen so that few sentences serve many words.

Every sentence has a priority from `sampling`, and every word takes its sentences of the lowest. So each word's sample
is fair, the words' samples overlap as far as they can, and the samples of shards merge into that of the whole.
"""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator
from functools import lru_cache
from itertools import islice

import numpy as np

from paraset.corpus.grouping import NO_GROUP, Grouping
from paraset.discovery.census import with_groups
from paraset.discovery.corpus_sentences import Sentence
from paraset.instances import Instance
from paraset.sampling import hash_of, ranks_in_pools

# Names are kept as their hashes. `slot` is the use's place among its sentence's content words.
USE = np.dtype(
    [(name, "<u8") for name in ("word", "group", "priority", "file", "document", "passage")] + [("slot", "<u2")]
)
Place = tuple[int, int, int]
"""A use's `priority`, `file` and `slot`."""
BLOCK_USES = 50_000
word_hash = lru_cache(2**16)(hash_of)


def group_hash(label: str, grouping: Grouping | None) -> int:
    return word_hash(grouping.identity(label) if grouping else NO_GROUP)


def sentence_key(sentence: Sentence) -> tuple[int, int]:
    """A sentence's key, which equals the `priority` and `file` of its uses."""
    return sentence.priority, word_hash(sentence.source)


def places_of(uses: np.ndarray) -> list[Place]:
    return list(uses[["priority", "file", "slot"]].tolist())


def uses_at(sentences: Iterable[Sentence], places: Iterable[Place]) -> dict[Place, Instance]:
    """The uses at those places, without ids."""
    slots = defaultdict(set)
    for priority, file, slot in places:
        slots[priority, file].add(slot)
    uses: dict[Place, Instance] = {}
    for sentence in sentences:
        key = sentence_key(sentence)
        for slot in sorted(slots.get(key, ())):
            uses[(*key, slot)] = sentence.use(slot)
    return uses


def first_in_cells(uses: np.ndarray, size: int) -> np.ndarray:
    """The rows of the `size` uses of lowest priority of each word in each group, sorted by word and group."""
    order, ranks = ranks_in_pools([uses["word"], uses["group"]], [uses["priority"], uses["slot"]])
    return np.asarray(order[ranks < size])


def spread_over_groups(uses: np.ndarray, size: int) -> np.ndarray:
    """At most `size` uses of each word, which its groups give in turn."""
    order, turns = ranks_in_pools([uses["word"], uses["group"]], [uses["priority"], uses["slot"]])
    uses = uses[order]
    order, ranks = ranks_in_pools([uses["word"]], [turns, uses["priority"], uses["slot"]])
    return np.asarray(uses[np.sort(order[ranks < size])])


def _records(
    sentences: Iterable[Sentence], grouping: Grouping | None, words: Container[str] | None
) -> Iterator[tuple[int, ...]]:
    for sentence, label, document in with_groups(sentences, grouping):
        group = group_hash(label, grouping)
        priority, file = sentence_key(sentence)
        passage = file ^ sentence.passage
        own_document = word_hash(document) if document else passage
        for slot, (_, _, word) in enumerate(sentence.words):
            if words is None or word in words:
                yield word_hash(word), group, priority, file, own_document, passage, slot


def draw_sample(
    sentences: Iterable[Sentence], grouping: Grouping | None, size: int, words: Container[str] | None = None
) -> np.ndarray:
    """At most `size` uses in each group of each of `words`, or of every word, as an array of USE."""
    records = _records(sentences, grouping, words)
    kept = np.empty(0, USE)
    # A block grows with the sample, so that sorting them together stays a small part of the time.
    while len(block := np.fromiter(islice(records, max(BLOCK_USES, len(kept))), USE)):
        kept = np.concatenate([kept, block])
        kept = kept[first_in_cells(kept, size)]
    return kept
