"""A dataset's `corrections`: a table of labels for uses that were read from the dataset's own texts."""

from collections import defaultdict
from collections.abc import Sequence

from paraset.instances import Instance
from paraset.senses.corrections import check_labelled, sense_labels, subsense_labels
from paraset.settings import DEFAULT_SENSE_COLUMN


def labels_from(rows: Sequence[Instance], uses: Sequence[Instance]) -> tuple[list[str], list[str], list[str]]:
    """Give the senses and subsenses that a table's `rows` have for `uses`, and notes.

    A row belongs to the use of its word that has its text and target; among equal texts, the id decides.
    """
    check_labelled(rows, DEFAULT_SENSE_COLUMN)
    senses = sense_labels(rows, DEFAULT_SENSE_COLUMN)
    labels_at: dict[tuple[str, str, int], dict[str, tuple[str, str]]] = defaultdict(dict)
    for row, sense, subsense in zip(rows, senses, subsense_labels(rows, senses), strict=True):
        labels_at[row.word, row.text, row.start][row.id] = sense, subsense
    found = []
    for use in uses:
        by_id = labels_at.get((use.word, use.text, use.start), {})
        found.append(by_id.get(use.id) or next(iter(by_id.values()), ("", "")))
    words = {use.word for use in uses}
    places = {(use.word, use.text, use.start) for use in uses}
    strays = [place for place in labels_at if place[0] in words and place not in places]
    notes = [f"{len(strays)} corrected uses are not in the texts, such as {strays[0][1][:60]!r}"] if strays else []
    return [sense for sense, _ in found], [subsense for _, subsense in found], notes
