"""A masked model's substitutes through the store, so that a killed job resumes and a repeated use costs nothing."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from paraset.encoding.handle import ModelHandle
from paraset.encoding.store import ReadingStore, Record
from paraset.instances import Instance
from paraset.substitutes.generator import Generator, Substitutes


class _Question(NamedTuple):
    """All of a use that shapes its substitutes."""

    word: str
    pos: str
    text: str
    start: int
    end: int
    candidates: list[str]

    def as_use(self) -> Instance:
        return Instance("", self.word, self.pos, self.text, self.start, self.end, candidates=self.candidates)


def _as_record(answer: Substitutes) -> Record:
    return {
        "words": np.array(list(answer.proposed), str),
        "scores": np.array(list(answer.proposed.values()), float),
        "ranked": np.array(answer.ranked, str),
    }


class StoredGenerator:
    """`make` is called only if the store lacks an answer. `method` is as for `ReadingStore.records`."""

    def __init__(self, make: Callable[[], Generator], model: ModelHandle, method: object, store: ReadingStore) -> None:
        self._make = make
        self._model = model
        self._method = method
        self._store = store

    @cached_property
    def _generator(self) -> Generator:
        return self._make()

    def generate(self, instances: Sequence[Instance], top: int) -> Iterator[Substitutes]:
        def answer(questions: Sequence[_Question]) -> Iterator[tuple[int, Record]]:
            return enumerate(map(_as_record, self._generator.generate([one.as_use() for one in questions], top)))

        questions = [_Question(use.word, use.pos, use.text, use.start, use.end, use.candidates) for use in instances]
        records = self._store.records(self._model, [self._method, top], questions, answer)
        for use, record in zip(instances, records, strict=True):
            proposed = dict(zip(record["words"].tolist(), record["scores"].tolist(), strict=True))
            yield Substitutes(use.id, proposed, record["ranked"].tolist())
