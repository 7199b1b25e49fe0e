"""Substitutes from a masked language model: a weighted sum of the evidence for each word."""

import sys
from collections.abc import Iterator, Sequence
from importlib.metadata import version
from pathlib import Path

import numpy as np
import yaml

from paraset.code_digest import code_digest
from paraset.encoding.handle import ModelHandle
from paraset.encoding.model import MaskedModel
from paraset.encoding.store import ReadingStore
from paraset.errors import ParasetError
from paraset.instances import Instance
from paraset.language.base import Language, load_language, reading_identity
from paraset.language.english import lemmas_of
from paraset.language.opposites import is_listed_opposite
from paraset.language.wordnet import WordNet
from paraset.language.wordnets import obtain_wordnet
from paraset.locations import WORKFLOW, cache_folder
from paraset.substitutes.evidence import Evidence, EvidenceGatherer
from paraset.substitutes.generator import Generator, Resources, Substitutes
from paraset.substitutes.phrasal_verbs import with_particle
from paraset.substitutes.stored import StoredGenerator
from paraset.substitutes.suggestions import Suggestions
from paraset.substitutes.thesaurus import Thesaurus

WEIGHTS = WORKFLOW / "resources/substitution_weights.yaml"
WEIGHTS_WITH_WORDNET = WORKFLOW / "resources/substitution_weights_wordnet.yaml"


def _is_no_substitute(lemma: str, form: str, use: Instance, language: Language) -> bool:
    """Whether it is the target again (`evil` and `ill` both become `worst`), or the target's opposite."""
    if form.casefold() == use.target.casefold():
        return True
    # The lexicon has `worst` as a lemma of its own too.
    own = {use.word.lower(), *lemmas_of(use.target.lower(), use.pos)} if language.code == "en" else set()
    others = {lemma, *lemmas_of(lemma, use.pos)} if own else set()
    return any(other == one or is_listed_opposite(other, one) for one in own for other in others)


class MaskedGenerator:
    def __init__(self, gatherer: EvidenceGatherer) -> None:
        self._gatherer = gatherer
        self._weights = yaml.safe_load((WEIGHTS_WITH_WORDNET if gatherer.has_thesaurus else WEIGHTS).read_bytes())

    def _scores(self, evidence: Evidence, task: str) -> np.ndarray:
        weights = self._weights[task]
        columns = [evidence.names.index(name) for name in weights]
        scores: np.ndarray = evidence.features[:, columns] @ np.array(list(weights.values()))
        return scores

    def _proposed(self, evidence: Evidence, top: int) -> dict[str, float]:
        """The best lemmas, each with its probability among all the proposals."""
        scores = self._scores(evidence, "propose")[: evidence.shortlist.proposals]
        shares = np.exp(scores - np.logaddexp.reduce(scores))
        best = np.argsort(-scores, kind="stable")[:top]
        return {evidence.shortlist.words[row]: round(float(shares[row]), 5) for row in best}

    def generate(self, instances: Sequence[Instance], top: int) -> Iterator[Substitutes]:
        for use, evidence in zip(instances, self._gatherer.gather(instances, top), strict=True):
            fits = dict(zip(evidence.shortlist.words, self._scores(evidence, "rank"), strict=True))
            ranked = sorted(use.candidates, key=lambda word: -fits[word])
            yield Substitutes(use.id, self._proposed(evidence, top), ranked)

    def suggest(self, instances: Sequence[Instance], top: int) -> Iterator[Suggestions]:
        is_english = self._gatherer.language.code == "en"
        uses = [with_particle(use) for use in instances] if is_english else instances
        for evidence in self._gatherer.gather(uses, top):
            shortlist = evidence.shortlist
            forms = dict(zip(shortlist.words, shortlist.forms, strict=True))
            # Two lemmas may come to one form, as `large` and `larger` do; the better one is kept.
            proposed = self._proposed(evidence, shortlist.proposals)
            lemma_of_form: dict[str, str] = {}
            for lemma in proposed:
                if not _is_no_substitute(lemma, forms[lemma], shortlist.use, self._gatherer.language):
                    lemma_of_form.setdefault(forms[lemma], lemma)
            kept = list(lemma_of_form.values())[:top]
            yield Suggestions({lemma: proposed[lemma] for lemma in kept}, forms, shortlist.use)


def _downloaded_wordnet(cache: Path, insist: bool) -> WordNet | None:
    try:
        return obtain_wordnet("en", cache, insist=insist).wordnet
    except ParasetError as error:
        if insist:
            raise
        print(f"Note: {error}; the substitutes come from the model alone", file=sys.stderr)
        return None


def build(
    model: MaskedModel,
    language: Language,
    *,
    wordnet: bool = False,
    insist: bool = True,
    cache: Path | None = None,
    nltk_data: str = "",
) -> MaskedGenerator:
    """A generator on a model that is loaded already.

    Args:
        model: Proposes the words and measures them in context.
        language: Gives lemmas and inflections.
        wordnet: Whether WordNet adds words, phrases and evidence. Only English has it.
        insist: If not, it goes on with a note when WordNet can't be had.
        cache: Where WordNet is downloaded to. The default is the user's cache.
        nltk_data: The folder of NLTK's data, to take WordNet from there.

    Example:
        >>> generator = build(MaskedModel("FacebookAI/roberta-base"), English(), wordnet=True)
    """
    thesaurus = None
    if wordnet and language.code == "en":
        found = WordNet(Path(nltk_data)) if nltk_data else _downloaded_wordnet(cache or cache_folder(), insist)
        thesaurus = Thesaurus(found, language) if found else None
    return MaskedGenerator(EvidenceGatherer(model, language, thesaurus))


def load(resources: Resources, *, model: str, wordnet: bool = False) -> Generator:
    handle = ModelHandle(resources.model or model, device=resources.device, precision=resources.precision)
    language = load_language(resources.language)

    def make() -> MaskedGenerator:
        return build(handle.load(), language, wordnet=wordnet, nltk_data=resources.nltk_data)

    if not resources.cache:
        return make()
    code = code_digest(__name__, type(language).__module__)
    method = [code, resources.language, reading_identity(language), wordnet, version("lemminflect")]
    return StoredGenerator(make, handle, method, ReadingStore(Path(resources.cache)))
