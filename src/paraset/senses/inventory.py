"""A sense inventory: all that is needed to label new uses with senses that were induced before."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Annotated, Any, Literal

from annotated_types import MinLen
from pydantic import ConfigDict, TypeAdapter, ValidationError, with_config

from paraset.errors import ParasetError, error_at
from paraset.formats.files import PathLike, write_lines
from paraset.formats.vectors import check_version
from paraset.retrieval.hub import LOCAL_PREFIX, PINNED_REVISIONS, is_folder
from paraset.senses.entry import NO_SENSE, Entry
from paraset.settings import Reading, Senses

FORMAT, VERSION = "paraset-inventory", 3
FILE_NAME = "inventory.json"
# The first rule of tagging under which a sense has a `vector`.
BY_VECTORS = 3


@with_config(ConfigDict(allow_inf_nan=False))
@dataclass
class Inventory:
    """The senses of some words, as `induce` or `learn` found them.

    Example:
        >>> inventory = paraset.Inventory.load("bank/")
        >>> [sense.label for sense in inventory.entries["bank"].senses]
        ['lender, company, firm', 'shore, edge, side']
    """

    models: Annotated[list[str], MinLen(1)]
    language: str
    reading: Reading
    settings: Senses
    entries: dict[str, Entry]
    """By word, with its POS if it has one: `bank` or `bank.n`."""
    forms: list[str] = field(default_factory=list)
    revisions: list[str] = field(default_factory=list)
    """Of each model; empty if they are not known."""
    precision: str = ""
    data_hash: str = ""
    tagging: Literal[1, 2, 3] = 3
    """The version of the rule that gives a use its sense, so that an inventory always tags as it did."""
    encoder: str = ""
    """The name of a shipped encoder, or the path of a user's. Empty if there is none."""
    encoder_digest: str = ""
    head: str | None = field(default=None, repr=False)
    """A `paraset-head` 1 in base 64, if one made the inventory."""
    dictionary: str = ""
    """The name of the dictionary that was checked, if one was."""

    def language_code(self) -> str:
        """Refuse anything but a code, since a name of a module would run code from someone else's file."""
        if not re.fullmatch("[a-z]{2,3}", self.language):
            raise ParasetError(f"the inventory's language {self.language!r} is no ISO code; give --language")
        return self.language

    def models_as_made(self) -> list[str]:
        """Name the inventory's models, each at the revision that made it."""
        names = []
        for name, revision in zip(self.models, self.revisions or [""] * len(self.models), strict=False):
            repository = name.partition("@")[0]
            if revision.startswith(LOCAL_PREFIX) and not is_folder(name):
                raise ParasetError(f"the inventory's model was in {name}; say where it is now with --model")
            if not revision or is_folder(name) or revision == PINNED_REVISIONS.get(name):
                names.append(name)
            else:
                names.append(f"{repository}@{revision}")
        return names

    def save(self, path: PathLike) -> None:
        """Writes the inventory to the file `path`, as JSON."""
        stored = {"format": FORMAT, "version": VERSION, **asdict(self)}
        write_lines(path, [json.dumps(stored, ensure_ascii=False)])

    @classmethod
    def load(cls, path: PathLike) -> "Inventory":
        """Reads an inventory of any format version from `path`: its file, or the folder that `induce` wrote."""
        path = Path(path, FILE_NAME) if Path(path).is_dir() else Path(path)
        try:
            stored = json.loads(path.read_bytes())
        except (ValueError, RecursionError) as error:
            raise error_at(
                path, getattr(error, "lineno", None), f"not a sense inventory, or a damaged one ({error})"
            ) from None
        check_version(path, stored, FORMAT, VERSION)
        inventory = _validated(path, stored)
        if stored["version"] == 1:
            _migrate_from_1(inventory)
        if stored["version"] <= 2:
            _migrate_from_2(inventory)
        for fault in _faults(inventory):
            raise error_at(path, None, f"a damaged sense inventory: {fault}")
        return inventory


def inventory_file(path: PathLike) -> Path:
    """Give the file of an inventory that is named by its file or by its folder."""
    return (Path(path, FILE_NAME) if Path(path).is_dir() else Path(path)).resolve()


def _validated(path: Path, stored: dict[str, Any]) -> Inventory:
    try:
        return TypeAdapter(Inventory).validate_python(stored)
    except ValidationError as error:
        first = error.errors()[0]
        place = " > ".join(map(str, first["loc"]))
        raise error_at(path, None, f"a damaged sense inventory: {place}: {first['msg']}") from None


def _migrate_from_1(inventory: Inventory) -> None:
    """Format 1 had one level of senses, and no learned head."""
    inventory.reading = replace(inventory.reading, method=1)
    inventory.settings = replace(inventory.settings, head="none")
    inventory.tagging = 1
    for entry in inventory.entries.values():
        for sense in entry.senses:
            sense.subsenses = [replace(sense, id=f"{sense.id}.1", subsenses=[])]


def _migrate_from_2(inventory: Inventory) -> None:
    """Format 2 read substitutes in the whole window, and had no definitions but WordNet's."""
    inventory.reading = replace(inventory.reading, substitute_window=inventory.reading.window)
    inventory.tagging = 1 if inventory.tagging == 1 else 2
    for entry in inventory.entries.values():
        for sense in entry.senses:
            if sense.gloss:
                sense.definition, sense.definition_source = sense.gloss, "WordNet 3.0"


def _faults(inventory: Inventory) -> Iterator[str]:
    for name, entry in inventory.entries.items():
        if not entry.senses:
            yield f"{name!r} has no senses"
        for level in (entry.senses, entry.subsenses):
            counts = Counter(sense.id for sense in level)
            yield from (f"the sense id {id!r} is repeated" for id, count in counts.items() if count > 1)
        yield from (f"the sense {sense.id!r} has no subsense" for sense in entry.senses if not sense.subsenses)
        labels = {*entry.given.values(), *entry.exceptions.values()}
        unknown = labels - {NO_SENSE, *(subsense.id for subsense in entry.subsenses)}
        yield from (f"a use of {name!r} has the subsense {id!r}, which is not there" for id in sorted(unknown))
        senses = entry.senses + entry.subsenses
        if inventory.tagging >= BY_VECTORS:
            lengths = {len(sense.vector) for sense in senses}
            if len(lengths) > 1 or 0 in lengths:
                yield f"the vectors of {name!r} do not match each other"
            continue
        shapes = {tuple(len(part["state"]) for part in sense.centroid) for sense in senses}
        if len(shapes) > 1 or len(shapes.pop()) != len(inventory.models):
            yield f"the centroids of {name!r} do not match its models"
