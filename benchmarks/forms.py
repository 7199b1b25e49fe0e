"""The search for a word's forms in the raw text of treebanks, against their gold lemmas.

A file's name begins with its language's code, as in `de_pud-ud-test.conllu`.
"""

import argparse
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import conllu

from paraset.corpus.finding import find_uses
from paraset.corpus.options import InputOptions
from paraset.corpus.search import word_name
from paraset.corpus.tokens import folded
from paraset.language.base import DICTIONARY_PREFIX, load_language
from paraset.locations import cache_folder

WORDS = 200
CONTENT_TAGS = ("NOUN", "VERB", "ADJ")
# Their treebanks give a separated verb the lemma of its stem, and link the particle to it.
SEPARABLE = ("de", "nl")
ERRORS_SHOWN = 30


class Gold(NamedTuple):
    """A word of the treebank, with the place of the token that it is, or is part of."""

    line: int
    start: int
    end: int
    lemma: str
    tag: str


def _lemma(word: conllu.Token, sentence: conllu.TokenList, joins: bool) -> str:
    # Finnish lemmas show the parts of a compound.
    lemma = word_name(folded(word["lemma"].replace("#", "")))
    linked = (other for other in sentence if other["head"] == word["id"] and other["deprel"] == "compound:prt")
    particle = next((other["form"].lower() for other in linked), "") if joins and word["upos"] == "VERB" else ""
    return lemma if lemma.replace("_", "").startswith(particle) else particle + lemma


def gold_words(sentence: conllu.TokenList, line: int, joins: bool) -> Iterator[Gold]:
    text = sentence.metadata["text"]
    start = end = last_part = 0
    for word in sentence:
        is_range = isinstance(word["id"], tuple)
        if is_range and word["id"][1] == ".":
            continue
        if is_range or word["id"] > last_part:
            start = max(end, text.find(word["form"], end))
            end = start + len(word["form"])
        if is_range:
            last_part = word["id"][2]
        else:
            yield Gold(line, start, end, _lemma(word, sentence, joins), word["upos"])


def commonest(gold: list[Gold]) -> list[str]:
    counts = Counter(word.lemma for word in gold if word.tag in CONTENT_TAGS and word.lemma.isalpha())
    return [lemma for lemma, _ in counts.most_common(WORDS)]


def found_places(texts: list[str], words: list[str], code: str) -> Iterator[tuple[int, int, str]]:
    """The line, offset and word of each use."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "text.txt")
        path.write_text("\n\n".join(texts), "utf-8")
        found = find_uses(path, InputOptions(words=words, format="text"), load_language(code), cache_folder())
    for use in found.uses:
        line = (use.line - 1) // 2
        left = use.text[: use.start]
        yield line, texts[line].find(left + use.target) + len(left), use.word


def measure(path: Path, joins: bool, shows_errors: bool, tags: bool) -> None:
    code = path.name.split("_")[0]
    sentences = conllu.parse(path.read_text("utf-8"))
    texts = [sentence.metadata["text"] for sentence in sentences]
    joins = joins and code in SEPARABLE
    gold = [word for line, sentence in enumerate(sentences) for word in gold_words(sentence, line, joins)]
    words = commonest(gold)
    wanted = {word for word in gold if word.lemma in words}
    at = {(word.line, offset, word.lemma): word for word in wanted for offset in range(word.start, word.end)}
    began = time.process_time()
    places = list(found_places(texts, words, code if tags else DICTIONARY_PREFIX + code))
    seconds = time.process_time() - began
    # A token that has no gold lemma says nothing either way.
    unknown = {(word.line, offset) for word in gold if word.lemma == "" for offset in range(word.start, word.end)}
    places = [place for place in places if place in at or place[:2] not in unknown]
    right = {at[place] for place in places if place in at}
    recall, precision = len(right) / len(wanted), len(right) / len(places)
    print(f"{path.name}: {len(wanted)} uses, recall {recall:.3f}, precision {precision:.3f}, {seconds:.0f} CPU seconds")
    if shows_errors:
        missed = Counter(f"{texts[word.line][word.start : word.end]}:{word.lemma}" for word in wanted - right)
        wrong = Counter(f"{texts[at_[0]][at_[1] :].split()[0]}:{at_[2]}" for at_ in places if at_ not in at)
        for name, errors in (("missed", missed), ("wrong", wrong)):
            print(f"  {name}:", ", ".join(f"{error} {count}" for error, count in errors.most_common(ERRORS_SHOWN)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("treebanks", nargs="+", type=Path, help="CoNLL-U files with `# text` lines.")
    parser.add_argument("--unjoined", action="store_true", help="Count `fängt ... an` for `fangen`, as the files do.")
    parser.add_argument("--no-tagger", action="store_true", help="Search with the dictionary alone.")
    parser.add_argument("--errors", action="store_true", help="List the commonest errors.")
    options = parser.parse_args()
    for path in options.treebanks:
        measure(path, not options.unjoined, options.errors, not options.no_tagger)


if __name__ == "__main__":
    main()
