"""What preparing a dataset found out besides its uses, kept for its report: their order, their groups, and notes."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import asdict, replace

from paraset.corpus.grouping import Grouping
from paraset.corpus.groups import Groups
from paraset.evaluation.datasets.dataset import Dataset
from paraset.formats.files import PathLike
from paraset.formats.json_lines import read_records, write_records
from paraset.instances import Instance
from paraset.steps.finding import Finding


def write_finding(path: PathLike, dataset: Dataset, groups: Groups | None) -> None:
    record = {"ids": [use.id for use in dataset.instances], "notes": dataset.notes, "groups": {}}
    if groups:
        record["groups"] = {**asdict(replace(groups, totals=Counter())), "totals": list(groups.totals.items())}
    write_records(path, [record])


def read_finding(path: PathLike, uses: Iterable[Instance]) -> Finding:
    """`uses` are those of all the shards."""
    record = next(read_records(path))
    by_id = {use.id: use for use in uses}
    finding = Finding([by_id[id] for id in record["ids"]], record["notes"], [])
    if fields := record["groups"]:
        fields["grouping"] = Grouping(**fields["grouping"])
        fields["totals"] = Counter({tuple(word_and_group): count for word_and_group, count in fields["totals"]})
        finding.groups = Groups(**fields)
    return finding
