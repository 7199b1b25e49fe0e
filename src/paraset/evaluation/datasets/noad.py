"""MASC and SemCor with senses of the New Oxford American Dictionary (Yuan and others 2016)."""

import random
import tarfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import IO

from paraset.evaluation.datasets.dataset import Dataset
from paraset.formats.files import read_lines
from paraset.formats.xml import parse_elements
from paraset.instances import Instance, by_lexelt

ARCHIVE = "corpora.tar.gz"
SENSE_MAP = "manual_map.txt"
POS_OF_TAG = {"NOUN": "n", "VERB": "v", "ADJ": "a"}
AUXILIARIES = {"be", "have", "do"}
NEIGHBOURING_TOKENS = 30
TEST_FEWEST_USES = 20
TEST_MOST_USES = 32


def _documents(folder: Path, corpus: str) -> Iterator[tuple[str, IO[bytes]]]:
    """From the unpacked repository, or from an archive of its folders."""
    if (folder / corpus).is_dir():
        for path in (folder / corpus).rglob("*.xml"):
            with path.open("rb") as file:
                yield path.relative_to(folder).as_posix(), file
        return
    with tarfile.open(folder / ARCHIVE) as archive:
        for member in archive:
            name = member.name.removeprefix("./")
            if name.startswith(f"{corpus}/") and name.endswith(".xml") and (stream := archive.extractfile(member)):
                yield name, stream


def _uses(name: str, file: IO[bytes]) -> Iterator[Instance]:
    tokens = [dict(token.attrib) for token in parse_elements(name, [file.read()], ["word"])]
    spaced = [token["text"] if token["break_level"] == "NO_BREAK" else f" {token['text']}" for token in tokens]
    stem = "_".join(name.removesuffix(".xml").split())
    for index, token in enumerate(tokens):
        lemma = token.get("lemma", "")
        pos = POS_OF_TAG.get(token.get("pos", ""))
        if not (pos and lemma and token.get("sense")) or lemma in AUXILIARIES:
            continue
        through_target = "".join(spaced[max(0, index - NEIGHBOURING_TOKENS) : index + 1]).lstrip()
        text = through_target + "".join(spaced[index + 1 : index + 1 + NEIGHBOURING_TOKENS])
        end = len(through_target)
        gold = {token["sense"].rpartition("/")[2]: 1.0}
        yield Instance(f"{stem}.{index}", lemma, pos, text, end - len(token["text"]), end, gold=gold, source=stem)


def read_noad(folder: Path, corpus: str) -> list[Instance]:
    """The labelled nouns, verbs and adjectives of `masc` or `semcor`, in their running text."""
    documents = {name: list(_uses(name, file)) for name, file in _documents(folder, corpus)}
    return [use for name in sorted(documents) for use in documents[name]]


def held_out_words(masc: list[Instance]) -> dict[str, list[Instance]]:
    """All the uses of each word of the test part."""
    return {
        lexelt: uses
        for lexelt, uses in sorted(by_lexelt(masc).items())
        if len(uses) >= TEST_FEWEST_USES and zlib.crc32(uses[0].word.encode()) % 4 == 0
    }


def sample_of(words: dict[str, list[Instance]], most_uses: int = TEST_MOST_USES) -> list[Instance]:
    """A seeded sample of each word's uses."""
    samples = (random.Random(lexelt).sample(uses, min(len(uses), most_uses)) for lexelt, uses in words.items())
    return [use for sample in samples for use in sample]


def load_noad(folder: Path) -> Dataset:
    """Loads the test part."""
    return Dataset(sample_of(held_out_words(read_noad(folder, "masc"))))


def read_sense_map(folder: Path) -> dict[str, list[str]]:
    """The keys in WordNet 3.0 of each sense of NOAD that its makers mapped."""
    rows = (line.split("\t") for _, line in read_lines(folder / SENSE_MAP) if line.strip())
    return {sense.rpartition("/")[2]: keys.strip().split(",") for sense, keys in rows}
