"""All-words disambiguation with WordNet 3.0: ALL (Raganato and others 2017) and ALL_NEW (Maru and others 2022)."""

import random
from collections.abc import Iterator
from pathlib import Path

from paraset.evaluation.datasets.dataset import Dataset
from paraset.evaluation.datasets.semcor import NEIGHBOURING_TOKENS, semcor_lines
from paraset.evaluation.datasets.wordnet_extracts import wordnet_dictionary
from paraset.formats.files import read_lines
from paraset.formats.xml import read_elements
from paraset.instances import UNIVERSAL_POS, Instance
from paraset.language.wordnet import WordNet

DEVELOPMENT_PART = "semeval2007."
SEMCOR_LINES_A_SENSE = 3
POS_OF_TAG = {tag: pos for pos, tag in UNIVERSAL_POS.items()}


def _uses(folder: Path, corpus: str) -> Iterator[Instance]:
    """Each in its running text, which goes on past the sentence."""
    rows = (line.split() for _, line in read_lines(folder / f"{corpus}.gold.key.txt") if line.strip())
    gold = {id: dict.fromkeys(keys, 1.0) for id, *keys in rows}
    for document in read_elements(folder / f"{corpus}.data.xml", ["text"]):
        tokens = list(document.iter("wf", "instance"))
        words = [(token.text or "").replace("_", " ") for token in tokens]
        for index, token in enumerate(tokens):
            if (id := token.get("id")) in gold:
                left = " ".join(words[max(0, index - NEIGHBOURING_TOKENS) : index])
                right = " ".join(words[index + 1 : index + 1 + NEIGHBOURING_TOKENS])
                word = token.get("lemma").replace("_", " ")
                pos = POS_OF_TAG[token.get("pos")]
                yield Instance.between(
                    id, word, pos, left, words[index], right, gold=gold[id], source=document.get("id")
                )


def load_wsd(folder: Path, nltk_data: Path, corpus: str, development: bool = False) -> Dataset:
    """`ALL` or `ALLamended`, or only its development part, with WordNet's definitions and examples."""
    uses = [use for use in _uses(folder, corpus) if use.id.startswith(DEVELOPMENT_PART) or not development]
    return Dataset(
        uses,
        development_ids={use.id for use in uses if use.id.startswith(DEVELOPMENT_PART)},
        dictionary=wordnet_dictionary(WordNet(nltk_data), uses, with_examples=True),
        closed=True,
        measures="wsd",
    )


def load_wsd_with_examples(
    folder: Path, nltk_data: Path, corpus: str, development: bool = False, examples: int = SEMCOR_LINES_A_SENSE
) -> Dataset:
    """The same, with a seeded sample of SemCor's lines after each sense's own examples."""
    dataset = load_wsd(folder, nltk_data, corpus, development)
    senses = {sense.id: sense for entry in dataset.dictionary for sense in entry.senses}
    in_semcor = semcor_lines(nltk_data, senses.keys())
    for key, lines in in_semcor.items():
        senses[key].dictionary_examples += random.Random(key).sample(lines, min(examples, len(lines)))
    dataset.unseen_ids = {use.id for use in dataset.instances if in_semcor.keys().isdisjoint(use.gold)}
    return dataset
