"""A dataset as the workflow stores it: instances in shards and a dictionary for systems, and gold apart."""

import hashlib
import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, replace

from pydantic import TypeAdapter

from paraset.dictionaries.sense_ids import all_senses
from paraset.errors import ParasetError
from paraset.evaluation.datasets.dataset import Dataset, entries_by_lexelt, entries_for
from paraset.evaluation.datasets.gold_substitutes import read_gold_substitutes
from paraset.formats.files import PathLike
from paraset.formats.json_lines import read_records, write_instances, write_records
from paraset.formats.keys import key_token, write_key
from paraset.formats.truth import Truth, write_truth
from paraset.instances import Instance, Key, gold_key, stable_hash
from paraset.senses.entry import Entry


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
        dictionary=entries_for(uses, dataset.dictionary),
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
    for entry in dataset.dictionary:
        for sense in all_senses(entry):
            digest.update(
                json.dumps([sense.id, sense.definition, sense.substitutes, sense.dictionary_examples]).encode()
            )
    return digest.hexdigest()[:12]


def truth_of(dataset: Dataset) -> Truth:
    """All that a scorer needs."""
    listed = {
        lexelt: {one.id: sense.id for entry in entries for sense in entry.senses for one in sense.with_descendants()}
        for lexelt, entries in entries_by_lexelt(dataset.instances, dataset.dictionary).items()
        if entries
    }
    return Truth(
        senses=gold_key(dataset.instances),
        splits=dataset.splits,
        substitutes=dataset.substitutes,
        development_ids=sorted(dataset.development_ids),
        change=dataset.change,
        data_hash=content_hash(dataset),
        measures=dataset.measures,
        listed_senses=listed,
        false_senses=dataset.false_senses,
        unseen_ids=sorted(dataset.unseen_ids),
    )


def write_dataset(dataset: Dataset, *, shards: Sequence[PathLike], truth: PathLike, key: PathLike) -> None:
    for number, path in enumerate(shards):
        write_instances(path, (use for use in dataset.instances if stable_hash(use.lexelt) % len(shards) == number))
    gold = truth_of(dataset)
    write_key(key, gold.senses)
    for lexelt, ids in gold.listed_senses.items():
        gold.listed_senses[lexelt] = {key_token(id): key_token(sense) for id, sense in ids.items()}
    write_truth(truth, gold)


def write_checked_key(path: PathLike, key: Key) -> None:
    """A dictionary's ids may have spaces and slashes, which are encoded as those of the gold are."""
    encoded = {
        lexelt: {id: {key_token(sense): weight for sense, weight in labels.items()} for id, labels in uses.items()}
        for lexelt, uses in sorted(key.items())
    }
    write_key(path, encoded)


def write_checked_entries(path: PathLike, dataset: Dataset) -> None:
    write_records(path, [{"closed": dataset.closed}, *map(asdict, dataset.dictionary)])


def read_checked_entries(path: PathLike) -> tuple[list[Entry], bool]:
    """The entries, and whether every use must get one of their senses."""
    head, *entries = read_records(path)
    return TypeAdapter(list[Entry]).validate_python(entries), head["closed"]
