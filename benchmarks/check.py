"""`check` with stored readings against the time that reading took: WordNet's entries, and 100 uses of each word.

python benchmarks/check.py [--headwords 1000] [--precision int8] [--keep FOLDER]
"""

import argparse
import re
import resource
import time
from collections import Counter
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

import paraset
from paraset.formats.tsv import write_tsv
from paraset.language.english import FUNCTION_WORDS
from paraset.language.wordnet import WordNet
from paraset.locations import cache_folder
from paraset.retrieval.cache import retrieve
from paraset.retrieval.sources import load_sources

USES = 100
WARMING_WORD = "right"
LONGEST_SENTENCE = 600
SENTENCE_BREAK = re.compile(r"(?<=[.!?]) (?=[A-Z])")


def write_uses(nltk_data: Path, folder: Path, headwords: int) -> None:
    """A random choice of the lemmas that have enough sentences, and one more word for warming up."""
    files = sorted(
        file for name in ("abc", "state_union", "gutenberg") for file in nltk_data.glob(f"corpora/{name}/*.txt")
    )
    texts = (" ".join(file.read_text(encoding="latin-1").replace("*", "").split()) for file in files)
    sentences = [one for text in texts for one in SENTENCE_BREAK.split(text) if len(one) <= LONGEST_SENTENCE]
    counts = Counter(word for sentence in sentences for word in set(sentence.split()))
    wordnet = WordNet(nltk_data)
    lemmas = {*wordnet.lemmas("n"), *wordnet.lemmas("v"), *wordnet.lemmas("a")} - {*FUNCTION_WORDS, WARMING_WORD}
    common = sorted(word for word in lemmas if counts[word] >= USES and len(word) > 2 and word.isalpha())
    words = np.random.default_rng(0).permutation(common)[:headwords].tolist()
    rows: dict[str, list[dict[str, str]]] = {word: [] for word in (WARMING_WORD, *words)}
    for sentence in sentences:
        for word in rows.keys() & sentence.split():
            if len(rows[word]) < USES:
                rows[word].append(
                    {"word": word, "text": f" {sentence} ".replace(f" {word} ", f" *{word}* ", 1).strip()}
                )
    write_tsv(folder / "warming.tsv", rows.pop(WARMING_WORD)[:20])
    write_tsv(folder / "uses.tsv", (row for own in rows.values() for row in own))
    print(f"{len(rows)} headwords of {USES} uses")


def check(folder: Path, precision: str) -> tuple[float, float]:
    """CPU seconds from the table to the saved folder, after one word has loaded what is needed; and the peak in MB."""
    core = paraset.Paraset(precision=precision, cache=folder)
    core.check(folder / "warming.tsv", "wordnet").save(folder / "out")
    start = time.process_time()
    core.check(folder / "uses.tsv", "wordnet").save(folder / "out")
    return time.process_time() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def in_new_process(folder: Path, precision: str) -> tuple[float, float]:
    with get_context("spawn").Pool(1) as pool:
        return pool.apply(check, (folder, precision))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--headwords", type=int, default=1000)
    parser.add_argument("--precision", default="int8")
    parser.add_argument("--keep", type=Path, help="A new folder to work in, which is not deleted.")
    options = parser.parse_args()
    nltk_data, spacy_model = (retrieve(load_sources()[name], cache_folder()) for name in ("nltk_data", "spacy_model"))
    with TemporaryDirectory() as name:
        folder = options.keep or Path(name)
        folder.mkdir(exist_ok=True)
        # An empty store, beside what is downloaded already.
        for source in (nltk_data, spacy_model):
            (folder / source.name).symlink_to(source)
        write_uses(nltk_data, folder, options.headwords)
        first, _ = in_new_process(folder, options.precision)
        second, megabytes = in_new_process(folder, options.precision)
    print(f"reading: {first - second:.1f} s; with stored readings: {second:.1f} s and {megabytes:.0f} MB")
    print(f"ratio: {second / (first - second):.2f}")


if __name__ == "__main__":
    main()
