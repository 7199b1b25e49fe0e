"""The space of a run, which its settings choose, or else the inventory that it tags with."""

from dataclasses import replace
from functools import partial

from paraset.compat.head import Head
from paraset.compat.head_senses import HeadSpace
from paraset.compat.old_tagging import OldSpace
from paraset.encoding.encoder_files import encoder_for, encoder_name, file_of, is_head, load_encoder
from paraset.errors import ParasetError
from paraset.formats.files import PathLike
from paraset.senses.clusterer import Clusterer, Clusters, checked_clusters
from paraset.senses.inventory import BY_VECTORS, Inventory
from paraset.senses.space import EncoderSpace, Space, substitute_space
from paraset.settings import Senses


def space_for(model: str, settings: Senses, language: str) -> Space:
    """For a run whose first model is `model`."""
    name = encoder_name(model, settings.head)
    if encoder := encoder_for(model, settings.head):
        return EncoderSpace(encoder, name, substitute_space(settings, language), settings.substitutes_weight)
    if name:
        return HeadSpace(Head.from_bytes(file_of(name).read_bytes(), name), settings)
    return substitute_space(settings, language)


def in_space(inventory: Inventory, space: Space) -> Inventory:
    """The inventory, with what `space_of` needs to give that space again."""
    if isinstance(space, EncoderSpace):
        settings = replace(inventory.settings, substitutes_weight=space.weight)
        return replace(inventory, encoder=space.name, encoder_digest=space.encoder.digest, settings=settings)
    return replace(inventory, head=space.head.to_text()) if isinstance(space, HeadSpace) else inventory


def space_of(inventory: Inventory, moved_encoder: PathLike | None = None) -> Space:
    head = Head.from_text(inventory.head) if inventory.head else None
    if inventory.tagging < BY_VECTORS:
        return OldSpace(head)
    if head:
        return HeadSpace(head, inventory.settings)
    substitutes = substitute_space(inventory.settings, inventory.language)
    if not inventory.encoder:
        return substitutes
    name = str(moved_encoder or inventory.encoder)
    if not file_of(name).is_file():
        raise ParasetError(f"the inventory's encoder {name} is not there; say where it is now with --encoder")
    if is_head(name) or load_encoder(name).digest != inventory.encoder_digest:
        raise ParasetError(f"{name} is not the encoder that made the inventory; name that one with --encoder")
    return EncoderSpace(load_encoder(name), name, substitutes, inventory.settings.substitutes_weight)


def without_substitutes(space: Space) -> Space:
    """Where a dictionary decides, the encoder alone compares, since a definition has no substitutes."""
    return replace(space, weight=0.0) if isinstance(space, EncoderSpace) else space


def other_clusters(clusterer: Clusterer | None, space: Space) -> Clusters | None:
    """What takes the place of Paraset's own clustering."""
    if clusterer:
        return partial(checked_clusters, clusterer)
    return space.clusters if isinstance(space, HeadSpace) else None
