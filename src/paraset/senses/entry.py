"""The one record of an entry: what a dictionary is read into, what an inventory stores, and what is exported."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import AllowInfNan, Strict
from typing_extensions import TypedDict

from paraset.settings import Natural

NO_SENSE = "none"
Number = Annotated[float, Strict(), AllowInfNan(False)]
Status = Literal["", "attested", "unattested", "missing"]
"""Against a dictionary: in both, in the dictionary alone, or in the corpus alone."""


class Centroid(TypedDict):
    """One model's part of a centroid, in inventories of formats 1 and 2."""

    roots: dict[str, Number]
    state: list[Number]


@dataclass
class Sense:
    """A sense, or one of its subsenses. One that was read from a dictionary has only what the dictionary says."""

    id: str
    label: str = ""
    size: Natural = 0
    substitutes: list[str] = field(default_factory=list)
    examples: list[str] = field(default_factory=list)
    """Lines of the corpus, with the target in square brackets."""
    threshold: Number = 0.0
    """A use whose cosine to the sense is lower does not fit."""
    centroid: list[Centroid] = field(default_factory=list, repr=False)
    """In inventories of formats 1 and 2, in place of `vector`."""
    subsenses: list["Sense"] = field(default_factory=list)
    gloss: str = ""
    """The wordnet's definition that fits, if any. It is the `definition` too, unless a model or a person wrote one."""
    vector: list[Number] = field(default_factory=list, repr=False)
    """The mean of its uses' vectors, so that its product with a use's is their mean cosine."""
    support: Natural = 0
    """How many different lines the vector is the mean of."""
    stability: Number | None = None
    """How well an induced sense comes back when the uses are resampled, from 0 to 1."""
    pos: str = ""
    """n, v, a or r; `other` for another class; `name` for uses in names; empty if it is unknown."""
    expression: str = ""
    """The phrase that this is a sense of, such as `pick up`. Empty for the plain word."""
    definition: str = ""
    definition_source: str = ""
    """Whose it is: `dictionary`, `person`, or the name of a wordnet or a model."""
    dictionary_examples: list[str] = field(default_factory=list)
    """The dictionary's own, as written there. They are never counted as uses."""
    status: Status = ""
    nearest_sense: str = ""
    """Of a missing sense: the dictionary's sense that comes nearest."""
    confused_with: list[str] = field(default_factory=list)
    """Of a dictionary's sense: the others that the corpus does not tell from it."""
    number: str = ""
    """The dictionary's own number, such as `2a`, or its id where that had to change to be unique in the headword."""
    entry_id: str = ""
    """This and the next two are those of the dictionary's entry, since an inventory joins a headword's entries."""
    homograph: str = ""
    written_pos: str = ""
    expression_id: str = ""
    """The dictionary's own id of the phrase's sub-entry."""
    ordinal: Natural = 0
    """Its number on the page, which stays when a sibling goes. 0 until `learn` has run: its place counts then."""
    named_by: Literal["", "paraset", "person"] = ""
    """Who chose the id. Empty until `learn` has run, and for a dictionary's."""
    frequency_rank: Natural = 0
    """From 1, among its entry's senses, in a dictionary whose makers counted them. In any other it is 0."""

    @property
    def is_of_dictionary(self) -> bool:
        return self.status in ("attested", "unattested")

    def with_descendants(self) -> Iterator["Sense"]:
        """This sense and all that are nested in it, in the order in which they are printed."""
        yield self
        for subsense in self.subsenses:
            yield from subsense.with_descendants()


@dataclass
class Entry:
    word: str
    pos: str
    """n, v, a or r. Empty if it is unknown, of another class, or not the same for all senses."""
    senses: list[Sense]
    given: dict[str, str] = field(default_factory=dict, repr=False)
    """The subsense, or `none`, of each use that a person labelled, by the use's fingerprint."""
    exceptions: dict[str, str] = field(default_factory=dict, repr=False)
    """Likewise for labels of Paraset's own that `learn` kept, and in format 2 for uses nearer to another centroid."""
    id: str = ""
    """The dictionary's own id."""
    homograph: str = ""
    """The dictionary's number for one of several entries that are spelt alike."""
    written_pos: str = ""
    """The dictionary's own name for the part of speech."""
    retired_ids: list[str] = field(default_factory=list)
    """Of senses that were merged or renamed. Paraset never gives them to another."""
    rounds: Natural = 0
    """How often it went through `learn`."""
    in_sentences: bool = False
    """Whether the substitutes in its vectors are from the encoder's pass, as those of `tag` then must be."""

    @property
    def subsenses(self) -> list[Sense]:
        return [subsense for sense in self.senses for subsense in sense.subsenses]
