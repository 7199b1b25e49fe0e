"""English training words, from `noad`, SemCor and WordNet, joined by the map from NOAD's senses to WordNet's."""

import random
import re
from collections import Counter
from collections.abc import Iterator, Sequence, Set
from pathlib import Path

from paraset.encoding.passages import definition_passage, passage
from paraset.encoding.window import Window
from paraset.evaluation.datasets.noad import read_noad, read_sense_map
from paraset.evaluation.datasets.semcor import read_semcor
from paraset.evaluation.datasets.training import is_unseen, sense_of
from paraset.instances import Instance, by_lexelt, split_lexelt, stable_hash
from paraset.language.wordnet import Synset, WordNet
from paraset.settings import Reading
from paraset.training.material import TrainingUse, TrainingWord

# Short passages teach as much for less reading.
TRAINING_WORDS_A_SIDE = 12
USES_A_SENSE = 10
USES_OF_ONLY_SENSE = 4
SEMCOR_USES_A_SENSE = 3
UNSEEN_USES = 32
FEWEST_UNSEEN_USES = 16
MOST_DEFINITIONS = 8
# A word with one attested sense shows how far a sense stretches over topics, if it has some uses.
FEWEST_USES_OF_ONLY_SENSE = 8
FEWEST_EXEMPLIFIED_SENSES = 2


def _first_of_each_sense(uses: Sequence[Instance], most: int) -> list[Instance]:
    seen: Counter[str] = Counter()
    kept = []
    for use in uses:
        seen[sense_of(use)] += 1
        if seen[sense_of(use)] <= most:
            kept.append(use)
    return kept


def _examples(lemma: str, synset: Synset) -> Iterator[Window]:
    """Those of a synset's examples that have this lemma, in a regular form."""
    stem = re.escape(lemma[:-1] if lemma[-1] in "ey" else lemma)
    pattern = re.compile(rf"\b(?:{re.escape(lemma)}|{stem}{lemma[-1]}?(?:s|es|ed|ing|ies|ied))\b", re.IGNORECASE)
    for example in synset.examples:
        if match := pattern.search(example):
            yield Window(example[: match.start()], match[0], example[match.end() :])


def _definition(lemma: str, synset: Synset) -> Window:
    """Half of them begin with synonyms, since dictionaries differ in that."""
    has_synonyms = stable_hash(f"{lemma} {synset.offset}") % 2
    return definition_passage(lemma, synset.definition, synset.words if has_synonyms else ())


class _Joiner:
    def __init__(self, wordnet: WordNet, keys_of_sense: dict[str, list[str]]) -> None:
        self._wordnet = wordnet
        self._noad_sense = {key: sense for sense, keys in keys_of_sense.items() for key in keys}

    def word(self, lexelt: str, noad: Sequence[Instance], semcor: Sequence[Instance]) -> TrainingWord:
        lemma, pos = split_lexelt(lexelt)
        unseen = is_unseen(lemma) and len(noad) >= FEWEST_UNSEEN_USES
        synsets = {self._wordnet.sense_key(lemma, synset): synset for synset in self._wordnet.senses(lemma, pos)}
        coarse = {key: self._noad_sense.get(key, "") for key in synsets}
        reach = Reading.window if unseen else TRAINING_WORDS_A_SIDE
        keyed = [(sense_of(use), passage(use, reach)) for use in semcor if sense_of(use) in synsets]
        keyed += [(key, example) for key, synset in synsets.items() for example in _examples(lemma, synset)]
        if unseen:
            keyed = []
        attested = {key for key, _ in keyed} | {key for key in synsets if coarse[key] in map(sense_of, noad)}
        keys = [key for rank, key in enumerate(synsets) if key in attested or rank < MOST_DEFINITIONS or unseen]
        uses = []
        for use in noad:
            fitting = [number for number, key in enumerate(keys) if coarse[key] == sense_of(use)]
            unfitting = [
                number for number, key in enumerate(keys) if number not in fitting and (fitting or coarse[key])
            ]
            uses.append(TrainingUse(passage(use, reach), sense_of(use), sense_of(use), fitting, unfitting))
        for key, text in keyed:
            group = coarse[key] if any(coarse.values()) or noad else str(synsets[key].field)
            unfitting = [number for number, other in enumerate(keys) if other != key]
            uses.append(TrainingUse(text, coarse[key] or key, group, [keys.index(key)], unfitting))
        definitions = [_definition(lemma, synsets[key]) for key in keys]
        return TrainingWord(lexelt, "noad" if noad else "semcor" if semcor else "wordnet", unseen, uses, definitions)


def _shuffled(uses: Sequence[Instance], lexelt: str) -> list[Instance]:
    return random.Random(lexelt).sample(uses, len(uses))


def _sense_count(uses: Sequence[Instance]) -> int:
    return len(set(map(sense_of, uses)))


def _noad_sample(uses: list[Instance]) -> list[Instance]:
    """An unseen word's senses keep their natural shares."""
    if len(uses) >= FEWEST_UNSEEN_USES and is_unseen(uses[0].word):
        return uses[:UNSEEN_USES]
    if _sense_count(uses) > 1:
        return _first_of_each_sense(uses, USES_A_SENSE)
    return uses[:USES_OF_ONLY_SENSE] if len(uses) >= FEWEST_USES_OF_ONLY_SENSE else []


def english_words(noad: Path, nltk_data: Path, excluded: Set[str]) -> list[TrainingWord]:
    """In a seeded order, so that any prefix is a sample. No word has one of the `excluded` lemmas."""
    wordnet = WordNet(nltk_data)
    joiner = _Joiner(wordnet, read_sense_map(noad))
    in_noad = by_lexelt([*read_noad(noad, "masc"), *read_noad(noad, "semcor")])
    in_semcor = by_lexelt(read_semcor(nltk_data))
    unseen_lemmas = {
        uses[0].word for uses in in_noad.values() if len(uses) >= FEWEST_UNSEEN_USES and is_unseen(uses[0].word)
    }
    lexelts = [f"{lemma}.{pos}" for pos in "nva" for lemma in wordnet.lemmas(pos) if lemma.isalpha()]
    words = []
    for lexelt in sorted(lexelts, key=lambda lexelt: (stable_hash(f"order {lexelt}"), lexelt)):
        lemma, pos = split_lexelt(lexelt)
        if lemma in excluded or not (lexelt in in_noad or len(wordnet.offsets(lemma, pos)) > 1):
            continue
        noad_uses = _noad_sample(_shuffled(in_noad.get(lexelt, []), lexelt))
        semcor_uses = _shuffled(in_semcor.get(lexelt, []), lexelt)
        # Most of SemCor is in `noad` too, so it is read only for the words that `noad` has no two senses of.
        is_needed = _sense_count(noad_uses) < 2 <= _sense_count(semcor_uses)
        word = joiner.word(lexelt, noad_uses, _first_of_each_sense(semcor_uses, SEMCOR_USES_A_SENSE * is_needed))
        teaches = noad_uses or len({use.sense for use in word.uses}) >= FEWEST_EXEMPLIFIED_SENSES
        if word.is_unseen or (teaches and lemma not in unseen_lemmas):
            words.append(word)
    return words
