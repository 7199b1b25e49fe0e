"""`tag`: placing one word's uses among the senses of an inventory."""

from collections.abc import Sequence

from paraset.encoding.readings import Readings
from paraset.errors import ParasetError
from paraset.instances import Instance
from paraset.senses.induction import Names, WordSenses
from paraset.senses.inventory import Inventory, prototypes_of
from paraset.senses.known_uses import recall
from paraset.senses.placement import place
from paraset.senses.points import points_of


def tag_word(uses: Sequence[Instance], readings: Sequence[Readings], inventory: Inventory) -> WordSenses:
    """Gives each use a sense of the entry that its `lexelt` names."""
    entry = inventory.entries[uses[0].lexelt]
    prototypes = prototypes_of(entry, inventory.tagging)
    points = points_of([one.take([0]) for one in readings], inventory.settings, inventory.head)
    if [block.states.shape[1] for block in prototypes.senses] != [block.states.shape[1] for block in points]:
        raise ParasetError("the inventory was made with another model")
    placement = place(readings, prototypes, inventory.settings, inventory.head)
    given = {row: label for row, label in enumerate(recall(entry, uses, placement)) if label}
    names = Names([sense.id for sense in entry.senses], [subsense.id for subsense in entry.subsenses])
    return WordSenses(prototypes, placement, names, given)
