"""The shape of the workflow's config. `paraset init` prints each field with its default and its docstring."""

from dataclasses import fields
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from paraset import settings
from paraset.corpus.grouping import Grouping
from paraset.corpus.options import InputOptions
from paraset.discovery.discovery_settings import DiscoverySettings
from paraset.evaluation.datasets.record import Task
from paraset.evaluation.systems import EMBEDDING_MEASURES
from paraset.formats.files import DEFAULT_ENCODING
from paraset.settings import (
    DEFAULT_COLLOCATES,
    Affinity,
    Context2Vec,
    EncoderTraining,
    Natural,
    Positive,
    Precision,
    Reading,
    Senses,
    Similarity,
    SkipGram,
)

NAME = r"[A-Za-z0-9][A-Za-z0-9_-]*"
DICTIONARY_KEYS = ("dictionary", "closed", "markers", "dictionary_encoding")
INPUT_LISTS = ("words", "forms", "exclude")


def _as_list(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


def _under(key: str) -> BeforeValidator:
    """Lets a lone text stand for a mapping that has it under `key`."""
    return BeforeValidator(lambda value: {key: value} if isinstance(value, str) else value)


def _module_name(value: Any) -> Any:
    """`{kind: my.module}` names a language as `my.module` does."""
    return value["kind"] if isinstance(value, dict) and list(value) == ["kind"] else value


def _column_as_by(value: Any) -> Any:
    """`by: {column: year}` reads better than `by: {by: year}`."""
    if isinstance(value, dict):
        return {"by" if name == "column" else name: inner for name, inner in value.items()}
    return value


Name = Annotated[str, Field(pattern=f"^{NAME}$")]
Pos = Literal["n", "v", "a", "r"]
Texts = Annotated[list[str], BeforeValidator(_as_list)]
SomeTexts = Annotated[Texts, Field(min_length=1)]
Part = Annotated[dict[str, Any], _under("kind")]


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, coerce_numbers_to_str=True)


class DatasetEntry(Section):
    """A built-in dataset, a variant of one (`base`), a user's files (`paths`) or a user's loader (`kind`)."""

    name: Name
    base: str | None = None
    paths: Texts = []
    kind: str | None = None
    task: Task | None = None
    language: Annotated[str | None, BeforeValidator(_module_name)] = None
    systems: Texts | None = None
    gold_substitutes: str | None = None
    dictionary: str | None = None
    closed: bool = False
    markers: str | dict[str, Texts] | None = None
    dictionary_encoding: str = DEFAULT_ENCODING
    withhold_pos: bool = False
    sample: Positive | None = None
    by: Annotated[Grouping | None, BeforeValidator(_column_as_by), _under("by")] = None
    corrections: str | None = None
    senses: Positive | None = None
    collocates: str = DEFAULT_COLLOCATES
    export: Texts = []
    glosses: bool = False
    define: bool = False
    definer: str | None = None
    discover: DiscoverySettings | None = None
    input_options: InputOptions = InputOptions()
    loader_options: dict[str, Any] = {}

    @model_validator(mode="before")
    @classmethod
    def _gather_options(cls, entry: Any) -> Any:
        """Options are written beside the other keys: those of a user's loader, or else those for reading files."""
        if not isinstance(entry, dict):
            return {"name": entry}
        # A loader brings its own dictionary, and may have options of these names.
        own_names = cls.model_fields.keys() - (DICTIONARY_KEYS if entry.get("kind") else ())
        own = {name: value for name, value in entry.items() if name in own_names}
        others = {name: value for name, value in entry.items() if name not in own}
        if entry.get("kind"):
            return {"loader_options": others, **own}
        lists = {name: _as_list(others[name]) for name in INPUT_LISTS if name in others}
        return {"input_options": others | lists, **own}

    @property
    def is_own_text(self) -> bool:
        return bool(self.paths) and not self.kind

    @property
    def given_input_options(self) -> dict[str, Any]:
        """Those that differ from their defaults."""
        names = [field.name for field in fields(InputOptions)]
        given = {name: getattr(self.input_options, name) for name in names}
        return {name: value for name, value in given.items() if value != getattr(InputOptions(), name)}


class SemCorSample(Section):
    words: Annotated[dict[Pos, Natural], Field(min_length=1)]
    instances: Positive
    seed: Natural


class Corpus(Section):
    sources: SomeTexts = ["abc", "brown", "inaugural", "state_union"]
    """NLTK's corpora by name (see paper.corpus), and files or folders: plain text, CoNLL or CoNLL-U, also gzipped."""
    encoding: str = DEFAULT_ENCODING
    shards: Positive = 4
    contexts: Literal["dependency", "window"] = "dependency"
    """dependency or window."""
    window: Positive = 2


class VectorFiles(Section):
    similarity: str | None = None
    """The vectors that similarities average; null takes NLTK's 43,981 of Google News."""
    start: str | None = "similarity"
    """Word vectors that training starts from: similarity, a file, or null for none."""
    words: str | None = None
    """With `contexts`, used instead of training skip-gram embeddings."""
    contexts: str | None = None


class MixingGrid(Section):
    ratios: Annotated[list[Annotated[int, Field(ge=0, le=100)]], Field(min_length=1)] = list(range(0, 101, 10))
    repeats: Positive = 30


class Paper(Section):
    corpus: SomeTexts = [
        "abc", "brown", "europarl", "framenet", "glosses", "gutenberg", "inaugural", "movie_reviews", "reuters",
        "sentence_polarity", "state_union", "subjectivity", "webtext",
    ]  # fmt: skip
    corpus_shards: Positive = 16
    autols: SomeTexts = ["context2vec", "baladd", "mlm"]
    preset: str = "best"
    """What `paraset` means on a benchmark. In place of `best`, the target `paper` finds senses with `fast`."""
    everything: bool = False
    """true adds to `paper` what costs hours: every preset and system on every benchmark, and dwug-de-full."""


class Tune(Section):
    semcor: SemCorSample = SemCorSample(words={"n": 18, "v": 18, "a": 4}, instances=50, seed=1)
    one_sense: SemCorSample = SemCorSample(words={"n": 16, "v": 4}, instances=30, seed=1)
    senseval_instances: Positive = 150
    coinco_instances: Positive = 500


class Config(Section):
    datasets: list[DatasetEntry] = []
    """What `all` runs: built-in datasets such as starter, noad, semeval2010 and ls-se, or your own:
    - {name: novels, paths: [novels/], words: [bank.n, run.v], by: decade, sample: 500}
    - {name: speeches, paths: [speeches/], by: decade, discover: {top: 20}}
    - {name: revision, paths: [novels/], dictionary: entries.csv}
    - {name: mine, kind: my_package.my_loader}
    - {name: sample, base: semeval2010, gold_substitutes: substitutes.tsv}
    """
    data_dir: str | None = None
    """A local copy of the benchmarks; null takes $PARASET_DATA, or else downloads them."""
    cache_dir: str | None = None
    """For downloads and the models' readings; null takes $PARASET_CACHE, or else the user's cache folder."""
    mirrors: dict[str, str] = {}
    """Another base URL for a source in resources/sources.yaml."""
    shards: Positive | None = None
    """The words of a dataset are spread over this many jobs; null is 4 for your own text, and 2 for other datasets."""
    threads: Positive = 8
    """For a training job; --cores caps it."""
    seed: Natural = 0
    """Of samples, splits, random baselines and bootstraps."""
    device: Annotated[str, Field(pattern=r"^(cpu|mps|cuda(:\d+)?)$")] = "cpu"
    """cuda runs the neural rules on a GPU, one at a time, or asks a cluster for one; cuda:1 is for local runs."""
    precision: Precision = "auto"
    """auto is int8 for masked models on most x86 processors, else bf16 where there are instructions for it."""
    preset: str = settings.DEFAULT_PRESET
    """The models of the system `paraset`."""
    presets: dict[Name, SomeTexts] = Field(default_factory=lambda: dict(settings.PRESETS))
    """A preset's models induce senses together, and its first substitutes, or for `best` its last.
    While a preset is as Paraset ships it, a dataset in another language gets that language's models for it.
    """
    reading: Reading = Reading()
    """How a masked language model reads a use; a change reruns the model."""
    senses: Senses = Senses()
    """How `paraset` clusters; only a change of `head` reruns the model."""
    encoder: EncoderTraining = EncoderTraining()
    """How the target `head` trains one."""
    clusterers: dict[Name, Part] = {}
    """Your own, each scored as a system of its name, as in mine: {kind: my_package.my_module, cut: 0.3}"""
    generators: dict[Name, Part] = {
        **{measure: {"kind": "embedding", "measure": measure} for measure in EMBEDDING_MEASURES},
        "context2vec": {"kind": "context2vec"},
        "mlm": {"kind": "masked_lm", "model": settings.PRESETS[settings.DEFAULT_PRESET][0]},
    }
    """`kind` is embedding, context2vec, masked_lm or a module of your own, and the other keys are its options."""
    autols: SomeTexts = ["baladd"]
    """The generators that `all` runs as AutoLS. Each is also mixed with gold substitutes."""
    starter: SemCorSample = SemCorSample(words={"n": 10, "v": 10}, instances=50, seed=0)
    """A sample of SemCor."""
    corpus: Corpus = Corpus()
    """The text that embeddings and context2vec are trained on."""
    embeddings: SkipGram = SkipGram()
    context2vec: Context2Vec = Context2Vec()
    vectors: VectorFiles = VectorFiles()
    """fastText models, or word2vec files: text, or binary if named .bin."""
    similarity: Similarity = Similarity()
    affinity: Affinity = Affinity()
    """Affinity propagation, with the paper's values."""
    mixing: MixingGrid = MixingGrid()
    """The percentages of gold substitutes, with the paper's values."""
    bootstrap_samples: Positive = 1000
    paper: Paper = Paper()
    """What differs for the papers' benchmarks."""
    tune: Tune = Tune()
    """The sizes of the development datasets semcor-dev, semcor-one-sense, senseval-dev and ls-cic-dev."""

    @property
    def text_shards(self) -> int:
        """For a user's own text, which may be of any size."""
        return self.shards or 4

    @property
    def loaded_shards(self) -> int:
        """For a dataset that a loader gives. The built-in ones are small, and each job loads its model anew."""
        return self.shards or 2
