"""Princeton WordNet, from NLTK's data in the cache."""

from collections.abc import Iterator
from pathlib import Path

from paraset.dictionaries.dictionary_file import DictionaryFile, Placed, language_key
from paraset.errors import ParasetError
from paraset.language.wordnet import FILE_SUFFIXES, FOLDER_IN_NLTK_DATA, WordNet
from paraset.retrieval.cache import retrieve_checked
from paraset.senses.entry import Entry, Sense


def wordnet_senses(wordnet: WordNet, lemma: str, pos: str) -> list[Sense]:
    return [
        Sense(
            wordnet.sense_key(lemma, synset),
            definition=synset.definition,
            dictionary_examples=list(synset.examples),
            substitutes=[word for word in synset.words if word.lower() != lemma],
            frequency_rank=rank,
        )
        for rank, synset in enumerate(wordnet.senses(lemma, pos), 1)
    ]


def read_wordnet(file: DictionaryFile, cache: Path) -> Iterator[Placed]:
    """An entry for each lemma and POS, with sense keys as ids and the commonest sense first."""
    if language_key(file.language) != "en":
        raise ParasetError(f"`wordnet` is English; for {file.language!r}, name a wordnet's WN-LMF file")
    wordnet = WordNet(retrieve_checked("nltk_data", cache, FOLDER_IN_NLTK_DATA))
    lemmas = (
        {lemma for pos in FILE_SUFFIXES for lemma in wordnet.lemmas(pos)} if file.wanted.is_all else file.wanted.keys
    )
    for lemma in sorted(lemma for lemma in lemmas if lemma in file.wanted):
        for pos in FILE_SUFFIXES:
            if senses := wordnet_senses(wordnet, lemma, pos):
                yield Placed(0, Entry(lemma, pos, senses), "en")
