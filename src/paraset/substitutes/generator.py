"""What a generator is. To add one, write a module with a `load(resources, **options)`, and name it in a config."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from itertools import zip_longest
from typing import Any, Literal, Protocol

from paraset.errors import ParasetError
from paraset.formats.files import PathLike
from paraset.formats.json_lines import read_records, write_records
from paraset.instances import Instance
from paraset.plugins import load_plugin
from paraset.settings import Precision


@dataclass
class Substitutes:
    id: str
    proposed: dict[str, float]
    """Lemmas from the whole vocabulary with their scores, best first."""
    ranked: list[str] = field(default_factory=list)
    """The instance's own candidates, best first."""


@dataclass(frozen=True)
class Resources:
    """What the workflow has made ready: `model` is the folder that this kind of generator needs, if any."""

    model: str = ""
    device: str = "cpu"
    precision: Precision = "auto"
    language: str = "en"
    nltk_data: str = ""
    """The folder with WordNet, for a generator with the option `wordnet`."""
    cache: str = ""
    """The folder in which a masked model's substitutes are stored, if any."""


@dataclass(frozen=True)
class Kind:
    """What a generator of ours needs from the workflow, and the options that it takes."""

    model: Literal["embeddings", "context2vec", "masked"]
    options: tuple[str, ...] = ()


KINDS = {
    "embedding": Kind("embeddings", ("measure",)),
    "context2vec": Kind("context2vec"),
    "masked_lm": Kind("masked", ("model", "wordnet")),
}
OUR_GENERATORS = {
    "masked_lm": "paraset.substitutes.masked_lm",
    "embedding": "paraset.papers.melamud.measures",
    "context2vec": "paraset.papers.context2vec.generator",
}


class Generator(Protocol):
    def generate(self, instances: Sequence[Instance], top: int) -> Iterator[Substitutes]:
        """For each instance in turn, up to `top` proposals, and its own candidates in order."""


def generator_module(kind: str) -> str:
    """The full name of a generator's module: ours are known by a short name, such as `masked_lm`."""
    return OUR_GENERATORS.get(kind, kind)


def load_generator(resources: Resources, kind: str, **options: Any) -> Generator:
    """Make a generator with the function `load` of the module `kind`, which gets `resources` and `options`."""
    generator: Generator = load_plugin({"kind": generator_module(kind), **options}, "generate", resources)
    return generator


def checked_substitutes(generator: Generator, instances: Sequence[Instance], top: int) -> Iterator[Substitutes]:
    """What the generator gives, once it is seen to be one answer for each instance, with plain numbers as scores."""
    for use, answer in zip_longest(instances, generator.generate(instances, top)):
        if use is None or not isinstance(answer, Substitutes) or answer.id != use.id:
            name = type(generator).__name__
            raise ParasetError(f"the generator {name} must give one Substitutes for each instance, in their order")
        yield Substitutes(use.id, {word: float(score) for word, score in answer.proposed.items()}, list(answer.ranked))


def model_needed(generator: Mapping[str, Any]) -> str:
    """`Kind.model` for an entry of the config's `generators`; a user's generator needs none."""
    kind = KINDS.get(generator["kind"])
    return kind.model if kind else ""


def write_substitutes(path: PathLike, substitutes: Iterable[Substitutes]) -> None:
    write_records(path, map(asdict, substitutes))


def read_substitutes(*paths: PathLike) -> dict[str, Substitutes]:
    return {record["id"]: Substitutes(**record) for record in read_records(*paths)}
