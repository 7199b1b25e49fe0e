"""A result as a dictionary prints it: an entry for each homograph and POS, with its phrases as sub-entries."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from paraset.describe.collocates import Collocate
from paraset.describe.examples import Example
from paraset.dictionaries.own_marks import USERS_OWN
from paraset.instances import UNIVERSAL_POS
from paraset.language.records import UNKNOWN, registry
from paraset.outputs.draft import DraftSense, draft_entries
from paraset.outputs.labelled import LabelledUses
from paraset.outputs.tables import frequency_cells
from paraset.outputs.use_table import Row
from paraset.senses.entry import Entry, Sense

SUBSTITUTES_LISTED = 5
UNDETERMINED_LANGUAGE = "und"
DICTIONARY, PERSON, MODEL = "dictionary", "person", "model"


@dataclass
class PrintedSense:
    sense: Sense
    source: str
    """Who made this a sense: `dictionary`, `person` or `model`."""
    figures: Row
    """As in senses.tsv. Empty if its uses were not counted."""
    examples: list[Example]
    collocates: list[Collocate]
    parts: list["PrintedSense | Phrase"]

    @property
    def definition(self) -> str:
        return self.sense.definition or self.sense.gloss

    @property
    def definition_source(self) -> str:
        return self.sense.definition_source if self.sense.definition else "WordNet" if self.sense.gloss else ""

    @property
    def is_model_defined(self) -> bool:
        return self.definition_source not in ("", *USERS_OWN)

    @property
    def signpost(self) -> str:
        """The dictionary's own label, and never one that is made of substitutes."""
        substitutes = {word for one in self.sense.with_descendants() for word in one.substitutes}
        is_own = self.source == DICTIONARY and not substitutes.issuperset(self.sense.label.split(", "))
        return self.sense.label if is_own else ""

    @property
    def substitutes(self) -> list[str]:
        """A sense without uses has none; what it holds are the dictionary's synonyms."""
        return self.sense.substitutes if self.figures.get("lines") else []

    @property
    def is_estimated(self) -> bool:
        return bool(self.figures) and self.figures["word_size"] > self.figures["word_lines"]

    @property
    def frequency_basis(self) -> str:
        """What the figures rest on, in a sentence."""
        lines, looked_at, total = (self.figures[name] for name in ("lines", "word_lines", "word_size"))
        if not self.is_estimated:
            return f"Counted: {lines} of the word's {total} uses in the corpus."
        interval = f"{self.figures['size_low']} to {self.figures['size_high']} uses"
        return f"Estimated from {lines} in a sample of {looked_at} of the word's {total} uses; 95% interval {interval}."


@dataclass
class Phrase:
    expression: str
    id: str
    parts: list["PrintedSense | Phrase"] = field(default_factory=list)


Part = PrintedSense | Phrase


@dataclass
class PrintedEntry:
    word: str
    pos: str
    written_pos: str
    homograph: str
    id: str
    parts: list[Part]
    is_from_dictionary: bool


def pos_label(sense: Sense | PrintedEntry) -> str:
    """The dictionary's own name for the POS, or else ours."""
    return sense.written_pos or UNIVERSAL_POS.get(sense.pos, "").lower()


def language_of(result: LabelledUses) -> str:
    return UNDETERMINED_LANGUAGE if result.inventory.language == UNKNOWN else result.inventory.language


def _with_phrases(senses: Sequence[PrintedSense], expression: str) -> list[Part]:
    """Each phrase stands where its first sense did, but one that only the model knows follows the plain senses."""
    parts: list[Part] = []
    phrases: dict[tuple[str, str], Phrase] = {}
    for one in sorted(senses, key=lambda one: one.source == MODEL and one.sense.expression not in ("", expression)):
        if one.sense.expression in ("", expression):
            parts.append(one)
            continue
        known = [key for key in phrases if key[0] == one.sense.expression and one.sense.expression_id in ("", key[1])]
        key = known[0] if known else (one.sense.expression, one.sense.expression_id)
        if key not in phrases:
            phrases[key] = Phrase(*key)
            parts.append(phrases[key])
        phrases[key].parts.append(one)
    return parts


@dataclass
class _Printer:
    """Arranges one entry of the inventory."""

    result: LabelledUses
    name: str
    entry: Entry

    def _source(self, sense: Sense) -> str:
        if sense.status == "missing":
            return MODEL
        family = list(sense.with_descendants())
        if sense.status or any(one.definition_source == DICTIONARY or one.dictionary_examples for one in family):
            return DICTIONARY
        return PERSON if any(one.id in self.entry.given.values() for one in family) else MODEL

    def _sense(self, sense: Sense, draft: DraftSense | None, expression: str = "") -> PrintedSense:
        below = {one.sense.id: one for one in draft.subsenses} if draft else {}
        # A subsense with its parent's id only holds the parent's own uses, and a lone induced one adds nothing.
        subsenses = [one for one in sense.subsenses if one.id != sense.id]
        if len(sense.subsenses) == 1:
            subsenses = [one for one in subsenses if self._source(one) == DICTIONARY]
        expression = sense.expression or expression
        parts = _with_phrases([self._sense(one, below.get(one.id), expression) for one in subsenses], expression)
        own = below.get(sense.id) if subsenses else draft
        figures = frequency_cells(self.result, self.name, draft.frequency) if draft else {}
        examples, collocates = own.examples if own else [], draft.collocates if draft else []
        return PrintedSense(sense, self._source(sense), figures, examples, collocates, parts)

    def _headword(self, pos: str, senses: Sequence[PrintedSense]) -> str:
        """A headword may have been typed, or lemmatised, without the capital that its language gives a noun."""
        word = self.entry.word
        record = registry().get(self.result.inventory.language)
        if not (record and record.capital_nouns) or " " in word:
            return word
        ids = {one.sense.id for one in senses}
        uses = (self.result.uses[row] for row in self.result.rows_of(self.name))
        capitals = [one.use.target[:1].isupper() for one in uses if one.sense.id in ids]
        is_noun = pos == "n" or (not pos and 2 * sum(capitals) > len(capitals))
        return word[:1].upper() + word[1:] if is_noun else word.lower() if pos and not any(capitals) else word

    def entries(self, drafts: Sequence[DraftSense]) -> Iterator[PrintedEntry]:
        by_id = {draft.sense.id: draft for draft in drafts}
        senses = [self._sense(sense, by_id.get(sense.id)) for sense in self.entry.senses]
        groups: dict[tuple[str, str, str, str], list[PrintedSense]] = {}
        for one in sorted(senses, key=lambda one: one.source != DICTIONARY):
            sense = one.sense
            pos = sense.pos or ("" if sense.written_pos else self.entry.pos)
            key = (pos, sense.written_pos, sense.homograph, sense.entry_id)
            # A new sense joins the dictionary's entry of its POS, unless there are homographs to choose from.
            fitting = [known for known in groups if all(part in ("", known[at]) for at, part in enumerate(key))]
            joins = one.source != DICTIONARY and len(fitting) == 1 and groups[fitting[0]][0].source == DICTIONARY
            groups.setdefault(fitting[0] if joins else key, []).append(one)
        for key, own in groups.items():
            yield PrintedEntry(self._headword(key[0], own), *key, _with_phrases(own, ""), own[0].source == DICTIONARY)


def printed_entries(result: LabelledUses) -> Iterator[PrintedEntry]:
    """The entries of the words that have uses, and those of a dictionary's words that have none."""
    drafts = {draft.name: draft.senses for draft in draft_entries(result)}
    for name, entry in result.inventory.entries.items():
        if name not in drafts and any(sense.status for sense in entry.senses):
            drafts[name] = [DraftSense(sense, result.frequency(name, sense.id), [], []) for sense in entry.senses]
        if name in drafts:
            yield from _Printer(result, name, entry).entries(drafts[name])
