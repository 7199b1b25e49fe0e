"""WordNet's database files, read entry by entry, since NLTK's reader takes seconds to start."""

import re
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

FOLDER_IN_NLTK_DATA = "corpora/wordnet/"
FILE_SUFFIXES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
# The first digit of a sense key. 5 is an adjective that is listed under a similar one.
POS_OF_SENSE_TYPE = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}
# WordNet's rules of detachment: an ending, and what takes its place in the lemma.
ENDINGS = {
    "n": {"s": [""], "ses": ["s"], "ves": ["f"], "xes": ["x"], "zes": ["z"], "ches": ["ch"], "shes": ["sh"],
          "men": ["man"], "ies": ["y"]},
    "v": {"s": [""], "ies": ["y"], "es": ["e", ""], "ed": ["e", ""], "ing": ["e", ""]},
    "a": {"er": ["", "e"], "est": ["", "e"]},
    "r": {},
}  # fmt: skip
ADJECTIVE_POSITION = re.compile(r"\(\w+\)$")
QUOTED = re.compile(r'"([^"]+)"')


@dataclass(frozen=True)
class Synset:
    offset: int
    """Its id among the synsets of its POS."""
    pos: str
    field: int
    """Its lexicographer file, such as that of animals."""
    words: tuple[str, ...]
    """Its lemmas, with spaces in phrases, and capitals in names."""
    links: tuple[tuple[str, int], ...]
    """WordNet's symbol for the relation (`@` is a hypernym) and the offset, for synsets of the same POS."""
    definition: str
    examples: tuple[str, ...]
    """Each may use any of the synset's words."""


def index_form(lemma: str) -> str:
    return lemma.lower().replace(" ", "_")


def pos_of_key(key: str) -> str:
    """The POS of a sense key such as `bank%1:17:01::`, or an empty string if it is no sense key."""
    return POS_OF_SENSE_TYPE.get(key.partition("%")[2][:1], "")


class WordNet:
    """WordNet in NLTK's data, by default 3.0. A POS is n, v, a or r. Each file is read when it is first needed."""

    def __init__(self, nltk_data: Path, folder: str = FOLDER_IN_NLTK_DATA) -> None:
        self._folder = nltk_data / folder
        self._entries = cache(self._read_entries)
        self._data = cache(lambda pos: (self._folder / f"data.{FILE_SUFFIXES[pos]}").read_bytes())
        self.synset = cache(self._parse_synset)

    def _read_entries(self, name: str) -> dict[str, str]:
        """The lines of an index or a list of exceptions, by their first word. Indented lines are the licence."""
        lines = (self._folder / name).read_text("utf-8").splitlines()
        return dict(line.split(" ", 1) for line in lines if not line.startswith(" "))

    def _parse_synset(self, offset: int, pos: str) -> Synset:
        data = self._data(pos)
        entry, _, gloss = data[offset : data.index(b"\n", offset)].decode().partition(" | ")
        fields = entry.split()
        links_at = 4 + 2 * int(fields[3], 16)
        words = (ADJECTIVE_POSITION.sub("", word).replace("_", " ") for word in fields[4:links_at:2])
        starts = range(links_at + 1, links_at + 1 + 4 * int(fields[links_at]), 4)
        links = ((fields[start], int(fields[start + 1])) for start in starts if fields[start + 2] == pos)
        definition = gloss.partition('"')[0].strip(";: ")
        examples = (example.strip() for example in QUOTED.findall(gloss))
        return Synset(offset, pos, int(fields[1]), tuple(words), tuple(links), definition, tuple(examples))

    def lemmas(self, pos: str) -> list[str]:
        """Every lemma of a POS, in lower case and with spaces in phrases."""
        return [lemma.replace("_", " ") for lemma in self._entries(f"index.{FILE_SUFFIXES[pos]}")]

    def offsets(self, lemma: str, pos: str) -> list[int]:
        """The offsets of a lemma's synsets, the commonest first. This reads only the index."""
        fields = self._entries(f"index.{FILE_SUFFIXES[pos]}").get(index_form(lemma), "").split()
        return [int(offset) for offset in fields[-int(fields[1]) :]] if fields else []

    def senses(self, lemma: str, pos: str) -> list[Synset]:
        """The synsets of a lemma, the commonest first."""
        return [self.synset(offset, pos) for offset in self.offsets(lemma, pos)]

    def linked(self, synset: Synset, symbols: str) -> list[Synset]:
        """The synsets that it points to by any of these one-character relations."""
        return [self.synset(offset, synset.pos) for symbol, offset in synset.links if symbol in symbols]

    def hypernyms(self, synset: Synset) -> list[Synset]:
        """The synsets directly above it. Those of a name, such as Paris, are what it is an instance of."""
        return [self.synset(offset, synset.pos) for symbol, offset in synset.links if symbol in ("@", "@i")]

    def synset_of_key(self, key: str) -> Synset | None:
        """The synset of a sense key such as `bank%1:17:01::`, or None if this WordNet has no such key."""
        fields = self._entries("index.sense").get(key.lower(), "").split()
        return self.synset(int(fields[0]), pos_of_key(key)) if fields else None

    def sense_key(self, lemma: str, synset: Synset) -> str:
        """The key of one of the synset's words. Any other lemma is a KeyError."""
        return self._keys[index_form(lemma), synset.pos, synset.offset]

    @cached_property
    def _keys(self) -> dict[tuple[str, str, int], str]:
        senses = self._entries("index.sense").items()
        return {(key.partition("%")[0], pos_of_key(key), int(entry.split()[0])): key for key, entry in senses}

    def shortest_lemma(self, form: str, pos: str) -> str:
        """Lemmatises as NLTK's `WordNetLemmatizer` does, faults included: the noun `pass` becomes `pas`."""
        suffix = FILE_SUFFIXES[pos]
        lemmas = self._entries(f"{suffix}.exc").get(form, "").split() or [
            form.removesuffix(ending) + replacement
            for ending, replacements in ENDINGS[pos].items()
            if form.endswith(ending)
            for replacement in replacements
        ]
        index = self._entries(f"index.{suffix}")
        return min((lemma for lemma in [form, *lemmas] if lemma in index), key=len, default=form)
