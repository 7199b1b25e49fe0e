"""Dictionaries in TEI P5 and TEI Lex-0, and Paraset's own export."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from paraset.dictionaries.dictionary_file import DictionaryFile, DictionaryFormat, Placed
from paraset.dictionaries.headwords import headword_key, is_phrase, spelling
from paraset.dictionaries.links import as_phrase
from paraset.dictionaries.markup import CLOSE, OPEN, XML_ID, XML_LANG, children, outermost_elements, with_asterisks
from paraset.dictionaries.own_marks import MODEL_MADE, own_id
from paraset.formats.xml import Element, name_of, own_text
from paraset.senses.entry import Entry, Sense

ROOTS = ("TEI", "TEI.2", "teiCorpus")
ENTRIES = ("entry", "entryFree")
INNER_ENTRIES = (*ENTRIES, "hom", "re")
NOT_HEADWORDS = ("inflected", "infl", "paradigm", "scheme", "root", "base", "collocation", "collocations")
PHRASE_FORMS = ("", "lemma", "phrase", "idiom", "compound", "mwe")
# What stands inside a headword or a quotation without being part of it.
ASIDES = ("bibl", "note", "gloss", "usg", "gramGrp", "pron", "hyph", "lbl", "metamark")
TRANSLATIONS = ("translationEquivalent", "translation", "trans")
# A printed dictionary shortens its headword to a sign, after its initial if that is a capital.
SHORT_HEADWORD = re.compile(r"(?:\b(\w)\.?)?[~⁓]|(?<!\w)_")


def _type(element: Element) -> str:
    return element.get("type", "")


def _fields(element: Element, *names: str) -> Iterator[Element]:
    for child in element:
        if name_of(child) == "dictScrap":
            yield from _fields(child, *names)
        elif name_of(child) in names:
            yield child


def _expanded(text: str, headword: str) -> str:
    def whole(sign: re.Match[str]) -> str:
        initial = sign[1] or ""
        return initial + headword[1:] if initial.lower() == headword[0].lower() else initial + headword

    headword = spelling(headword)
    return SHORT_HEADWORD.sub(whole, text) if headword else text


def _inner_text(element: Element, headword: str, asides: Iterable[str]) -> str:
    name = name_of(element)
    text = own_text(element)
    for child in element:
        text += ("" if name_of(child) in asides else _inner_text(child, headword, asides)) + (child.tail or "")
    is_headword = name == "ref" and (_type(element) == "oRef" or element.get("scope") == "currentEntry")
    if is_headword or name in ("oRef", "oVar"):
        text = _expanded(text, headword)
        return OPEN + (text if any(map(str.isalnum, text)) else spelling(headword)) + CLOSE
    return " " if name == "lb" and element.get("break") != "no" else text


def _text(element: Element, headword: str = "", asides: Iterable[str] = ()) -> str:
    return " ".join(_inner_text(element, headword, asides).replace(OPEN, "").replace(CLOSE, "").split())


def _spellings(element: Element, headword: str = "") -> list[str]:
    """An entry's headword, and then its variants. `headword` is that of the entry around it."""
    spellings = []
    for form in sorted(_fields(element, "form", "orth"), key=lambda form: _type(form) == "variant"):
        if _type(form) not in NOT_HEADWORDS:
            if next(_fields(form, "form", "orth"), None) is not None:
                spellings += _spellings(form, headword)
            else:
                spellings.append(form.get("expand") or _expanded(_text(form, headword, ASIDES), headword).strip(" ,:"))
    return list(filter(None, spellings))


def _pos_label(element: Element) -> str:
    """The POS as it is written, or else a gender, which marks a noun."""
    holders = [element, *(form for form in _fields(element, "form") if _type(form) not in NOT_HEADWORDS)]
    holders += [group for holder in holders for group in _fields(holder, "gramGrp")]
    grams = [gram for holder in holders for gram in _fields(holder, "gram", "pos", "gen")]
    for gram in grams:
        if "pos" in (name_of(gram), _type(gram)):
            return _text(gram) or gram.get("value") or gram.get("norm", "")
    return "noun" if any(name_of(gram) == "gen" or _type(gram) in ("gen", "gender") for gram in grams) else ""


def _first(element: Element, name: str, type: str) -> str:
    return next((_text(one) for one in _fields(element, name) if _type(one) == type), "")


def _id(element: Element) -> str:
    """Our export has an id in a label too, since not every id can be an `xml:id`."""
    return _first(element, "lbl", "name") or own_id(element.get(XML_ID) or element.get("id", ""))


def _homograph(element: Element) -> str:
    raised = (_text(label) for label in _fields(element, "lbl") if label.get("rend") == "sup")
    number = element.get("n", "") if name_of(element) != "re" else ""
    return _first(element, "lbl", "homNum") or next(filter(str.isdigit, raised), number if number.isdigit() else "")


def _language(element: Element) -> str:
    return next((one.get(XML_LANG) for one in (element, *element.iterancestors()) if one.get(XML_LANG)), "")


def _translations(element: Element) -> Iterator[tuple[str, str]]:
    """One that names no language is in that of the one before it."""
    language = ""
    for one in _fields(element, "cit", "trans", "tr"):
        if name_of(one) != "cit" or _type(one) in TRANSLATIONS:
            for part in children(one, "quote", "form", "tr") or [one]:
                language = part.get(XML_LANG) or one.get(XML_LANG) or language
                yield language, _text(part, "", (*ASIDES, "pc"))


def _add_examples(sense: Sense, element: Element, headword: str) -> None:
    for one in _fields(element, "cit", "eg", "dicteg", "quote", "q"):
        if _type(one) in ("", "example", "quotation"):
            is_ours = one.get("resp") == MODEL_MADE or any(_type(id) == "use" for id in one.iter("{*}idno"))
            for quote in [one] if name_of(one) in ("quote", "q") else children(one, "quote", "q"):
                text = with_asterisks(_expanded(_inner_text(quote, headword, ASIDES), headword))
                (sense.examples if is_ours else sense.dictionary_examples).append(text)
            _add_examples(sense, children(one, "cit", "eg"), headword)


@dataclass
class _Reader:
    """Reads one outermost entry, which may hold homographs, phrases and derived words."""

    file: DictionaryFile
    found: list[Placed] = field(default_factory=list)

    def _meaning(self, element: Element, headword: str) -> Sense:
        """What an element says itself, apart from the senses in it."""
        definitions = list(_fields(element, "def"))
        texts = [(_language(one), _text(one, headword)) for one in definitions]
        sense = Sense("", definition=self.file.in_one_language(texts))
        sense.definition = sense.definition or self.file.in_one_language(_translations(element), ", ")
        sense.label = next((_text(one) for one in _fields(element, "gloss")), _first(element, "usg", "hint"))
        if any(one.get("resp") == MODEL_MADE for one in definitions):
            # The first exports named no source.
            sense.definition_source = "WordNet"
        sense.definition_source = _first(element, "note", "definitionSource") or sense.definition_source
        _add_examples(sense, element, headword)
        for reference in _fields(element, "xr", "usg"):
            if _type(reference).startswith("syn"):
                sense.substitutes += [_text(one) for one in children(reference, "ref") or [reference]]
        return sense

    def _sense(self, element: Element, around: Entry) -> Sense:
        sense = self._meaning(element, around.word)
        sense.id = _id(element)
        sense.number = element.get("n") or next((_text(one).strip(".)( ") for one in _fields(element, "num")), "")
        sense.written_pos = _pos_label(element)
        # In our export, a sense's forms are only typical of it.
        if not _first(element, "lbl", "name"):
            forms = [form for form in _fields(element, "form") if _type(form) in PHRASE_FORMS]
            sense.expression = next(filter(is_phrase, _spellings(forms, around.word)), "")
        sense.subsenses = self._senses(element, around)
        return sense

    def _senses(self, element: Element, around: Entry) -> list[Sense]:
        senses = []
        for child in _fields(element, "sense", *INNER_ENTRIES):
            senses += [self._sense(child, around)] if name_of(child) == "sense" else self._inner_entry(child, around)
        return senses

    def _all_senses(self, element: Element, around: Entry) -> list[Sense]:
        """An entry that has one meaning may give it without a `sense`."""
        senses = self._senses(element, around)
        own = self._meaning(element, around.word)
        has_senses = next(_fields(element, "sense"), None) is not None
        return [own, *senses] if own.definition or (own.dictionary_examples and not has_senses) else senses

    def _inner_entry(self, element: Element, around: Entry) -> list[Sense]:
        """The senses of a phrase. Any other inner entry is one of its own."""
        word = self.file.wanted.choose(_spellings(element, around.word))
        is_marked = any(form.get("subtype") == "phrase" for form in _fields(element, "form"))
        if around.word and headword_key(word) != headword_key(around.word) and (is_marked or is_phrase(word)):
            if not (senses := self._all_senses(element, around)) and around.word in self.file.wanted:
                self.file.note("phrases were left out: they have no sense", element.sourceline, word)
            return as_phrase(senses, word, _id(element))
        self.read_entry(element, around)
        return []

    def read_entry(self, element: Element, around: Entry) -> None:
        word = self.file.wanted.choose(_spellings(element, around.word))
        entry = Entry(word, "", [], id=_id(element), homograph=_homograph(element), written_pos=_pos_label(element))
        if headword_key(word) in ("", headword_key(around.word)):
            entry.word, entry.id = around.word, entry.id or around.id
            entry.homograph = around.homograph or entry.homograph
            entry.written_pos = entry.written_pos or around.written_pos
        place = len(self.found)
        entry.senses = self._all_senses(element, entry)
        inner = [one.entry for one in self.found[place:] if one.entry.word == entry.word]
        if inner and all(sense.expression for sense in entry.senses):
            # The phrases follow the entry's parts of speech.
            inner[-1].senses += entry.senses
        elif entry.senses or len(self.found) == place:
            self.found.insert(place, Placed(element.sourceline, entry, _language(element)))


def _may_be_wanted(file: DictionaryFile, element: Element) -> bool:
    if file.wanted.is_all or next(element.iterdescendants([f"{{*}}{one}" for one in INNER_ENTRIES]), None) is not None:
        return True
    return file.wanted.has_any(_spellings(element))


def _read(file: DictionaryFile) -> Iterator[Placed]:
    for element in outermost_elements(file, ENTRIES):
        if _may_be_wanted(file, element):
            reader = _Reader(file)
            reader.read_entry(element, Entry("", "", []))
            yield from reader.found


def _recognises(file: DictionaryFile) -> bool:
    return file.root in ROOTS or bool(file.root and re.search(r"<(\w+:)?orth\b", file.opening))


FORMAT = DictionaryFormat("TEI", _recognises, _read)
