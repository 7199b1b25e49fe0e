"""AXOLOTL-24 (Fedorova and others 2024): the old period's senses are the dictionary of the new period's uses."""

import csv
import re
from pathlib import Path

from paraset.evaluation.datasets.dataset import Dataset, marked
from paraset.evaluation.datasets.russe import WORD
from paraset.instances import Instance
from paraset.language.base import Language, load_language
from paraset.senses.entry import Entry, Sense

Row = dict[str, str]


def _plain(form: str) -> str:
    return re.sub("[\u0300\u0301]", "", form.lower()).replace("ё", "е")


def _given_span(row: Row) -> tuple[int, int] | None:
    """Of a compound that is written in two places, the last part, which is its head."""
    if not row["indices_target_token"]:
        return None
    start, end = row["indices_target_token"].split(";")[-1].split(":")
    return int(start), int(end)


def _found_span(row: Row, language: Language) -> tuple[int, int]:
    """The Russian rows mark no target. It is the first form of the word, or else the word that begins most like it."""
    word = _plain(row["word"])

    def likeness(token: re.Match[str]) -> tuple[bool, int]:
        form = _plain(token[0])
        shared = max(length for length in range(len(word) + 1) if form.startswith(word[:length]))
        is_form = shared > 0 and (form == word or language.matches(form, row["word"], ""))
        return is_form, 0 if is_form else shared

    return max(WORD.finditer(row["example"]), key=likeness).span()


def _dictionary(rows: list[Row]) -> list[Entry]:
    words: dict[str, dict[str, Sense]] = {}
    for row in rows:
        new = Sense(row["sense_id"], definition=row["gloss"], definition_source="dictionary")
        sense = words.setdefault(row["word"], {}).setdefault(new.id, new)
        if example := row["example"]:
            span = _given_span(row)
            sense.dictionary_examples.append(marked(example, *span) if span else example.replace("*", ""))
    return [Entry(word, "", list(senses.values())) for word, senses in words.items()]


def load_axolotl(folder: Path, part: str) -> Dataset:
    """`part` is the middle of a file's name, such as `dev.ru`. The new period's glosses are gold, and are not read."""
    with open(folder / f"axolotl.{part}.tsv", encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    language = load_language(part.split(".")[1])
    uses = []
    for row in rows:
        if row["period"] == "new":
            span = _given_span(row) or _found_span(row, language)
            uses.append(Instance(row["usage_id"], row["word"], "", row["example"], *span, gold={row["sense_id"]: 1.0}))
    dictionary = _dictionary([row for row in rows if row["period"] == "old"])
    return Dataset(uses, dictionary=dictionary, measures="axolotl")
