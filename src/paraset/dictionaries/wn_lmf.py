"""A wordnet in the Global WordNet Association's WN-LMF, through the library `wn`."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from lxml import etree

from paraset.dictionaries.dictionary_file import DictionaryFile, DictionaryFormat, Placed
from paraset.dictionaries.markup import outermost_elements
from paraset.errors import error_at
from paraset.formats.files import write_lines
from paraset.formats.xml import name_of
from paraset.senses.entry import Entry, Sense

# `wn` takes only these very lines. Version 1.4 holds all that the earlier ones do.
OPENING = """<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE LexicalResource SYSTEM "https://globalwordnet.github.io/schemas/WN-LMF-1.4.dtd">
<LexicalResource><Lexicon id="part" label="" language="" email="" license="" version="">"""
CLOSING = "</Lexicon></LexicalResource>"
POS_NAMES = {
    "n": "noun", "v": "verb", "a": "adjective", "s": "adjective", "r": "adverb", "t": "phrase", "c": "conjunction",
    "p": "adposition", "x": "other",
}  # fmt: skip


@dataclass
class _Extract:
    """The wanted entries and their synsets, as a wordnet of their own, since `wn` holds all that it reads."""

    file: DictionaryFile
    places: list[tuple[int, str]] = field(default_factory=list)
    """The line and the language of each entry."""
    members: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))

    def lines(self) -> Iterator[str]:
        yield OPENING
        synsets: set[str] = set()
        for element in outermost_elements(self.file, ["LexicalEntry", "Synset"]):
            if name_of(element) == "Synset":
                is_wanted = element.get("id") in synsets
                element.set("ili", "")
            else:
                word = next((lemma.get("writtenForm", "") for lemma in element.iterchildren("Lemma")), "")
                own = [sense.get("synset", "") for sense in element.iterchildren("Sense")]
                for synset in own:
                    self.members[synset].append(word)
                if not word:
                    self.file.note("entries were left out: they have no headword", element.sourceline)
                if is_wanted := bool(word) and word in self.file.wanted:
                    synsets.update(own)
                    self.places.append((element.sourceline, element.getparent().get("language", "")))
            if is_wanted:
                etree.strip_elements(element, "SenseRelation", "SynsetRelation", "Count")
                yield etree.tostring(element, encoding="unicode", with_tail=False)
        yield CLOSING


def _load(extract: _Extract) -> Any:
    from wn import lmf

    with TemporaryDirectory() as folder:
        write_lines(Path(folder, "part.xml"), extract.lines())
        try:
            return lmf.load(Path(folder, "part.xml"), progress_handler=None)["lexicons"][0]
        except (lmf.LMFError, AssertionError, ValueError) as error:
            cause = re.sub(r" at line \d+", "", str(error)) or "an entry lacks an id, a POS or a synset"
            raise error_at(extract.file.name, None, f"not valid WN-LMF ({cause})") from None


def _read(file: DictionaryFile) -> Iterator[Placed]:
    extract = _Extract(file)
    lexicon = _load(extract)
    synsets = {synset["id"]: synset for synset in lexicon.get("synsets", ())}
    for (line, language), entry in zip(extract.places, lexicon.get("entries", ()), strict=True):
        word = entry["lemma"]["writtenForm"]
        senses = []
        for one in sorted(entry.get("senses", ()), key=lambda one: one.get("n") or 0):
            synset = synsets.get(one["synset"], {})
            definitions = ((own.get("language", language), own["text"]) for own in synset.get("definitions", ()))
            examples = [*one.get("examples", ()), *synset.get("examples", ())]
            sense = Sense(
                one["id"],
                definition=file.in_one_language(definitions),
                dictionary_examples=[own["text"] for own in examples if own.get("language", language) == language],
                substitutes=[member for member in extract.members[one["synset"]] if member != word],
            )
            senses.append(sense)
        pos = POS_NAMES.get(entry["lemma"]["partOfSpeech"], "")
        yield Placed(line, Entry(word, "", senses, id=entry["id"], written_pos=pos), language)


def _recognises(file: DictionaryFile) -> bool:
    return file.root == "LexicalResource" and "<feat " not in file.opening


FORMAT = DictionaryFormat("WN-LMF", _recognises, _read)
