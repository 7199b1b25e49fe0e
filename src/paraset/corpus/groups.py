"""Which group and which document each use belongs to."""

from collections import Counter
from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from paraset.corpus.columns import cell_of
from paraset.corpus.contents import document_of
from paraset.corpus.grouping import NO_GROUP, Columns, Grouping
from paraset.errors import ParasetError
from paraset.instances import Instance

MOST_GROUPS = 500
DOCUMENT_COLUMNS = ("document", "doc", "document_id", "doc_id", "docid", "file", "filename", "file_name")


@dataclass
class Groups:
    """The groups of a list of uses."""

    grouping: Grouping
    names: list[str]
    """In order, without NO_GROUP."""
    are_times: bool
    labels: list[str]
    """Each use's group, or NO_GROUP."""
    documents: list[int]
    """Each use's document. The test moves whole documents between groups."""
    unit: str
    """What serves as a document: `documents`, `files`, `lines` or `uses`."""
    tokens: dict[str, int] = field(default_factory=dict)
    """The running words in each group, where the input is running text."""
    notes: list[str] = field(default_factory=list)
    words: list[str] = field(default_factory=list)
    """Each use's word."""
    totals: Counter[tuple[str, str]] = field(default_factory=Counter)
    """The uses of each word in each group, before any sample was taken."""

    def take(self, rows: Sequence[int]) -> "Groups":
        """The groups of some of the uses."""
        return replace(
            self,
            labels=[self.labels[row] for row in rows],
            documents=[self.documents[row] for row in rows],
            words=[self.words[row] for row in rows],
        )


def check_group_count(count: int, grouping: Grouping) -> None:
    if count > MOST_GROUPS:
        raise ParasetError(
            f"the column {grouping.by!r} has {count} values, and at most {MOST_GROUPS} can be compared; "
            "join them with --bin or --by-pattern"
        )


def document_cell(columns: Columns, grouping: Grouping) -> str:
    """The document that a column names, or else an empty string."""
    cells = (cell_of(columns, name) for name in ([grouping.document] if grouping.document else DOCUMENT_COLUMNS))
    return next((cell for cell in cells if cell), "")


def _numbered(keys: Iterable[Hashable]) -> list[int]:
    numbers: dict[Hashable, int] = {}
    return [numbers.setdefault(key, len(numbers)) for key in keys]


def document_unit(places: Collection[tuple[str, str, str]], grouping: Grouping) -> str:
    """The largest unit of text of which some group has several, given each distinct (group, file, document)."""
    if grouping.document == "none":
        return "uses"
    grouped = [place for place in places if place[0] != NO_GROUP]
    group_count = len({group for group, _, _ in grouped})
    if len({(group, document) for group, _, document in grouped if document}) > group_count:
        return "documents"
    files = {source for _, source, _ in grouped}
    # A file that holds several groups is a table of texts, and no document.
    if group_count < len(files) == len({(group, source) for group, source, _ in grouped}):
        return "files"
    return "lines"


def _documents(uses: Sequence[Instance], labels: list[str], grouping: Grouping) -> tuple[str, list[int]]:
    """What serves as a document, and each use's number in it."""
    keys: dict[str, list[Any]] = {
        "documents": [document_cell(use.extra, grouping) for use in uses],
        "files": [document_of(use.source) for use in uses],
        "lines": [use.line and (use.source, use.line) for use in uses],
        "uses": [None] * len(uses),
    }
    unit = document_unit(set(zip(labels, keys["files"], keys["documents"], strict=True)), grouping)
    documents = _numbered((labels[row], key) if key else row for row, key in enumerate(keys[unit]))
    if len(set(documents)) in (len(uses), len(set(labels))):
        return "uses", list(range(len(uses)))
    return unit, documents


def group_uses(uses: Sequence[Instance], by: str | Grouping, tokens: Mapping[str, int] | None = None) -> Groups:
    """Puts uses into ordered groups, and into documents.

    `tokens` has the running words under each `Grouping.label`, of all the text that was searched.
    """
    grouping = Grouping.of(by)
    grouping.check_columns(list({name: None for use in uses for name in use.extra}))
    spellings: dict[str, str] = {}

    def first_spelling(label: str) -> str:
        return spellings.setdefault(grouping.identity(label), label)

    labels = [first_spelling(grouping.label(use.extra, use.source)) for use in uses]
    sizes: Counter[str] = Counter()
    for label, count in (tokens or {}).items():
        sizes[first_spelling(label)] += count
    found = [label for label in dict.fromkeys(labels) if label != NO_GROUP]
    check_group_count(len(found), grouping)
    # A group whose text lacks the word has a frequency too, of 0.
    if len(spellings) <= MOST_GROUPS:
        found += [label for label in sizes if label not in (NO_GROUP, *found)]
    ungrouped = [use for use, label in zip(uses, labels, strict=True) if label == NO_GROUP]
    cause = next(filter(None, (grouping.why_no_group(use.extra, use.source) for use in ungrouped)), "")
    if not found:
        raise grouping.nothing_grouped(cause)
    names, are_times, notes = grouping.arrange(found)
    unit, documents = _documents(uses, labels, grouping)
    if ungrouped:
        place = f"{ungrouped[0].source}, line {ungrouped[0].line}"
        note = f"{len(ungrouped)} uses have no {grouping.by} and were not compared (first: {place})"
        notes.append(f"{note}: {cause}" if cause else note)
    words = [use.lexelt for use in uses]
    totals = Counter(zip(words, labels, strict=True))
    return Groups(grouping, names, are_times, labels, documents, unit, dict(sizes), notes, words, totals)
