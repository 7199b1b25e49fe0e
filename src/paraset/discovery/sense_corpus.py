"""A corpus with its words' senses written in, as the text and the pairs that skip-gram is trained on."""

import gzip
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
import regex

from paraset.discovery.corpus_sentences import Sentence
from paraset.errors import ParasetError
from paraset.formats.files import PathLike
from paraset.formats.vectors import Vectors, unit
from paraset.instances import Instance, split_lexelt
from paraset.senses.assignments import Assignment
from paraset.senses.inventory import FILE_NAME, Inventory

TOKEN = regex.compile(r"[\p{L}\p{M}\p{N}]+")
BLOCK_SENTENCES = 20_000
NEIGHBOURS = 8


def top_inventory(folder: PathLike) -> Inventory:
    """The senses in the folder that `discover` wrote for its top words."""
    if not Path(folder, FILE_NAME).exists():
        raise ParasetError("sense vectors need senses: set the dataset's discover.top to 1 or more")
    return Inventory.load(folder)


def _line(sentence: Sentence, senses: dict[int, str]) -> str:
    """Content words become their lemmas, or the senses that `senses` has for their slots."""
    tokens = []
    done = 0
    for slot, (start, end, lexelt) in enumerate(sentence.words):
        tokens += TOKEN.findall(sentence.text[done:start].lower())
        tokens.append(senses.get(slot) or split_lexelt(lexelt)[0])
        done = end
    return " ".join([*tokens, *TOKEN.findall(sentence.text[done:].lower())])


def tagged_lines(
    tag: Callable[[list[Instance]], list[Assignment]], sentences: Iterable[Sentence], inventory: Inventory
) -> Iterator[str]:
    """A line for each sentence, as in `we sit on the bank.n.2`. A use that fits no sense stays a plain lemma."""
    sentences = iter(sentences)
    while block := list(islice(sentences, BLOCK_SENTENCES)):
        places = [
            (row, slot)
            for row, sentence in enumerate(block)
            for slot, (_, _, lexelt) in enumerate(sentence.words)
            if lexelt in inventory.entries
        ]
        senses: list[dict[int, str]] = [{} for _ in block]
        if places:
            assignments = tag([block[row].use(slot, f"{row}.{slot}") for row, slot in places])
            for (row, slot), assignment in zip(places, assignments, strict=True):
                if assignment.fits:
                    senses[row][slot] = assignment.sense.id
        yield from filter(None, map(_line, block, senses))


def window_pairs(path: PathLike, window: int) -> Iterator[str]:
    """The `word context` lines of a gzipped file of tagged lines, joined for each sentence."""
    with gzip.open(path, "rt", encoding="utf-8") as file:
        for tokens in map(str.split, file):
            pairs = [
                f"{word} {context}"
                for place, word in enumerate(tokens)
                for context in tokens[max(0, place - window) : place] + tokens[place + 1 : place + 1 + window]
            ]
            if pairs:
                yield "\n".join(pairs)


def _nearest(vectors: Vectors, units: np.ndarray, token: str, left_out: Sequence[str]) -> list[str]:
    order = np.argsort(-units @ units[vectors.rows[token]], kind="stable")[: NEIGHBOURS + len(left_out)]
    return [vectors.tokens[row] for row in order if vectors.tokens[row] not in left_out][:NEIGHBOURS]


def neighbour_rows(vectors: Vectors, inventory: Inventory) -> Iterator[dict[str, Any]]:
    """A row for each sense, with the nearest other words. A sense that is too rare for a vector has none."""
    units = unit(vectors.matrix)
    for entry in inventory.entries.values():
        own = [entry.word, *(sense.id for sense in entry.senses)]
        for sense in entry.senses:
            nearest = _nearest(vectors, units, sense.id, own) if sense.id in vectors.rows else []
            yield {"word": entry.word, "sense": sense.id, "label": sense.label, "neighbours": ", ".join(nearest)}
