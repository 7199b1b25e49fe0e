"""Writing a wordnet that came as WN-LMF in Princeton's layout, so that one quick reader serves all wordnets."""

from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from paraset.language.wordnet import FILE_SUFFIXES, index_form

Record = Mapping[str, Any]
"""An element of WN-LMF, as `wn.lmf.load` gives it."""

SYMBOLS = {"hypernym": "@", "instance_hypernym": "@i", "hyponym": "~", "similar": "&", "also": "^", "antonym": "!"}


def _pos(record: Record) -> str:
    """`s` is an adjective that is listed under a similar one."""
    return str(record.get("partOfSpeech", "")).replace("s", "a")


def _one_line(text: str) -> str:
    """Without the marks that part the fields of a line."""
    return " ".join(text.replace("|", "/").replace('"', "'").split())


class _Lexicon:
    def __init__(self, lexicon: Record) -> None:
        self._language = lexicon["language"]
        self._synsets = {synset["id"]: synset for synset in lexicon.get("synsets", ())}
        self._senses: dict[str, list[tuple[str, Record]]] = defaultdict(list)
        """Of each synset, with their lemmas."""
        self._synset_of: dict[str, str] = {}
        for entry in lexicon.get("entries", ()):
            lemma = _one_line(entry["lemma"]["writtenForm"]).replace(" ", "_")
            for sense in entry.get("senses", ()):
                if lemma and sense["synset"] in self._synsets:
                    self._senses[sense["synset"]].append((lemma, sense))
                    self._synset_of[sense["id"]] = sense["synset"]
        self._places = {sense: place for place, sense in enumerate(self._synset_of)}

    def _words(self, synset: Record) -> list[str]:
        members = {member: place for place, member in enumerate(synset.get("members", ()))}
        return [
            lemma for lemma, _ in sorted(self._senses[synset["id"]], key=lambda pair: members.get(pair[1]["id"], 0))
        ]

    def _links(self, synset: Record, offsets: Mapping[str, int]) -> list[str]:
        """Those that hold between words, as antonymy does, become their synsets'."""
        of_senses = [link for _, sense in self._senses[synset["id"]] for link in sense.get("relations", ())]
        links = (
            (SYMBOLS.get(link["relType"]), self._synset_of.get(link["target"], link["target"]))
            for link in [*synset.get("relations", ()), *of_senses]
        )
        return [f"{symbol} {offsets[id]:08} {_pos(synset)} 0000" for symbol, id in links if symbol and id in offsets]

    def _line(self, id: str, offsets: Mapping[str, int]) -> bytes:
        synset = self._synsets[id]
        words = [f"{word} 0" for word in self._words(synset)]
        links = self._links(synset, offsets)
        own = (one for one in synset.get("definitions", ()) if one.get("language", self._language) == self._language)
        definition = next((_one_line(one["text"]) for one in own), "")
        fields = [f"{offsets[id]:08} 00 {_pos(synset)} {len(words):02x}", *words, f"{len(links):03}", *links]
        return f"{' '.join(fields)} | {definition}\n".encode()

    def _index(self, offsets: Mapping[str, int], pos: str) -> str:
        senses = [pair for id in offsets for pair in self._senses[id]]
        senses.sort(key=lambda pair: (pair[1].get("n") or 0, self._places[pair[1]["id"]]))
        of_lemma: dict[str, dict[str, None]] = defaultdict(dict)
        for lemma, sense in senses:
            of_lemma[index_form(lemma)][f"{offsets[sense['synset']]:08}"] = None
        return "".join(
            f"{lemma} {pos} {len(own)} 0 {len(own)} 0 {' '.join(own)}\n" for lemma, own in sorted(of_lemma.items())
        )

    def write(self, folder: Path, pos: str) -> None:
        # A synset's id is the place of its line in the file. Ids have a fixed width, so zeros give the lines' lengths.
        offsets = {id: 0 for id in self._senses if _pos(self._synsets[id]) == pos}
        lengths = [len(self._line(id, offsets)) for id in offsets]
        end = 0
        for id, length in zip(offsets, lengths, strict=True):
            offsets[id] = end
            end += length
        suffix = FILE_SUFFIXES[pos]
        (folder / f"data.{suffix}").write_bytes(b"".join(self._line(id, offsets) for id in offsets))
        (folder / f"index.{suffix}").write_bytes(self._index(offsets, pos).encode())


def write_wordnet_files(lexicon: Record, folder: Path) -> None:
    """The words, their order of senses, the definitions and the main relations. No examples, and no sense keys."""
    whole = _Lexicon(lexicon)
    for pos in FILE_SUFFIXES:
        whole.write(folder, pos)
