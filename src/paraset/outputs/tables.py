"""The cells of assignments.tsv, and the rows of senses.tsv and subsenses.tsv."""

from collections import Counter
from collections.abc import Iterator

from paraset.outputs.labelled import LabelledUses
from paraset.outputs.use_table import Row, use_row
from paraset.senses.assignments import Assignment
from paraset.senses.entry import Sense


def label_cells(result: LabelledUses, one: Assignment) -> Row:
    """Give the cells of a use's row that come between its word and its place."""
    cells: Row = {
        "sense": result.sense_of(one),
        "subsense": result.subsense_of(one),
        "confidence": round(one.confidence, 3),
    }
    if result.tagged:
        cells |= {"fits": one.fits, "nearest_sense": one.sense.id, "similarity": round(one.similarity, 3)}
    if result.learned:
        cells["given"] = one.given
    cells["substitutes"] = ", ".join(one.substitutes)
    return cells


def _description(sense: Sense, size: int, total: int) -> Row:
    return {
        "size": size,
        "share": round(size / total, 3),
        "label": sense.label,
        "substitutes": ", ".join(sense.substitutes),
        "examples": " | ".join(sense.examples),
    }


def sense_rows(result: LabelledUses, word: str) -> Iterator[Row]:
    """Give a row for each sense of an entry, with its size among this result's uses."""
    entry = result.inventory.entries[word]
    sizes = Counter(result.sense_of(result.uses[row]) for row in result.by_word[word])
    for sense in entry.senses:
        description = _description(sense, sizes[sense.id], sizes.total())
        yield {"word": entry.word, "sense": sense.id, **description, "suggested_gloss": sense.gloss}


def subsense_rows(result: LabelledUses, word: str) -> Iterator[Row]:
    """Give a row for each subsense of an entry. Its share is of all the word's uses."""
    entry = result.inventory.entries[word]
    sizes = Counter(result.subsense_of(result.uses[row]) for row in result.by_word[word])
    for sense in entry.senses:
        for subsense in sense.subsenses:
            description = _description(subsense, sizes[subsense.id], sizes.total())
            yield {"word": entry.word, "sense": sense.id, "subsense": subsense.id, **description}


def assignment_rows(result: LabelledUses) -> Iterator[Row]:
    return (use_row(one.use, label_cells(result, one)) for one in result.uses)


def all_sense_rows(result: LabelledUses) -> Iterator[Row]:
    return (row for word in result.by_word for row in sense_rows(result, word))


def all_subsense_rows(result: LabelledUses) -> Iterator[Row]:
    return (row for word in result.by_word for row in subsense_rows(result, word))
