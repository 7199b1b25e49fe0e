"""One pass over `word context` lines that counts the tokens and writes the pairs to disk as integers."""

import gzip
import zlib
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from typing import BinaryIO

import numpy as np

from paraset.errors import error_at
from paraset.formats.compressed import check_expansion
from paraset.formats.files import MAX_LINE_CHARACTERS, PathLike
from paraset.simd import compiled, inlined

READ_BYTES = 2**20
NEWLINE = ord("\n")
SPACE = ord(" ")
TAB = ord("\t")
RETURN = ord("\r")
FNV_START = np.uint64(0xCBF29CE484222325)
FNV_PRIME = np.uint64(0x100000001B3)
# The columns of a counter's entries.
START, COUNT, HASH = range(3)


@inlined
def _in_token(byte: int) -> bool:
    """Anything but white space and NUL."""
    return byte > SPACE or 0 < byte < TAB or RETURN < byte < SPACE


@compiled
def _split(text: np.ndarray) -> tuple[np.ndarray, int, bool]:
    """(start, end, hash) of each line's two tokens; the lines read; whether reading stopped at a bad line."""
    tokens = np.empty((2, len(text) // 4 + 1, 3), np.uint32)
    pairs = lines = side = 0
    at = np.uint64(0)
    while at < len(text):
        if _in_token(text[at]):
            if side == 2:
                return tokens[:, :pairs], lines, True
            start = at
            fnv = FNV_START
            while _in_token(text[at]):
                fnv = (fnv ^ text[at]) * FNV_PRIME
                at += np.uint64(1)
            tokens[side, pairs, 0], tokens[side, pairs, 1] = start, at
            tokens[side, pairs, 2] = fnv ^ (fnv >> np.uint64(32))
            side += 1
        if text[at] == 0 or (text[at] == NEWLINE and side == 1):
            return tokens[:, :pairs], lines, True
        if text[at] == NEWLINE:
            pairs = pairs + side // 2
            lines = lines + 1
            side = 0
        at += np.uint64(1)
    return tokens[:, :pairs], lines, False


@inlined
def _same(text: np.ndarray, start: int, spelling: np.ndarray, at: int, length: int) -> bool:
    offset = 0
    while offset < length and text[np.uintp(start + offset)] == spelling[np.uintp(at + offset)]:
        offset += 1
    return offset == length and spelling[at + length] == NEWLINE


@compiled
def _number(
    text: np.ndarray, tokens: np.ndarray, slots: np.ndarray, entries: np.ndarray, spelling: np.ndarray, size: int
) -> tuple[np.ndarray, int]:
    """Looks the tokens up, adds the new ones and counts all. Returns their numbers and the table's new size."""
    numbers = np.empty(len(tokens), np.int32)
    mask = len(slots) - 1
    for index in range(len(tokens)):
        start = np.int64(tokens[index, 0])
        length = np.int64(tokens[index, 1]) - tokens[index, 0]
        slot = tokens[index, 2] & mask
        while slots[slot] >= 0:
            if _same(text, start, spelling, entries[slots[slot], START], length):
                break
            slot = (slot + 1) & mask
        number = slots[slot]
        if number < 0:
            number = slots[slot] = size
            at = entries[size, START]
            for offset in range(length):
                spelling[at + offset] = text[start + offset]
            spelling[at + length] = NEWLINE
            entries[size, HASH], entries[size + 1, START] = tokens[index, 2], at + length + 1
            size += 1
        entries[number, COUNT] += 1
        numbers[index] = number
    return numbers, size


@compiled
def _slots(hashes: np.ndarray, count: int) -> np.ndarray:
    slots = np.full(count, -1, np.int32)
    for number in range(len(hashes)):
        slot = hashes[number] & (count - 1)
        while slots[slot] >= 0:
            slot = (slot + 1) & (count - 1)
        slots[slot] = number
    return slots


def _grown(array: np.ndarray, rows: int) -> np.ndarray:
    if rows <= len(array):
        return array
    larger = np.zeros((2 * rows, *array.shape[1:]), array.dtype)
    larger[: len(array)] = array
    return larger


class TokenCounter:
    """A hash table in arrays, since a Python dict would take longer than the training."""

    def __init__(self) -> None:
        self._size = 0
        self._slots = np.full(1, -1, np.int32)
        self._entries = np.zeros((1, 3), np.int64)
        self._spelling = np.zeros(1, np.uint8)

    def number(self, text: np.ndarray, tokens: np.ndarray) -> np.ndarray:
        most = self._size + len(tokens) + 1
        self._entries = _grown(self._entries, most)
        self._spelling = _grown(self._spelling, self._entries[self._size, START] + len(text) + 1)
        if 2 * most > len(self._slots):
            self._slots = _slots(self._entries[: self._size, HASH].copy(), 2 << most.bit_length())
        numbers, self._size = _number(text, tokens, self._slots, self._entries, self._spelling, self._size)
        return numbers

    def frequent(self, min_count: int) -> tuple[list[str], np.ndarray, np.ndarray]:
        """The tokens that are kept, commonest first; their counts; each token number's row, or -1."""
        starts = self._entries[:, START]
        counts = self._entries[: self._size, COUNT]
        kept = np.flatnonzero(counts >= min_count)
        kept = kept[np.argsort(-counts[kept], kind="stable")]
        rows = np.full(self._size, -1, np.int32)
        rows[kept] = np.arange(len(kept))
        spelling = self._spelling.data
        spans = zip(starts[kept].tolist(), starts[kept + 1].tolist(), strict=True)
        return [str(spelling[start : end - 1], "utf-8") for start, end in spans], counts[kept], rows


def _blocks(path: PathLike) -> Iterator[bytes]:
    """Reads blocks of whole lines. A last line that is too long is left without its ending."""
    packed = str(path).lower().endswith(".gz")
    try:
        with (gzip.open if packed else open)(path, "rb") as file:
            block = file.read(READ_BYTES).removeprefix(b"\xef\xbb\xbf")
            while block:
                rest = file.readline(MAX_LINE_CHARACTERS)
                if packed:
                    check_expansion(path, file.tell())
                ended = rest.endswith(b"\n") or len(rest) == MAX_LINE_CHARACTERS
                yield block + (rest if ended else rest + b"\n")
                block = file.read(READ_BYTES)
    except (EOFError, zlib.error, gzip.BadGzipFile) as error:
        raise error_at(path, None, f"damaged gzip file ({error})") from None


def _tokenised(paths: Sequence[PathLike]) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    for path in paths:
        line = 1
        for block in _blocks(path):
            if block[-1] != NEWLINE:
                raise error_at(
                    path, line + block.count(b"\n"), f"a line may have at most {MAX_LINE_CHARACTERS:,} bytes"
                )
            try:
                block.decode()
            except UnicodeDecodeError as error:
                raise error_at(path, line + block.count(b"\n", 0, error.start), "not UTF-8 text") from None
            text = np.frombuffer(block, np.uint8)
            tokens, lines, stopped = _split(text)
            line += lines
            if stopped:
                raise error_at(path, line, "expected a word and a context, separated by a space or a tab")
            yield text, tokens


def encode_pairs(
    paths: Sequence[PathLike], encoded: BinaryIO, pool: Executor
) -> tuple[TokenCounter, TokenCounter, int]:
    """Write rows of two int32 token numbers. Returns the counters of words and contexts, and a checksum."""
    counters = (TokenCounter(), TokenCounter())
    checksum = 0
    blocks = _tokenised(paths)
    block = next(blocks, None)
    while block is not None:
        text, tokens = block
        sides = [
            pool.submit(counter.number, text, np.ascontiguousarray(tokens[side]))
            for side, counter in enumerate(counters)
        ]
        block = next(blocks, None)
        numbers = np.stack([side.result() for side in sides], axis=1).tobytes()
        encoded.write(numbers)
        checksum = zlib.crc32(numbers, checksum)
    return *counters, checksum
