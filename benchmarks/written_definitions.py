"""Writes definitions for the induced senses of some of noad's test words, and has a sentence model match them.

That model plays no part in writing or choosing them. The definitions are printed too, to be read.
"""

import argparse
import random
import time
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np
import torch
from transformers import AutoModel, AutoTokenizer

from paraset import Paraset
from paraset.evaluation.datasets.noad import load_noad
from paraset.evaluation.datasets.noad_wordnet import load_noad_wordnet
from paraset.instances import by_lexelt
from paraset.language.wordnet import FOLDER_IN_NLTK_DATA
from paraset.retrieval.cache import retrieve_checked

JUDGE = "sentence-transformers/all-mpnet-base-v2"


class Judge:
    def __init__(self) -> None:
        self._tokenizer = AutoTokenizer.from_pretrained(JUDGE)
        self._network = AutoModel.from_pretrained(JUDGE, use_safetensors=True).eval()

    @torch.inference_mode()
    def nearest(self, text: str, others: list[str]) -> int:
        inputs = self._tokenizer([text, *others], padding=True, return_tensors="pt")
        sums = (self._network(**inputs).last_hidden_state * inputs["attention_mask"][..., None]).sum(1)
        return int(torch.cosine_similarity(sums[:1], sums[1:]).argmax())


def gold_definitions(data: Path, cache: Path) -> dict[str, list[tuple[str, str]]]:
    """For each word with several mapped senses, WordNet's definitions with NOAD's sense of each."""
    nltk_data = retrieve_checked("nltk_data", cache, FOLDER_IN_NLTK_DATA)
    return {
        f"{entry.word}.{entry.pos}": [
            (sense.id, one.definition) for sense in entry.senses for one in sense.with_descendants() if one.definition
        ]
        for entry in load_noad_wordnet(data / "noad", nltk_data).dictionary
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a copy of the benchmarks")
    parser.add_argument("--words", type=int, default=40)
    options = parser.parse_args()
    plain, writing = Paraset(glosses=False), Paraset(glosses=False, define=True)
    gold = gold_definitions(options.data, plain.cache)
    words = by_lexelt(load_noad(options.data / "noad").instances)
    uses = [use for word in random.Random(0).sample(sorted(gold), options.words) for use in words[word]]
    # The first call stores the readings, so the second spends its time on writing.
    plain.induce_uses(uses)
    began = time.process_time()
    result = writing.induce_uses(uses)
    seconds = time.process_time() - began
    counts = defaultdict(Counter)
    for one in result.uses:
        counts[one.sense.id].update(one.use.gold.keys())

    judge = Judge()
    matched = []
    chances = []
    senses = [(word, sense) for word, entry in result.inventory.entries.items() for sense in entry.senses]
    for word, sense in senses:
        right = counts[sense.id].most_common(1)[0][0]
        ids, definitions = map(list, zip(*gold[word], strict=True))
        print(sense.id, sense.pos, sense.expression, sense.size, sense.definition, *sense.examples[:2], sep="\t")
        if sense.definition and right in ids:
            matched.append(ids[judge.nearest(sense.definition, definitions)] == right)
            chances.append(ids.count(right) / len(ids))
    written = sum(bool(sense.definition) for _, sense in senses)
    print(f"{written} of {len(senses)} senses got a definition, in {seconds / written:.1f} processor seconds each")
    print(f"matched to the gold sense: {sum(matched)} of {len(matched)}, and by chance {np.mean(chances):.0%}")


if __name__ == "__main__":
    main()
