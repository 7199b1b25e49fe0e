"""`tag`: placing one word's uses among the senses of an entry."""

from collections.abc import Mapping

from paraset.errors import ParasetError
from paraset.senses.entry import NO_SENSE, Entry
from paraset.senses.fingerprints import remembered
from paraset.senses.placement import WordSenses, place
from paraset.senses.word_uses import WordUses


def named_places(entry: Entry, labels: Mapping[int, str]) -> dict[int, int]:
    """From rows' subsense ids to those subsenses' numbers. Rows labelled `none` have no place."""
    numbers = {subsense.id: number for number, subsense in enumerate(entry.subsenses)}
    return {row: numbers[label] for row, label in labels.items() if label != NO_SENSE}


def tag_word(word: WordUses, entry: Entry) -> WordSenses:
    """A use whose label `learn` was given keeps it."""
    if len(entry.senses[0].vector) != word.vectors.shape[1]:
        raise ParasetError("the inventory was made with another model")
    checked = remembered(entry.given, word.uses)
    given = remembered(entry.exceptions, word.uses) | checked
    return WordSenses(entry, place(word, entry, subsenses=named_places(entry, given)), given, given.keys() - checked)
