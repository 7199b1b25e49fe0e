"""A result arranged as draft dictionary entries, which the page and the exports are written from."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from paraset.change.weighted import Frequency
from paraset.describe.collocates import Collocate
from paraset.describe.examples import Example, choose_examples
from paraset.errors import ParasetError
from paraset.language.base import Language, load_language
from paraset.language.records import UNKNOWN, find_record
from paraset.outputs.labelled import LabelledUses
from paraset.senses.assignments import Assignment
from paraset.senses.entry import Sense


@dataclass
class DraftSense:
    sense: Sense
    frequency: Frequency
    examples: list[Example]
    collocates: list[Collocate]
    subsenses: list["DraftSense"] = field(default_factory=list)


@dataclass
class DraftEntry:
    name: str
    """The word, with its POS if it has one."""
    word: str
    pos: str
    rows: list[int]
    """The places of its uses in the result."""
    senses: list[DraftSense]


def _examples(members: list[Assignment], language: Language) -> list[Example]:
    return choose_examples([one.use for one in members], [one.similarity for one in members], language=language)


def _language_of(code: str) -> Language:
    """An inventory's word is only looked up: a module that it names is never loaded."""
    try:
        return load_language(find_record(code))
    except ParasetError:
        return load_language(UNKNOWN)


def draft_entries(result: LabelledUses) -> Iterator[DraftEntry]:
    """An entry for each word that has uses, with examples from these uses."""
    language = _language_of(result.inventory.language)
    collocates = defaultdict(list)
    for one in result.collocates:
        collocates[one.word, one.sense, one.subsense].append(one)
    for name, rows in result.by_word.items():
        entry = result.inventory.entries[name]
        senses = []
        for sense in entry.senses:
            members = [result.uses[row] for row in rows if result.sense_of(result.uses[row]) == sense.id]
            examples = _examples(members, language)
            draft = DraftSense(sense, result.frequency(name, sense.id), examples, collocates[name, sense.id, ""])
            for subsense in sense.subsenses:
                part = [one for one in members if one.subsense.id == subsense.id]
                frequency = result.frequency(name, sense.id, subsense.id)
                examples = draft.examples if len(part) == len(members) else _examples(part, language)
                draft.subsenses.append(
                    DraftSense(subsense, frequency, examples, collocates[name, sense.id, subsense.id])
                )
            senses.append(draft)
        yield DraftEntry(name, entry.word, entry.pos, rows, senses)
