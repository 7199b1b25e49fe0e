"""The two papers' own systems, for programs.

Example:
    >>> from paraset import papers
    >>> mult = papers.embedding_generator("results/models/default/embeddings", "mult")
    >>> paraset.substitute("She sat on the *bank*.", generator=mult)
    >>> papers.induce(Path("novels"), "bank.n", system="autols+ctx-wn", generator=mult)
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from paraset.core import Paraset
from paraset.corpus.options import InputOptions
from paraset.corpus.uses import Texts
from paraset.errors import ParasetError
from paraset.evaluation.datasets.dataset import Dataset
from paraset.evaluation.datasets.wordnet_extracts import POLYSEMY_FILES, mean_polysemy
from paraset.evaluation.systems import EMBEDDING_MEASURES, System, contexts_system, goldls_system, with_variants
from paraset.formats.files import PathLike
from paraset.formats.vectors import load_vectors
from paraset.instances import Instance, Key
from paraset.locations import cache_folder
from paraset.outputs.frames import uses_frame
from paraset.papers.alagic.prior import search_preferences
from paraset.papers.alagic.sample_vectors import SAMPLE_VECTORS
from paraset.papers.alagic.similarity import (
    STOP_WORDS,
    Bags,
    context_bags,
    fuse,
    gold_bags,
    paraset_bags,
    similarity_matrices,
)
from paraset.papers.alagic.system import cluster_words
from paraset.papers.melamud.annotation import annotate
from paraset.papers.melamud.parser import Parser
from paraset.retrieval.cache import retrieve_checked
from paraset.settings import Affinity, Similarity
from paraset.substitutes.generator import Generator, Resources, Substitutes, checked_substitutes, load_generator

if TYPE_CHECKING:
    from pandas import DataFrame

__all__ = ["context2vec_generator", "embedding_generator", "induce", "induce_key"]

AUTOLS = System(name="autols", family="papers", similarity="autols", generator="the argument")
SYSTEMS = {system.name: system for system in with_variants([contexts_system(), AUTOLS, goldls_system("")])}
DEFAULT_SYSTEM = "autols+ctx-wn"


@dataclass
class _ParsingGenerator:
    """Gives a trained generator its uses as parsed by the parser of its training text."""

    generator: Generator
    contexts: str = "dependency"
    window: int = 0

    @cached_property
    def _parser(self) -> Parser:
        return Parser(retrieve_checked("spacy_model", cache_folder()))

    def generate(self, instances: Sequence[Instance], top: int) -> Iterator[Substitutes]:
        parsed = annotate(list(instances), self._parser, kind=self.contexts, window=self.window)
        return self.generator.generate(list(parsed), top)


def embedding_generator(
    embeddings: PathLike, measure: Literal["base", "add", "baladd", "mult", "balmult"], *, window: int | None = None
) -> Generator:
    """Make a generator with a measure of Melamud, Levy and Dagan (2015).

    Args:
        embeddings: A folder of word and context vectors, from `paraset train` or the workflow.
        measure: How the target and its contexts are combined.
        window: The width of the windows that the vectors were trained on, if not on dependencies.
    """
    if measure not in EMBEDDING_MEASURES:
        raise ParasetError(f"unknown measure {measure!r}; choose one of {', '.join(EMBEDDING_MEASURES)}")
    generator = load_generator(Resources(str(embeddings)), "embedding", measure=measure)
    return _ParsingGenerator(generator, "window", window) if window else _ParsingGenerator(generator)


def context2vec_generator(model: PathLike) -> Generator:
    """Make a generator from `model`, a folder such as the workflow's `results/models/default/context2vec`."""
    return _ParsingGenerator(load_generator(Resources(str(model)), "context2vec"))


def _nltk_data(part: str) -> Path:
    return retrieve_checked("nltk_data", cache_folder(), part)


def _substitute_bags(dataset: Dataset, system: System, generator: Any, size: int) -> Bags:
    core = Paraset(generator=generator)
    if system.family == "oracle":
        return gold_bags(dataset.instances, dataset.substitutes, core.language)
    answers = checked_substitutes(core.generator, dataset.instances, size)
    return paraset_bags(dataset.instances, {answer.id: answer for answer in answers}, core.language, size)


def induce_key(
    dataset: Dataset,
    system: str = DEFAULT_SYSTEM,
    *,
    generator: Any = None,
    vectors: PathLike | None = None,
    similarity: Similarity | None = None,
    affinity: Affinity | None = None,
) -> Key:
    """Cluster a dataset's uses with a system of Alagić, Šnajder and Padó (2018).

    Args:
        dataset: From `paraset.benchmarks.load_dataset`, or `Dataset(uses)`.
        system: `ctx`, `autols`, `autols+ctx`, `goldls` or `goldls+ctx`, each also with `-wn` for the WordNet prior.
        generator: For `autols`: one of this module's, one of your own or its module. By default RoBERTa-base.
        vectors: The word2vec file whose vectors the similarities average. By default NLTK's sample of Google News.
        similarity: Settings of the similarities.
        affinity: Settings of affinity propagation.

    Example:
        >>> erk = benchmarks.load_dataset("erk2013")
        >>> benchmarks.score_senses(papers.induce_key(erk, "goldls+ctx-wn"), erk)["uavg"]
    """
    if system not in SYSTEMS:
        raise ParasetError(f"unknown system {system!r}; choose one of {', '.join(SYSTEMS)}")
    record = SYSTEMS[system]
    similarity = similarity or Similarity()
    affinity = affinity or Affinity()
    table = load_vectors(vectors or _nltk_data(SAMPLE_VECTORS) / SAMPLE_VECTORS)
    bags = []
    if record.generator or record.family == "oracle":
        bags.append(_substitute_bags(dataset, record, generator, similarity.paraset_size))
    if record.with_contexts:
        bags.append(context_bags(dataset.instances, _nltk_data(STOP_WORDS)))
    parts = [similarity_matrices(dataset.instances, words, table, similarity) for words in bags]
    matrices = fuse(*parts) if len(parts) > 1 else parts[0]
    preferences = {}
    if record.with_prior:
        preferences = search_preferences(matrices, mean_polysemy(_nltk_data(POLYSEMY_FILES)), affinity)
    return cluster_words(dataset.instances, matrices, preferences, affinity)[0]


def induce(
    texts: Texts,
    word: str | Sequence[str] | None = None,
    *,
    system: str = DEFAULT_SYSTEM,
    options: InputOptions | None = None,
    generator: Any = None,
    vectors: PathLike | None = None,
    similarity: Similarity | None = None,
    affinity: Affinity | None = None,
) -> "DataFrame":
    """Find the senses of words in English texts with such a system, and give a row for each use with its `sense`.

    Args:
        texts: Files, strings or a DataFrame, as for `paraset.induce`.
        word: One word or several, such as `bank.n`. Not needed where the texts mark their targets.
        options: How the files are read.
        system, generator, vectors, similarity, affinity: As for `induce_key`.
    """
    options = options or InputOptions()
    finding = Paraset().find_uses(texts, replace(options, words=word or options.words))
    # An id may repeat across words.
    numbered = [replace(use, id=str(row)) for row, use in enumerate(finding.uses)]
    key = induce_key(
        Dataset(numbered), system, generator=generator, vectors=vectors, similarity=similarity, affinity=affinity
    )
    senses = [{"sense": next(iter(key[use.lexelt][use.id]))} for use in numbered]
    frame = uses_frame(finding.uses, senses, finding.origin)
    frame.attrs["notes"] = finding.notes
    return frame
