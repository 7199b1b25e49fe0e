"""A dataset's `corrections`: a table of labels for uses that were read from the dataset's own texts."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from paraset.instances import Instance
from paraset.senses.corrections import Corrections, Label, check_labelled, read_corrections
from paraset.settings import DEFAULT_SENSE_COLUMN


def labels_from(rows: Sequence[Instance], uses: Sequence[Instance]) -> tuple[Corrections, list[str]]:
    """Give the corrections that a table's `rows` have for `uses`, and notes.

    A row belongs to the use of its word that has its text and target; among equal texts, the id decides.
    """
    check_labelled(rows, DEFAULT_SENSE_COLUMN)
    corrections = read_corrections(rows, DEFAULT_SENSE_COLUMN)
    labels_at: dict[tuple[str, str, int], dict[str, Label]] = defaultdict(dict)
    for row, label in zip(rows, corrections.labels, strict=True):
        labels_at[row.word, row.text, row.start][row.id] = label
    found = []
    for use in uses:
        by_id = labels_at.get((use.word, use.text, use.start), {})
        found.append(by_id.get(use.id) or next(iter(by_id.values()), Label()))
    words = {use.word for use in uses}
    places = {(use.word, use.text, use.start) for use in uses}
    strays = [place for place in labels_at if place[0] in words and place not in places]
    notes = [f"{len(strays)} corrected uses are not in the texts, such as {strays[0][1][:60]!r}"] if strays else []
    return replace(corrections, labels=found), notes
