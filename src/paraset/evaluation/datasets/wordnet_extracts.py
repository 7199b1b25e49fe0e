"""What is taken from WordNet: the prior on the number of senses, and the oracle's substitutes."""

from collections.abc import Iterable
from pathlib import Path
from statistics import fmean

from paraset.dictionaries.wordnet import wordnet_senses
from paraset.formats.lexsub_files import Gold
from paraset.instances import Instance
from paraset.language.wordnet import FILE_SUFFIXES, WordNet
from paraset.senses.entry import Entry

WORDNET_31 = "corpora/wordnet31/"
POLYSEMY_FILES = f"{WORDNET_31}index"


def mean_polysemy(nltk_data: Path) -> dict[str, float]:
    """WordNet 3.1's senses per polysemous lemma, for each POS and, under the empty one, over all."""
    wordnet = WordNet(nltk_data, WORDNET_31)
    senses = {}
    for pos in FILE_SUFFIXES:
        senses[pos] = [count for lemma in wordnet.lemmas(pos) if (count := len(wordnet.offsets(lemma, pos))) > 1]
    senses[""] = [count for counts in senses.values() for count in counts]
    return {pos: fmean(counts) for pos, counts in senses.items()}


def oracle_substitutes(instances: Iterable[Instance], nltk_data: Path) -> Gold:
    """The other words of each gold sense in WordNet 3.0 or, where it has none, those of its nearest senses."""
    wordnet = WordNet(nltk_data)

    def words_of(key: str, target: str) -> list[str]:
        if not (synset := wordnet.synset_of_key(key)):
            return []
        # The sense itself, then its hypernyms and similar adjectives, then its hyponyms.
        for synsets in ([synset], wordnet.linked(synset, "@&"), wordnet.linked(synset, "~")):
            if words := {word.lower() for one in synsets for word in one.words} - {target}:
                return sorted(words)
        return []

    return {use.id: [(word, 1) for key in use.gold for word in words_of(key, use.word)] for use in instances}


def wordnet_dictionary(wordnet: WordNet, uses: Iterable[Instance], *, with_examples: bool) -> list[Entry]:
    """An entry for each word that WordNet has, in WordNet's order. The senses' ids are sense keys."""
    entries = []
    for word, pos in dict.fromkeys((use.word, use.pos) for use in uses):
        senses = wordnet_senses(wordnet, word.lower(), pos)
        for sense in senses:
            sense.pos = pos
            sense.definition_source = "dictionary"
            if not with_examples:
                sense.dictionary_examples = []
        if senses:
            entries.append(Entry(word, pos, senses))
    return entries
