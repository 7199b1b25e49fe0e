"""From a word's prototypes to its entry in the inventory: names, labels, examples and glosses."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from paraset.describe.examples import choose_examples
from paraset.describe.glosses import Glossary
from paraset.describe.labels import distinctive_substitutes
from paraset.describe.map import place_on_map
from paraset.encoding.readings import Readings
from paraset.instances import Instance
from paraset.language.base import Language
from paraset.senses.assignments import Assignment, assign
from paraset.senses.centroids import stored_centroid
from paraset.senses.entry import NO_SENSE, Entry, Sense
from paraset.senses.induction import WordSenses
from paraset.senses.inventory import Inventory, prototypes_of
from paraset.senses.known_uses import fingerprint, remember_exceptions
from paraset.senses.placement import place
from paraset.senses.points import Points, combinations

LABEL_WORDS = 3
NOTABLE_SHARE = 0.2


def _label_across_subsenses(sense: Sense) -> str:
    """Takes the best word of each large subsense, since what they share is often bland ("strong, good")."""
    notable = [one for one in sense.subsenses if one.size >= NOTABLE_SHARE * sense.size]
    if len(notable) < 2:
        return sense.label
    words = [word for one in notable for word in one.substitutes[:1]] + sense.substitutes
    return ", ".join(list(dict.fromkeys(words))[:LABEL_WORDS])


class _WordDescriber:
    """Describes the clusters of one word's `uses`, whose parts of speech are `tags`."""

    def __init__(
        self, uses: Sequence[Instance], tags: np.ndarray, language: Language, glossary: Glossary | None
    ) -> None:
        self._uses = uses
        self._tags = tags
        self._language = language
        self._glossary = glossary

    def _commonest_tags(self, members: list[np.ndarray]) -> list[str]:
        return [Counter(self._tags[rows].tolist()).most_common(1)[0][0] for rows in members]

    def _add_glosses(self, senses: list[Sense], centroids: Points, members: list[np.ndarray]) -> None:
        if self._glossary is None:
            return
        uses = [[self._uses[row] for row in rows] for rows in members]
        synsets = self._glossary.for_senses(self._uses[0].word, centroids, uses, self._commonest_tags(members))
        for sense, synset in zip(senses, synsets, strict=True):
            sense.gloss = synset.definition if synset else ""

    def _siblings(
        self,
        names: list[str],
        centroids: Points,
        members: list[np.ndarray],
        cosines: np.ndarray,
        thresholds: np.ndarray,
    ) -> list[Sense]:
        """Clusters that are labelled by what sets them apart from each other. `cosines` are uses by clusters."""
        tags = self._commonest_tags(members)
        substitutes = distinctive_substitutes(centroids, self._uses[0].word, tags, self._language)
        senses = []
        for number, rows in enumerate(members):
            examples = choose_examples(
                [self._uses[row] for row in rows], cosines[rows, number].tolist(), language=self._language
            )
            sense = Sense(
                id=names[number],
                label=", ".join(substitutes[number][:LABEL_WORDS]),
                size=len(rows),
                substitutes=substitutes[number],
                examples=[example.marked for example in examples],
                threshold=float(thresholds[number]),
                centroid=stored_centroid(centroids, number),
            )
            senses.append(sense)
        return senses

    def entry(self, found: WordSenses) -> Entry:
        names = found.names
        prototypes = found.prototypes
        placement = found.placement
        has_sense = np.array([found.given.get(row) != NO_SENSE for row in range(len(self._uses))])
        has_sense |= not has_sense.any()
        members = [np.flatnonzero(has_sense & (placement.senses == number)) for number in range(len(names.senses))]
        senses = self._siblings(names.senses, prototypes.senses, members, placement.to_senses, prototypes.thresholds)
        self._add_glosses(senses, prototypes.senses, members)
        for parent, sense in enumerate(senses):
            children = np.flatnonzero(prototypes.parents == parent)
            sense.subsenses = self._siblings(
                [names.subsenses[child] for child in children],
                combinations(prototypes.subsenses, np.eye(len(prototypes.parents))[children]),
                [np.flatnonzero(has_sense & (placement.subsenses == child)) for child in children],
                placement.to_subsenses[:, children],
                np.full(len(children), sense.threshold),
            )
            sense.label = _label_across_subsenses(sense)
        return Entry(self._uses[0].word, self._uses[0].pos, senses)


class Describer:
    """Fills a new inventory, a word at a time."""

    def __init__(self, inventory: Inventory, language: Language, glossary: Glossary | None = None) -> None:
        self.inventory = inventory
        self._language = language
        self._glossary = glossary

    def add_entry(self, uses: Sequence[Instance], readings: Sequence[Readings], found: WordSenses) -> list[Assignment]:
        """Adds the entry of one word, and gives the assignments of the uses that it was made from."""
        inventory = self.inventory
        entry = _WordDescriber(uses, readings[0].pos, self._language, self._glossary).entry(found)
        inventory.entries[uses[0].lexelt] = entry
        by_centroids = place(readings, prototypes_of(entry, inventory.tagging), inventory.settings, inventory.head)
        remember_exceptions(entry, uses, found.placement, by_centroids)
        assignments = assign(uses, readings, found, inventory)
        for one in assignments:
            if one.given:
                entry.given[fingerprint(one.use)] = one.subsense.id if one.fits else NO_SENSE
        place_on_map(assignments, readings, inventory)
        return assignments
