"""Describing the senses of an entry by their uses: labels, examples and definitions."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from paraset.describe.definitions import DefinitionChooser
from paraset.describe.definitions_written import DefinitionWriter, can_be_written
from paraset.describe.examples import choose_examples
from paraset.describe.labels import distinctive_substitutes, naming_weights
from paraset.describe.names import commonest_names
from paraset.encoding.readings import Readings
from paraset.language.base import Language
from paraset.language.wordnet import WordNet
from paraset.senses.duplicates import duplicate_groups, one_of_each
from paraset.senses.entry import NO_SENSE, Entry, Sense
from paraset.senses.placement import WordSenses, parents_of
from paraset.senses.word_uses import NAME, WordUses

LABEL_WORDS = 3
NOTABLE_SHARE = 0.2
# A label is made from this many of a sense's uses; from the second number, if their substitutes must be read for it.
LABELLING_USES = 1000
LABELLING_USES_TO_READ = 20


def _label_across_subsenses(sense: Sense) -> str:
    """Takes the best word of each large subsense, since what they share is often bland ("strong, good")."""
    notable = [one for one in sense.subsenses if one.size >= NOTABLE_SHARE * sense.size]
    if len(notable) < 2:
        return sense.label
    words = [word for one in notable for word in one.substitutes[:1]] + sense.substitutes
    return ", ".join(list(dict.fromkeys(words))[:LABEL_WORDS])


def _commonest_pos(readings: Readings) -> str:
    return str(Counter(readings.pos.tolist()).most_common(1)[0][0])


@dataclass
class Describer:
    language: Language
    chooser: DefinitionChooser | None = None
    writer: DefinitionWriter | None = None
    wordnet: WordNet | None = None
    """Tells synonyms and broader words from other substitutes."""

    def _label(self, word: WordUses, senses: Sequence[Sense], members: Sequence[np.ndarray]) -> None:
        """By what sets sibling senses apart. Those of a dictionary keep their own words, and names are listed."""
        most = LABELLING_USES if word.has_readings else LABELLING_USES_TO_READ
        own = []
        for sense, rows in zip(senses, members, strict=True):
            if sense.is_of_dictionary:
                sense.label = sense.label or ", ".join(sense.substitutes[:LABEL_WORDS])
            elif sense.pos == NAME:
                sense.label = ", ".join(commonest_names([word.uses[row] for row in rows])[:LABEL_WORDS])
            elif len(rows):
                own.append((sense, word.readings_of(rows[:most])))
        readings = [read for _, read in own]
        tags = [_commonest_pos(read[0]) for read in readings]
        headword = word.uses[0].word
        weights = [
            naming_weights(self.wordnet, headword, tag, sense.expression) if self.wordnet else {}
            for (sense, _), tag in zip(own, tags, strict=True)
        ]
        named = distinctive_substitutes(readings, headword, tags, self.language, weights) if own else []
        for (sense, _), substitutes in zip(own, named, strict=True):
            sense.substitutes = substitutes
            sense.label = ", ".join(substitutes[:LABEL_WORDS])

    def _describe_siblings(
        self, word: WordUses, senses: Sequence[Sense], is_member: np.ndarray, cosines: np.ndarray, distinct: np.ndarray
    ) -> None:
        """`is_member` and `cosines` are uses by senses, and `distinct` has the rows that repeat no other."""
        members = [distinct[own[distinct]] if own[distinct].any() else np.flatnonzero(own) for own in is_member.T]
        for sense, rows, size, nearness in zip(senses, members, is_member.sum(0), cosines.T, strict=True):
            sense.size = int(size)
            examples = choose_examples(
                [word.uses[row] for row in rows], nearness[rows].tolist(), language=self.language
            )
            sense.examples = [example.marked for example in examples]
        self._label(word, senses, members)

    def describe(self, word: WordUses, found: WordSenses, *, all_fit: bool) -> None:
        """Fills in the senses of `found.entry`. Unless `all_fit`, a use that fits no sense describes none."""
        entry, placement = found.entry, found.placement
        counts = placement.fits | all_fit
        for row, label in found.given.items():
            counts[row] = label != NO_SENSE
        counts |= not (counts.any() or entry.senses[0].is_of_dictionary)
        distinct = one_of_each(word.uses, duplicate_groups(word.uses), seed=0)
        in_sense = counts[:, None] & (placement.senses[:, None] == np.arange(len(entry.senses)))
        self._describe_siblings(word, entry.senses, in_sense, placement.to_senses, distinct)
        for parent, sense in enumerate(entry.senses):
            children = np.flatnonzero(parents_of(entry) == parent)
            in_subsense = counts[:, None] & (placement.subsenses[:, None] == children)
            self._describe_siblings(word, sense.subsenses, in_subsense, placement.to_subsenses[:, children], distinct)
            if not sense.is_of_dictionary and sense.pos != NAME:
                sense.label = _label_across_subsenses(sense)
        if self.chooser:
            # A source without a definition means that a person removed it.
            undefined = [one for one in entry.senses if not (one.definition or one.definition_source)]
            self.chooser.define(entry, [one for one in undefined if not one.is_of_dictionary])

    def finish(self, entries: Sequence[Entry]) -> list[str]:
        """Has the definitions written, those of all entries together since that is quicker. Gives notes."""
        if self.writer:
            return self.writer.write(entries)
        senses = [sense for entry in entries for sense in entry.senses]
        undefined = sum(can_be_written(sense) and not sense.definition for sense in senses)
        if not (self.chooser and undefined):
            return []
        source = self.chooser.source.name
        return [f"no definition in {source} fits {undefined} of {len(senses)} senses; --define has a model write them"]
