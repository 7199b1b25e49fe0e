"""Wiktionary as wiktextract writes it, and kaikki.org offers it: an entry a line."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationError

from paraset.corpus.table import parse_json
from paraset.dictionaries.dictionary_file import DictionaryFile, DictionaryFormat, Placed, language_key
from paraset.dictionaries.markup import CLOSE, OPEN, with_asterisks
from paraset.errors import error_at
from paraset.formats.files import read_lines
from paraset.senses.entry import Entry, Sense

# A common word has thousands of translations.
MOST_LINE_CHARACTERS = 20_000_000


class _Example(BaseModel):
    text: str = ""
    bold_text_offsets: list[tuple[int, int]] = []

    def marked(self) -> str:
        if len(self.bold_text_offsets) != 1:
            return with_asterisks(self.text)
        start, end = self.bold_text_offsets[0]
        return with_asterisks(self.text[:start] + OPEN + self.text[start:end] + CLOSE + self.text[max(start, end) :])


class _Synonym(BaseModel):
    word: str = ""


class _Sense(BaseModel):
    id: str = ""
    senseid: list[str] = []
    glosses: list[str] = []
    """Those of the senses above it, and then its own."""
    examples: list[_Example] = []
    synonyms: list[_Synonym] = []


class _Entry(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)
    word: str = ""
    pos: str = ""
    etymology_number: str = ""
    senses: list[_Sense] = []


def _senses(written: list[_Sense]) -> list[Sense]:
    """Wiktextract repeats a sense's gloss in each of its subsenses, and may give it no record of its own."""
    senses: list[Sense] = []
    for one in written:
        siblings = senses
        for gloss in one.glosses[:-1]:
            if not (siblings and siblings[-1].definition == gloss):
                siblings.append(Sense("", definition=gloss))
            siblings = siblings[-1].subsenses
        sense = Sense(
            one.id or next(iter(one.senseid), ""),
            definition=one.glosses[-1] if one.glosses else "",
            dictionary_examples=[example.marked() for example in one.examples],
            substitutes=[synonym.word for synonym in one.synonyms],
        )
        siblings.append(sense)
    return senses


def _records(file: DictionaryFile) -> Iterator[tuple[int, str, dict[str, Any]]]:
    for number, line in read_lines(file.name, file.encoding, longest=MOST_LINE_CHARACTERS):
        if not line.isspace():
            try:
                record = json.loads(line)
            except (ValueError, RecursionError):
                record = parse_json(file.name, line, number)
            if not isinstance(record, dict):
                raise error_at(file.name, number, "expected one JSON object a line")
            # The others are redirects and thesaurus pages.
            if "senses" in record or "word" in record:
                yield number, line, record


def _read(file: DictionaryFile) -> Iterator[Placed]:
    wanted_language = language_key(file.language)
    languages: Counter[str] = Counter()
    for number, line, record in _records(file):
        language = language_key(str(record.get("lang_code") or wanted_language))
        languages[language] += 1
        if not file.wanted.has_any([str(record.get("word") or "")]):
            continue
        if language != wanted_language:
            file.note("entries were left out: they are of another language", number, language)
            continue
        try:
            # Only what is kept gets the slower check for characters that could not be written again.
            one = _Entry.model_validate(parse_json(file.name, line, number))
        except ValidationError as error:
            place = " > ".join(map(str, error.errors()[0]["loc"]))
            file.note("entries were left out: they are not in the form that wiktextract writes", number, place)
            continue
        entry = Entry(one.word, "", _senses(one.senses), homograph=one.etymology_number, written_pos=one.pos)
        yield Placed(number, entry, language)
    if languages and wanted_language not in languages:
        known = ", ".join(code for code, _ in languages.most_common(10))
        raise error_at(file.name, None, f"no entry is in {file.language!r}; choose from {known} with --language")


def _recognises(file: DictionaryFile) -> bool:
    has_senses = re.search(r'"senses"\s*:', file.opening) and re.search(r'"(glosses|lang_code)"\s*:', file.opening)
    return file.is_json and bool(has_senses or re.search(r'"(head_templates|redirect)"\s*:', file.opening))


FORMAT = DictionaryFormat("wiktextract's JSON Lines", _recognises, _read)
