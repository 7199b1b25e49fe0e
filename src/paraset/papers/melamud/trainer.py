"""word2vecf-style training (Levy and Goldberg 2014), streaming integer pairs from disk.

Threads never touch the same row at the same time: words and contexts are dealt into as many groups as there are
threads, and in each round every thread takes a different word group and context group. So a run can be repeated
bit for bit, and no cache line passes between cores.
"""

import math
import tempfile
import zlib
from collections.abc import Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from dataclasses import asdict, replace
from pathlib import Path
from typing import BinaryIO

import numpy as np
from tqdm import tqdm

from paraset.errors import ParasetError
from paraset.formats.checkpoint import Checkpoint
from paraset.formats.files import PathLike
from paraset.formats.vectors import Vectors, check_replaceable, save_vectors, unit
from paraset.papers.melamud.kernel import BLOCK, train_blocks
from paraset.papers.melamud.pairs import TokenCounter, encode_pairs
from paraset.papers.melamud.random_choices import (
    alias_table,
    deal,
    draw_negatives,
    keep_probabilities,
    shuffle,
    thread_groups,
)
from paraset.settings import SkipGram
from paraset.simd import LANES

# A step shuffles together SLICES runs of pairs from all over the file: memory does not follow the corpus.
SLICES = 512
MOST_SLICE_PAIRS = 2048
FEWEST_STEPS = 16
PAIR_BYTES = 8
# Long start vectors move slowly, so rare words keep what they knew. Chosen on LS-SE trial.
START_LENGTH = 5.0


class _Side:
    """The words, or the contexts."""

    def __init__(self, counter: TokenCounter, settings: SkipGram, name: str) -> None:
        self.tokens, self.counts, self.rows = counter.frequent(settings.min_count)
        if not self.tokens:
            raise ParasetError(
                f"no {name} occurs {settings.min_count} times; give more text or lower the minimum count"
            )
        self.keep = keep_probabilities(self.counts, settings.subsample)
        self.width = math.ceil(settings.dim / LANES) * LANES
        # NumPy asks for huge pages, which spare the address look-ups of rows taken at random.
        room = np.zeros(len(self.tokens) * self.width + LANES, np.float32)
        first_aligned = -room.ctypes.data // room.itemsize % LANES
        self.flat = room[first_aligned : first_aligned + len(room) - LANES]
        self.matrix = self.flat.reshape(-1, self.width)[:, : settings.dim]


def _initialise(words: _Side, start: Vectors | None, seed: int) -> None:
    dim = words.matrix.shape[1]
    generator = np.random.default_rng(seed)
    for first in range(0, len(words.matrix), 256):
        rows = words.matrix[first : first + 256]
        rows[:] = (generator.random(rows.shape, np.float32) - 0.5) / dim
    if start:
        if start.matrix.shape[1] > dim:
            raise ParasetError(f"the start vectors have {start.matrix.shape[1]} dimensions, more than dim = {dim}")
        if all(start.find(token) is None for token in words.tokens):
            raise ParasetError(
                f"none of the start vectors is for a word of the pairs: the first is for {start.tokens[0]!r},"
                f" and the pairs have words such as {words.tokens[0]!r}"
            )
        for row, token in enumerate(words.tokens):
            if (known := start.find(token)) is not None:
                words.matrix[row, : start.matrix.shape[1]] = START_LENGTH * unit(start.matrix[known])


class _Training:
    def __init__(self, encoded: BinaryIO, words: _Side, contexts: _Side, settings: SkipGram, threads: int) -> None:
        self.encoded = encoded
        self.sides = words, contexts
        self.settings = settings
        self.threads = threads
        self.pairs = encoded.tell() // PAIR_BYTES
        self.slice_pairs = min(MOST_SLICE_PAIRS, max(8, self.pairs // (SLICES * FEWEST_STEPS)))
        self.slices = math.ceil(self.pairs / self.slice_pairs)
        self.steps_an_epoch = math.ceil(self.slices / SLICES)
        self.steps = self.steps_an_epoch * settings.epochs
        self.negatives = alias_table(contexts.counts)

    def read(self, step: int) -> np.ndarray:
        """The pairs of one step, from slices all over the file."""
        epoch, part = divmod(step, self.steps_an_epoch)
        order = np.random.default_rng([self.settings.seed, 1, epoch]).permutation(self.slices)
        runs = []
        for index in np.sort(order[part :: self.steps_an_epoch]).tolist():
            self.encoded.seek(index * self.slice_pairs * PAIR_BYTES)
            runs.append(self.encoded.read(self.slice_pairs * PAIR_BYTES))
        return np.frombuffer(bytearray().join(runs), np.int32).reshape(-1, 2)

    def prepare(self, step: int) -> tuple[np.ndarray, ...]:
        """A step's pairs dealt into cells, the cells' bounds, the contexts' groups, and each cell's seeds."""
        generator = np.random.default_rng([self.settings.seed, 2, step])
        groups = tuple(thread_groups(len(side.tokens), self.threads, generator) for side in self.sides)
        rows = tuple(side.rows for side in self.sides)
        keep = tuple(side.keep for side in self.sides)
        seeds = generator.integers(2**62, size=(self.threads**2 + 1, 2))
        return *deal(self.read(step), rows, keep, groups, self.threads, seeds[-1, 0]), groups[1], seeds

    def take(self, step: int, prepared: tuple[np.ndarray, ...], pool: Executor) -> None:
        """Train on one step's cells, in rounds in which no two threads share a row."""
        pairs, bounds, context_groups, seeds = prepared
        words, contexts = self.sides

        def train_cell(thread: int, turn: int) -> None:
            group = (thread + turn) % self.threads
            cell = thread * self.threads + group
            if len(own := pairs[bounds[cell] : bounds[cell + 1]]):
                shuffle(own, seeds[cell, 0])
                blocks = math.ceil(len(own) / BLOCK)
                drawn = draw_negatives(
                    self.negatives, context_groups, group, blocks, self.settings.negative, seeds[cell, 1]
                )
                rate = self.settings.learning_rate * (1 - (step + (turn + 0.5) / self.threads) / self.steps)
                train_blocks(words.flat, contexts.flat, words.width, own, drawn, rate)

        for turn in range(self.threads):
            list(pool.map(train_cell, range(self.threads), [turn] * self.threads))


def train(
    pair_files: Sequence[PathLike],
    out: PathLike,
    settings: SkipGram,
    *,
    threads: int = 1,
    start: Vectors | None = None,
    checkpoint: PathLike | None = None,
) -> None:
    """Train on `word context` lines and save both matrices in the folder `out`."""
    check_replaceable(out)
    Path(out).parent.mkdir(parents=True, exist_ok=True)
    # One more thread reads ahead. The pairs lie beside the output, since /tmp on a cluster node is often small.
    with ThreadPoolExecutor(threads + 1) as pool, tempfile.TemporaryFile(dir=Path(out).parent) as encoded:
        word_counter, context_counter, checksum = encode_pairs(pair_files, encoded, pool)
        words = _Side(word_counter, settings, "word")
        contexts = _Side(context_counter, settings, "context")
        del word_counter, context_counter
        _initialise(words, start, settings.seed)
        training = _Training(encoded, words, contexts, settings, threads)
        began_with = zlib.crc32(words.flat.data) if start else None
        identity = repr((replace(settings, checkpoint_minutes=0), threads, checksum, began_with))
        saved = Checkpoint(checkpoint, identity, settings.checkpoint_minutes)
        first, state = saved.restore()
        if state:
            words.flat[:] = state.pop("words")
            contexts.flat[:] = state.pop("contexts")
        prepared = training.prepare(first)
        steps = range(first, training.steps)
        for step in tqdm(steps, "training", training.steps, initial=first, unit="step", disable=None):
            coming = pool.submit(training.prepare, step + 1)
            training.take(step, prepared, pool)
            prepared = coming.result()
            saved.save_if_due(step + 1, lambda: {"words": words.flat, "contexts": contexts.flat})
    if not np.isfinite(words.matrix[:1000]).all():
        raise ParasetError("training diverged; lower the learning rate")
    tables = {"words": Vectors(words.tokens, words.matrix), "contexts": Vectors(contexts.tokens, contexts.matrix)}
    save_vectors(out, tables, {**asdict(settings), "threads": threads, "pairs": training.pairs})
    saved.discard()
