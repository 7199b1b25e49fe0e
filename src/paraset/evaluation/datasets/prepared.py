"""A dataset as the workflow stores it: instances in shards for systems, and gold apart for scorers."""

import hashlib
import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from paraset.errors import ParasetError
from paraset.evaluation.datasets.dataset import Dataset
from paraset.evaluation.datasets.gold_substitutes import read_gold_substitutes
from paraset.formats.files import PathLike
from paraset.formats.json_lines import write_instances
from paraset.formats.keys import key_token, write_key
from paraset.formats.truth import Truth, write_truth
from paraset.instances import Instance, gold_key, stable_hash


def _keyed_use(use: Instance, id: str) -> Instance:
    gold = {key_token(label): weight for label, weight in use.gold.items()}
    return replace(use, id=id, lexelt=key_token(use.lexelt), gold=gold)


def keyed(dataset: Dataset) -> Dataset:
    """A user's dataset with ids, words and labels that keys can hold."""
    uses = []
    taken = set()
    for use in dataset.instances:
        # A row with two of the words has one id for both.
        uses.append(_keyed_use(use, key_token(f"{use.id}:{use.lexelt}" if use.id in taken else str(use.id))))
        taken.add(use.id)
    originals = Counter((use.lexelt, use.id) for use in dataset.instances)
    if repeated := [id for (_, id), count in originals.items() if count > 1]:
        raise ParasetError(f"the id {repeated[0]!r} is given to several uses of one word")
    substitutes = {key_token(id): gold for id, gold in dataset.substitutes.items()}
    return replace(dataset, instances=uses, substitutes=substitutes)


def with_only(dataset: Dataset, uses: list[Instance]) -> Dataset:
    """Some of a dataset's uses with their gold. Official splits hold only for the whole."""
    if len(uses) == len(dataset.instances):
        return dataset
    ids = {use.id for use in uses}
    words = {use.lexelt for use in uses}
    return replace(
        dataset,
        instances=uses,
        splits=[],
        substitutes={id: gold for id, gold in dataset.substitutes.items() if id in ids},
        change={word: change for word, change in dataset.change.items() if word in words},
    )


def with_gold_substitutes(dataset: Dataset, table: PathLike) -> Dataset:
    """Only the instances that the table covers, so that all systems are scored on the same ones."""
    substitutes = read_gold_substitutes(table, {use.id for use in dataset.instances})
    covered = [use for use in dataset.instances if use.id in substitutes]
    notes = list(dataset.notes)
    if left_out := len(dataset.instances) - len(covered):
        notes.append(f"{left_out} instances are left out: {table} has no substitutes for them")
    return replace(with_only(dataset, covered), substitutes=substitutes, notes=notes)


def content_hash(dataset: Dataset) -> str:
    """A digest of the uses and all their gold, whatever files they came from."""
    digest = hashlib.sha256()
    for use in dataset.instances:
        digest.update(json.dumps([use.lexelt, use.pos, use.text, use.start, use.end, use.gold]).encode())
    digest.update(json.dumps([dataset.substitutes, dataset.change]).encode())
    return digest.hexdigest()[:12]


def write_dataset(dataset: Dataset, *, shards: Sequence[PathLike], truth: PathLike, key: PathLike) -> None:
    for number, path in enumerate(shards):
        write_instances(path, (use for use in dataset.instances if stable_hash(use.lexelt) % len(shards) == number))
    senses = gold_key(dataset.instances)
    write_key(key, senses)
    development_ids = sorted(dataset.development_ids)
    gold = Truth(senses, dataset.splits, dataset.substitutes, development_ids, dataset.change, content_hash(dataset))
    write_truth(truth, gold)
