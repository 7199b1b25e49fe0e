"""Toolbox's Standard Format Markers: those of the Multi-Dictionary Formatter, of FieldWorks' export, or the user's."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, partial
from typing import NamedTuple

from paraset.dictionaries.dictionary_file import DictionaryFile, DictionaryFormat, Placed
from paraset.dictionaries.headwords import is_phrase
from paraset.errors import error_at
from paraset.formats.files import read_lines
from paraset.senses.entry import Entry, Sense

# The role and the language. `v` is the vernacular, and `n` and `r` are the national and the regional language.
USUAL_MARKERS = {
    "lx": ("word", ""), "lc": ("word", ""), "hm": ("homograph", ""), "ps": ("pos", ""), "sn": ("sense", ""),
    "de": ("definition", "en"), "dv": ("definition", "v"), "dn": ("definition", "n"), "dr": ("definition", "r"),
    "ge": ("gloss", "en"), "gv": ("gloss", "v"), "gn": ("gloss", "n"), "gr": ("gloss", "r"),
    "xv": ("example", ""), "se": ("phrase", ""), "sy": ("synonym", ""), "lf": ("function", ""), "lv": ("related", ""),
}  # fmt: skip
# FieldWorks adds the writing system, as in `\d_Eng`.
STEMS = {"d": "definition", "de": "definition", "g": "gloss", "ge": "gloss", "ps": "pos", "xv": "example"}
MEANING = ("definition", "gloss", "example")
FIELD = re.compile(r"\s*\\(\S+)\s*(.*)", re.S)
STYLE = re.compile(r"\|\w+\{([^{}]*)\}|\|[biur](?=\w)|(?<=\S)\|r|\b(?:f[venr]|uc|ub|ui):(?=\S)")
SUBSENSE_NUMBER = re.compile(r"(.*\d)(?:\.\d+|\.?[a-z])")


class Field(NamedTuple):
    line: int
    marker: str
    text: str


def _fields(file: DictionaryFile) -> Iterator[Field]:
    """A field goes on until the next line that begins with a backslash."""
    start, marker = 0, ""
    parts: list[str] = []
    for number, line in read_lines(file.name, file.encoding):
        if opening := FIELD.match(line):
            if marker:
                yield Field(start, marker, "".join(parts))
            start, marker, parts = number, opening[1].lower(), [opening[2]]
        else:
            parts.append(f" {line}")
    if marker:
        yield Field(start, marker, "".join(parts))


def _role(own: dict[str, list[str]], marker: str) -> tuple[str, str]:
    """A marker's role and language. The user's markers for a role replace the usual ones."""
    for role, markers in own.items():
        if marker in markers:
            return role, marker
    stem, _, language = marker.partition("_")
    role, language = USUAL_MARKERS.get(marker) or (STEMS.get(stem, ""), language)
    return ("", "") if role in own else (role, language)


def _plain(text: str) -> str:
    return " ".join(STYLE.sub(lambda style: style[1] or "", text).split())


@dataclass
class _Record:
    """Builds a record's entries. A POS may stand above its senses, as in MDF, or inside each, as in FieldWorks."""

    file: DictionaryFile
    own: dict[str, list[str]]
    placed: list[Placed]
    main: Entry
    entry: Entry
    """The main entry, or a derived word."""
    phrase: str = ""
    sense: Sense | None = None
    texts: dict[str, list[tuple[str, str]]] = field(default_factory=dict)
    function: str = ""

    def _best(self, role: str) -> str:
        texts = self.texts.get(role, [])
        if role not in self.own:
            return self.file.in_one_language(texts)
        joined = ("; ".join(text for language, text in texts if language == marker) for marker in self.own[role])
        return next(filter(None, joined), "")

    def close_sense(self) -> None:
        if self.sense:
            self.sense.definition = self._best("definition") or self._best("gloss").replace("_", " ")
        self.sense, self.texts = None, {}

    def _open_sense(self, number: str = "") -> Sense:
        self.close_sense()
        self.sense = Sense("", number=number, expression=self.phrase)
        inner = SUBSENSE_NUMBER.fullmatch(number)
        parents = [
            one
            for top in self.entry.senses
            for one in top.with_descendants()
            if inner and (one.number, one.expression) == (inner[1], self.phrase)
        ]
        (parents[-1].subsenses if parents else self.entry.senses).append(self.sense)
        return self.sense

    def _open_entry(self, line: int, entry: Entry) -> None:
        self.entry = entry
        self.placed.append(Placed(line, entry))

    def _add_pos(self, line: int, label: str) -> None:
        if self.sense and self.sense.number and not self.sense.written_pos and not self._is_followed_by_senses:
            self.sense.written_pos = label
        elif not self.entry.senses:
            self.entry.written_pos = self.entry.written_pos or label
        elif self.phrase:
            self.close_sense()
        elif not self.entry.written_pos and not any(sense.written_pos for sense in self.entry.senses):
            self.entry.written_pos = label
        else:
            self.close_sense()
            if label != self.entry.written_pos:
                is_main = self.entry is self.main
                self._open_entry(
                    line, Entry(self.entry.word, "", [], homograph=self.entry.homograph, written_pos=label)
                )
                self.main = self.entry if is_main else self.main

    @property
    def _is_followed_by_senses(self) -> bool:
        """Whether a POS here heads what comes next, since the open sense has said its meaning under another."""
        return bool(self.entry.written_pos and self.texts)

    def _add_subentry(self, line: int, form: str) -> None:
        self.close_sense()
        self.entry, self.phrase = self.main, form if is_phrase(form) else ""
        if not self.phrase:
            self._open_entry(line, Entry(form, "", []))

    def add(self, line: int, role: str, language: str, text: str) -> None:
        if role == "homograph":
            self.entry.homograph = self.entry.homograph if self.phrase else text
        elif role == "pos":
            self._add_pos(line, text)
        elif role == "sense":
            self._open_sense(text.strip(".)( "))
        elif role == "phrase":
            self._add_subentry(line, text.replace("~", self.main.word))
        elif role in MEANING:
            sense = self.sense or self._open_sense()
            self.texts.setdefault(role, []).append((language, text))
            if role == "example":
                sense.dictionary_examples.append(text.replace("~", self.entry.word))
        else:
            self._add_related(role, text)

    def _add_related(self, role: str, text: str) -> None:
        if role == "function":
            self.function, _, text = text.partition("=")
        if self.sense and (role == "synonym" or self.function.lower().startswith("syn")):
            # A number after a word is its homograph's.
            self.sense.substitutes += [re.sub(r"(?<=\D)[\d ]+$", "", word).strip() for word in re.split("[,;]", text)]


def _record_marker(file: DictionaryFile, own: dict[str, list[str]]) -> str:
    markers = [marker.lower() for marker in re.findall(r"^\s*\\(\S+)", file.opening, re.M)]
    usable = [marker for marker in markers if not marker.startswith("_") and marker != "id"]
    return next((marker for marker in ("lx", *own.get("word", ())) if marker in markers), next(iter(usable), "lx"))


def _records(file: DictionaryFile, record_marker: str, seen: Counter[str]) -> Iterator[list[Field]]:
    record: list[Field] = []
    for one in _fields(file):
        seen[one.marker] += 1
        if one.marker == record_marker:
            yield from [record] if record else ()
            record = [one]
        elif record:
            record.append(one)
    yield from [record] if record else ()


def _check_markers(file: DictionaryFile, own: dict[str, list[str]], seen: Counter[str]) -> None:
    known = " ".join(f"\\{marker}" for marker, _ in seen.most_common(40))
    if absent := [name for names in file.markers.values() for name in names if name.lower() not in seen]:
        raise error_at(file.name, None, f"no field has the marker \\{absent[0]}; there are {known}")
    if not any(_role(own, marker)[0] in MEANING for marker in seen):
        cause = "no marker is known as a definition, gloss or example; name them, as in --markers definition=df"
        raise error_at(file.name, None, f"{cause}. There are {known}")


def _read(file: DictionaryFile) -> Iterator[Placed]:
    own = {role: [name.lower() for name in names] for role, names in file.markers.items()}
    role_of = cache(partial(_role, own))
    seen: Counter[str] = Counter()
    for fields in _records(file, _record_marker(file, own), seen):
        # The citation form comes before the stem.
        words = [one.text for one in reversed(fields) if role_of(one.marker)[0] == "word"]
        spellings = list(map(_plain, words or [fields[0].text]))
        inner = [_plain(one.text) for one in fields if role_of(one.marker)[0] == "phrase"]
        if file.wanted.has_any(spellings) or any(form in file.wanted for form in inner):
            entry = Entry(file.wanted.choose(spellings), "", [])
            record = _Record(file, own, [Placed(fields[0].line, entry)], entry, entry)
            for one in fields:
                role, language = role_of(one.marker)
                if role not in ("", "word") and ((text := _plain(one.text)) or role == "sense"):
                    record.add(one.line, role, language, text)
            record.close_sense()
            yield from record.placed
    _check_markers(file, own, seen)


def _recognises(file: DictionaryFile) -> bool:
    return bool(re.match(r"\s*\\\w", file.opening) or re.search(r"^\\lx\s", file.opening, re.M))


FORMAT = DictionaryFormat("Toolbox's SFM", _recognises, _read, takes_markers=True)
