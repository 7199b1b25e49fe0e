"""Batches that suit the device, and that shrink when its memory runs out."""

import os
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

import torch

from paraset.encoding.device import is_out_of_memory, memory_guard
from paraset.errors import ParasetError

VARIABLE = "PARASET_BATCH_TOKENS"
# On a CPU, a batch that stays in the cache is the fastest.
CPU_TOKENS = 1024
ACCELERATOR_TOKENS = 16384
# A token's own states take about as many numbers. Without a limit, a batch's logits could take twenty times that.
LOGITS_A_TOKEN = 16384

Result = TypeVar("Result")


def batch_tokens(device: torch.device) -> int:
    chosen = os.environ.get(VARIABLE, "").strip()
    if not chosen:
        return CPU_TOKENS if device.type == "cpu" else ACCELERATOR_TOKENS
    if not chosen.isdecimal() or not int(chosen):
        raise ParasetError(f"{VARIABLE} is {chosen!r}, and must be a whole number above 0")
    return int(chosen)


class Batcher:
    def __init__(self, model: str, device: torch.device) -> None:
        self._model = model
        self.most_tokens = batch_tokens(device)

    def _first_batch(self, waiting: list[int], lengths: Sequence[int], logits: Sequence[int]) -> list[int]:
        batch = waiting[: max(1, self.most_tokens // lengths[waiting[0]])]
        total = 0
        for count, row in enumerate(batch):
            total += logits[row]
            if count and total > self.most_tokens * LOGITS_A_TOKEN:
                return batch[:count]
        return batch

    def run(
        self, work: Callable[[list[int]], Result], lengths: Sequence[int], logits: Sequence[int] = ()
    ) -> Iterator[tuple[list[int], Result]]:
        """Yields batches of rows' indices, longest rows first, each with what `work` gives for it.

        `lengths` and `logits` have each row's numbers of tokens and of logits.
        """
        logits = logits or [0] * len(lengths)
        waiting = sorted(range(len(lengths)), key=lambda row: -lengths[row])
        while waiting:
            batch = self._first_batch(waiting, lengths, logits)
            with memory_guard(f"one text for the model {self._model!r}"):
                try:
                    result = work(batch)
                except (MemoryError, RuntimeError) as error:
                    if len(batch) == 1 or not is_out_of_memory(error):
                        raise
                    self.most_tokens = len(batch) // 2 * lengths[batch[0]]
                    continue
            del waiting[: len(batch)]
            yield batch, result
