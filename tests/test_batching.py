import pytest
import torch

from paraset.encoding.batching import LOGITS_A_TOKEN, VARIABLE, Batcher
from paraset.errors import ParasetError

CPU = torch.device("cpu")


def sizes(batcher, lengths, logits=(), work=len):
    return [size for _, size in batcher.run(work, lengths, logits)]


def test_the_variable_sets_the_size_and_logits_count_too(monkeypatch):
    monkeypatch.setenv(VARIABLE, "100")
    assert sizes(Batcher("model", CPU), [20] * 12) == [5, 5, 2]
    assert sizes(Batcher("model", CPU), [20] * 5, [40 * LOGITS_A_TOKEN] * 5) == [2, 2, 1]
    assert sizes(Batcher("model", CPU), [500] * 2, [10**9] * 2) == [1, 1]


@pytest.mark.parametrize("value", ["0", "-5", "many", "1.5"])
def test_a_bad_size_is_refused(monkeypatch, value):
    monkeypatch.setenv(VARIABLE, value)
    with pytest.raises(ParasetError, match="must be a whole number above 0"):
        Batcher("model", CPU)


def with_room_for(rows, error):
    def work(batch):
        if len(batch) > rows:
            raise error
        return batch

    return work


@pytest.mark.parametrize(
    "error", [torch.OutOfMemoryError("CUDA out of memory."), RuntimeError("MPS backend out of memory"), MemoryError()]
)
def test_a_batch_is_halved_until_it_fits_and_no_row_is_lost(error):
    batches = sizes(Batcher("model", CPU), [10] * 16, work=with_room_for(5, error))
    assert batches == [list(range(first, first + 4)) for first in range(0, 16, 4)]
    with pytest.raises(ParasetError, match="one text for the model 'model' does not fit in memory"):
        sizes(Batcher("model", CPU), [10] * 16, work=with_room_for(0, error))


def test_a_real_refusal_is_known_and_another_fault_is_not_retried():
    with pytest.raises(ParasetError, match="does not fit in memory"):
        sizes(Batcher("model", CPU), [10] * 2, work=lambda _: torch.empty(2**60, dtype=torch.uint8))
    with pytest.raises(RuntimeError, match="illegal memory access"):
        sizes(Batcher("model", CPU), [10] * 2, work=with_room_for(1, RuntimeError("an illegal memory access")))
