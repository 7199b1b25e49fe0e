"""Each stage's settings. The defaults stand here alone, and `paraset init` prints them with their docstrings."""

from dataclasses import dataclass
from typing import Annotated, Literal

from annotated_types import Ge, Gt, Le, Lt

Positive = Annotated[int, Ge(1)]
Natural = Annotated[int, Ge(0)]
Share = Annotated[float, Ge(0), Le(1)]
Level = Annotated[float, Gt(0), Lt(1)]
Amount = Annotated[float, Ge(0)]
Rate = Annotated[float, Gt(0)]
Precision = Literal["auto", "fp32", "bf16", "int8"]


@dataclass(frozen=True, kw_only=True)
class SkipGram:
    dim: Positive = 300
    """The paper, on 2B tokens: 600."""
    negative: Positive = 15
    """The paper: 15."""
    epochs: Positive = 10
    min_count: Positive = 5
    """The paper: 100."""
    subsample: Amount = 0.0
    """word2vec's threshold, such as 1.0e-4; 0 keeps every pair."""
    learning_rate: Rate = 0.025
    seed: Natural = 0
    checkpoint_minutes: Amount = 5.0


@dataclass(frozen=True, kw_only=True)
class Context2Vec:
    dim: Positive = 300
    hidden: Positive = 256
    """Of each LSTM."""
    negative: Positive = 256
    """Shared by a batch."""
    epochs: Positive = 1
    min_count: Positive = 10
    batch_tokens: Positive = 2000
    learning_rate: Rate = 0.003
    seed: Natural = 0
    checkpoint_minutes: Amount = 5.0


@dataclass(frozen=True, kw_only=True)
class EncoderTraining:
    steps: Positive = 300
    """At most."""
    batch_texts: Positive = 240
    learning_rate: Rate = 0.0007
    dropout: Annotated[float, Ge(0), Lt(1)] = 0.1
    other_languages: bool = False
    """Also learn from German and Norwegian words. XLM-R always does."""
    check_steps: Positive = 100
    """Unseen words are scored this often, and the best weights are kept."""
    patience: Positive = 2
    """Training stops after this many checks with no gain."""
    seed: Natural = 0
    checkpoint_minutes: Amount = 2.0


@dataclass(frozen=True, kw_only=True)
class Affinity:
    damping: Annotated[float, Ge(0.5), Lt(1)] = 0.5
    max_iter: Positive = 200
    convergence_iter: Positive = 15
    seed: Natural = 0


@dataclass(frozen=True, kw_only=True)
class Similarity:
    paraset_size: Positive = 15
    """The paper: 15."""
    positive_cosine: Literal["clip", "shift"] = "clip"
    """clip is max(cos, 0); shift is (cos + 1) / 2."""
    max_instances: Annotated[int, Ge(2)] = 1000
    """Past this many uses of a word, a sample is clustered and the rest are assigned."""


@dataclass(frozen=True, kw_only=True)
class Reading:
    window: Positive = 22
    """Words on each side of the target."""
    substitute_window: Positive = 11
    """The most words on each side of the pattern in which substitutes are read."""
    pattern_uses: Natural = 200
    """An English word with more uses gets its substitutes in the encoder's pass, which makes `tag` faster too."""
    top: Positive = 200
    """Substitutes kept."""
    aside_share: Share = 0.5
    """The weight of the mask, as in "target (or even [MASK])", against the target's own place."""
    method: Literal[1, 2] = 2
    """1 reads as an inventory of format 1 needs."""


@dataclass(frozen=True, kw_only=True)
class HeadSettings:
    """These have an effect only with a `paraset-head` 1 file, or in an inventory of format 1 or 2."""

    probability_cut: Level = 0.41
    homonym_cut: Level = 0.49
    homonym_ratio: Level = 0.55
    subsense_cut: Level = 0.8
    cosine_cut: Level = 0.26
    learned_weight: Share = 0.5
    subsense_weight: Share = 0.3
    state_weight: Share = 0.0
    resamples: Natural = 30
    agreement: Share = 0.4
    merge_similarity: Amount = 0.9
    one_sense_similarity: Amount = 0.66
    one_sense_separation: Amount = 0.6


@dataclass(frozen=True, kw_only=True)
class Senses(HeadSettings):
    granularity: Share = 0.5
    """Lower gives fewer senses and higher gives more, for all words alike."""
    head: str = "auto"
    """The encoder: auto takes the one shipped for the first model, none is unsupervised, or name a file."""
    sense_probability: Level = 0.68
    """Two groups of uses are one sense if their mean cosine says that they share one with this probability."""
    subsense_probability: Level = 0.8
    """Likewise, they are one subsense."""
    substitutes_weight: Annotated[float, Ge(0), Lt(1)] = 0.4
    """Of the substitutes in a use's vector, beside the encoder's. With 0, `tag` reads no substitutes and is faster."""
    form_discount: Share = 0.1
    """Taken off the cosine of two uses in the same inflected form, while subsenses are found."""
    max_senses: Positive = 12
    """The most senses of a word, with those of its expressions."""
    sharpness: Rate = 0.6
    """Multiplies the logits of the substitutes."""
    softness: Rate = 0.05
    """The temperature of the graded memberships in a key."""
    membership_cut: Share = 0.5
    """A key also lists the clusters that have this share of the weight of a use's own."""
    max_instances: Annotated[int, Ge(2)] = 1000
    """Past this many different uses of a word, a sample is clustered and the rest are assigned."""
    seed: Natural = 0


PRESETS = {
    "fast": ["FacebookAI/roberta-base"],
    "best": ["FacebookAI/roberta-base", "FacebookAI/roberta-large"],
}
DEFAULT_PRESET = "fast"
COLLOCATE_METHODS = ("parser", "neighbours", "none")
DEFAULT_COLLOCATES = "parser"
DEFAULT_SENSE_COLUMN = "sense"
DEFAULT_TOP = 10
