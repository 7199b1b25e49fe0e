"""The cells of assignments.tsv, and the rows of senses.tsv and subsenses.tsv."""

from collections.abc import Callable, Iterator

from paraset.change.weighted import Estimate, Frequency
from paraset.outputs.labelled import LabelledUses
from paraset.outputs.use_table import Row, use_row
from paraset.senses.assignments import Assignment
from paraset.senses.corrections import LABELLED_BY, WEIGHT_COLUMN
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
        cells |= {"given": one.given, LABELLED_BY: "person" if one.is_checked else "paraset"}
    cells["expression"] = one.expression
    cells["substitutes"] = ", ".join(one.substitutes)
    return cells


def _share(value: float) -> float:
    """Three decimals, or two digits of a share so small that it would be rounded to 0."""
    return round(value, 3) or float(f"{value:.2g}")


def _per_million(value: float) -> float:
    return float(f"{value:.4g}")


def frequency_cells(result: LabelledUses, word: str, frequency: Frequency) -> Row:
    """Give a sense's figures in the corpus with their intervals, and the lines that they rest on."""
    figures: list[tuple[str, Estimate | None, Callable[[float], float]]] = [
        ("size", frequency.size, round),
        ("share", frequency.share if result.rows_of(word) else None, _share),
        ("per_million", frequency.per_million, _per_million),
    ]
    cells: Row = {}
    for name, estimate, rounded in figures:
        values = map(rounded, estimate) if estimate else [None] * 3
        cells |= zip([name, f"{name}_low", f"{name}_high"], values, strict=True)
    return cells | {"lines": frequency.lines, "word_lines": len(result.rows_of(word)), "word_size": result.total(word)}


def _description(sense: Sense, figures: Row) -> Row:
    return {
        "size": figures["size"],
        "share": figures["share"],
        "label": sense.label,
        "substitutes": ", ".join(sense.substitutes),
        "examples": " | ".join(sense.examples),
    }


def _entry_cells(sense: Sense) -> Row:
    return {name: getattr(sense, name) for name in ("pos", "expression", "definition", "definition_source")}


def _check_cells(result: LabelledUses, sense: Sense) -> Row:
    if not result.inventory.dictionary:
        return {}
    return {
        "status": sense.status,
        "nearest_sense": sense.nearest_sense,
        "confused_with": " | ".join(sense.confused_with),
    }


def sense_rows(result: LabelledUses, word: str) -> Iterator[Row]:
    """Give a row for each sense of an entry, whether or not it has uses."""
    entry = result.inventory.entries[word]
    for sense in entry.senses:
        figures = frequency_cells(result, word, result.frequency(word, sense.id))
        description = _description(sense, figures)
        cells = {"word": entry.word, "sense": sense.id, **description, "suggested_gloss": sense.gloss}
        yield cells | _entry_cells(sense) | {"stability": sense.stability} | _check_cells(result, sense) | figures


def subsense_rows(result: LabelledUses, word: str) -> Iterator[Row]:
    """Give a row for each subsense of an entry. Its share is of all the word's uses."""
    entry = result.inventory.entries[word]
    for sense in entry.senses:
        for subsense in sense.subsenses:
            figures = frequency_cells(result, word, result.frequency(word, sense.id, subsense.id))
            description = _description(subsense, figures)
            yield {
                "word": entry.word,
                "sense": sense.id,
                "subsense": subsense.id,
                **description,
                **_entry_cells(subsense),
                **({"status": subsense.status} if result.inventory.dictionary else {}),
                **figures,
            }


def assignment_rows(result: LabelledUses) -> Iterator[Row]:
    """Those of a sample say how many uses each stands for, so that `learn` can weigh them again."""
    is_sample = bool((result.weights != 1).any())
    for one, weight in zip(result.uses, result.weights.tolist(), strict=True):
        yield use_row(one.use, label_cells(result, one) | ({WEIGHT_COLUMN: round(weight, 6)} if is_sample else {}))


def all_sense_rows(result: LabelledUses) -> Iterator[Row]:
    return (row for word in result.words for row in sense_rows(result, word))


def all_subsense_rows(result: LabelledUses) -> Iterator[Row]:
    return (row for word in result.words for row in subsense_rows(result, word))
