"""What a dataset's report is made from: its `Finding`, and the readings that other jobs made of its shards."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, replace
from functools import lru_cache
from itertools import chain

from paraset.corpus.finding import Finding
from paraset.corpus.grouping import Grouping
from paraset.corpus.groups import Groups
from paraset.encoding.readings import Readings, read_readings
from paraset.formats.files import PathLike
from paraset.formats.json_lines import read_instances, read_records, write_records
from paraset.formats.keys import key_token
from paraset.instances import Instance, rows_by_lexelt

PLAIN_FIELDS = ("notes", "forms", "totals", "sample_weights", "running_words")


def write_finding(path: PathLike, finding: Finding) -> None:
    """A record of all but the uses, and then one for each use."""
    about = {name: getattr(finding, name) for name in PLAIN_FIELDS} | {"groups": None}
    if groups := finding.groups:
        about["groups"] = {**asdict(replace(groups, totals=Counter())), "totals": list(groups.totals.items())}
    write_records(path, chain([about], ({**asdict(use), "gold": {}} for use in finding.uses)))


def read_finding(path: PathLike) -> Finding:
    records = read_records(path)
    about = next(records)
    if groups := about["groups"]:
        groups["grouping"] = Grouping(**groups["grouping"])
        groups["totals"] = Counter({tuple(word_and_group): count for word_and_group, count in groups["totals"]})
        about["groups"] = Groups(**groups)
    return Finding([Instance(**record) for record in records], **about)


class ShardReadings(Mapping[str, list[Readings]]):
    """Each word's readings, shard after shard, so that only one shard's are in memory.

    `reading_files` are by model, and then by shard.
    """

    def __init__(self, finding: Finding, use_files: Sequence[PathLike], reading_files: Sequence[PathLike]) -> None:
        as_read = {key_token(use.lexelt): use.lexelt for use in finding.uses}
        self._places = {
            as_read.get(word, word): (shard, rows)
            for shard, path in enumerate(use_files)
            for word, rows in rows_by_lexelt(read_instances(path)).items()
        }
        self._shard = lru_cache(1)(lambda shard: [*map(read_readings, reading_files[shard :: len(use_files)])])

    def __getitem__(self, word: str) -> list[Readings]:
        shard, rows = self._places[word]
        return [one.take(rows) for one in self._shard(shard)]

    def __iter__(self) -> Iterator[str]:
        return iter(self._places)

    def __len__(self) -> int:
        return len(self._places)
