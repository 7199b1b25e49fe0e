"""What a system is, and the records of those that need no config."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any, Literal

EMBEDDING_MEASURES = ("base", "add", "baladd", "mult", "balmult")
CONTEXTS = "ctx"
GOLD_SUBSTITUTES = "goldls"
ONE_CLUSTER = "mfs"
LEARNED = "trained on other words' labels"
FITTED = "weights fitted on development data"

Family = Literal["papers", "oracle", "paraset", "plugin", "baseline"]


@dataclass(frozen=True, kw_only=True)
class System:
    """One row of `scores.tsv`: a way to find senses, or to substitute."""

    name: str
    family: Family
    note: str = ""
    by_default: bool = True
    """Whether it is scored on a dataset that lists no systems."""
    signature: str = ""
    generator: str = ""
    """Whose substitutes it uses."""
    models: list[str] = field(default_factory=list)
    """The masked language models that it depends on."""

    similarity: str = ""
    """For the WSI paper's systems: the name of their similarities, such as `autols-add+ctx`."""
    with_contexts: bool = False
    with_prior: bool = False

    clustering: str = ""
    """For Paraset's: the name of the clustering that it reports. Its two levels share one, as equal presets do."""
    subsenses: bool = False
    head: str = ""
    """The value of `senses.head` that it runs with."""
    clusterer: dict[str, Any] | None = None


SENSE_BASELINES = [System(name=name, family="baseline") for name in (ONE_CLUSTER, "1cl1inst", "random")]
FIRST_SENSE = System(name="first-sense", family="baseline")


def contexts_system() -> System:
    return System(name=CONTEXTS, family="papers", similarity=CONTEXTS, with_contexts=True)


def autols_system(generator: str) -> System:
    name = f"autols-{generator}"
    return System(name=name, family="papers", similarity=name, generator=generator)


def goldls_system(note: str) -> System:
    return System(name=GOLD_SUBSTITUTES, family="oracle", similarity=GOLD_SUBSTITUTES, note=note)


def with_variants(systems: Iterable[System]) -> Iterator[System]:
    """The WSI paper's systems: each similarity alone and fused with contexts, and then each of those with the prior."""
    similarities = []
    for system in systems:
        similarities.append(system)
        if not system.with_contexts:
            fused = f"{system.name}+{CONTEXTS}"
            similarities.append(replace(system, name=fused, similarity=fused, with_contexts=True))
    yield from similarities
    yield from (replace(system, name=f"{system.name}-wn", with_prior=True) for system in similarities)
