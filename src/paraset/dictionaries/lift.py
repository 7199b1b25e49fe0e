"""LIFT, which FieldWorks, WeSay and Lexique Pro write."""

import re
from collections.abc import Iterable, Iterator
from functools import partial

from paraset.dictionaries.dictionary_file import DictionaryFile, DictionaryFormat, Placed
from paraset.dictionaries.headwords import is_phrase
from paraset.dictionaries.links import Link, Linkable, Unread, read_linked
from paraset.dictionaries.markup import children, outermost_elements
from paraset.formats.xml import Element, name_of, text_of
from paraset.senses.entry import Entry, Sense

TO_MAIN_ENTRY = ("_component-lexeme", "baseform", "main")
DATE = re.compile(r"(?!0000)\d{4}-")


def _texts(forms: Iterable[Element]) -> list[tuple[str, str]]:
    """The language and the text of each form or gloss."""
    pairs = ((form.get("lang", ""), text_of(text)) for form in forms for text in form.iterchildren("{*}text"))
    return [(language, text) for language, text in pairs if text]


def _forms(element: Element, name: str) -> list[tuple[str, str]]:
    return _texts(form for field in element.iterchildren(f"{{*}}{name}") for form in field.iterchildren("{*}form"))


def _headwords(entry: Element) -> list[tuple[str, str]]:
    """The citation form comes before the stem. Each may be in several writing systems."""
    stems = _forms(entry, "lexical-unit")
    citations = [form for form in _forms(entry, "citation") if not stems or form[0] in dict(stems)]
    return citations + stems


def _sense(file: DictionaryFile, element: Element, language: str, parts: dict[str, Sense | None]) -> Sense:
    glosses = _texts(children(element, "gloss"))
    examples = [dict(_texts(children(example, "form"))) for example in children(element, "example")]
    sense = Sense(
        element.get("id", ""),
        definition=file.in_one_language(_forms(element, "definition")) or file.in_one_language(glosses),
        dictionary_examples=[forms.get(language) or next(iter(forms.values())) for forms in examples if forms],
        written_pos=next((info.get("value", "") for info in children(element, "grammatical-info")), ""),
        subsenses=[_sense(file, child, language, parts) for child in children(element, "subsense") if len(child)],
    )
    parts[sense.id] = sense
    return sense


def _entry(file: DictionaryFile, element: Element, headwords: list[tuple[str, str]]) -> Linkable:
    word = file.wanted.choose(text for _, text in headwords)
    language = next((language for language, text in headwords if text == word), "")
    parts: dict[str, Sense | None] = {element.get("id", ""): None, element.get("guid", ""): None}
    senses = [_sense(file, sense, language, parts) for sense in children(element, "sense")]
    homograph = element.get("order", "").lstrip("0")
    entry = Entry(word, "", senses, id=element.get("id") or element.get("guid", ""), homograph=homograph)
    return Linkable(Placed(element.sourceline, entry, language), parts)


def _has_trait(relation: Element, name: str) -> bool:
    return any(trait.get("name") == name and trait.get("value") != "false" for trait in children(relation, "trait"))


def _links(entry: Element, word: str) -> Iterator[Link]:
    components = []
    for relation in entry.iter("{*}relation"):
        kind, owner, target = relation.get("type", "").lower(), relation.getparent(), relation.get("ref", "")
        source = owner.get("id") or owner.get("guid", "")
        if kind.startswith("synonym"):
            yield Link("synonym", [source], [target])
        elif kind == "subentry":
            yield Link("subentry", [source], [target])
        elif kind in TO_MAIN_ENTRY and name_of(owner) == "entry" and not _has_trait(relation, "variant-type"):
            components.append(relation)
    if components and is_phrase(word):
        # FieldWorks prints a phrase under its primary components.
        mains = [relation for relation in components if _has_trait(relation, "is-primary")] or components
        yield Link("subentry", [main.get("ref", "") for main in mains], [entry.get("id") or entry.get("guid", "")])


def _scan(file: DictionaryFile) -> Iterator[Unread | Link]:
    for entry in outermost_elements(file, ["entry"]):
        headwords = _headwords(entry)
        spellings = [text for _, text in headwords]
        if DATE.match(entry.get("dateDeleted", "")):
            if file.wanted.has_any(spellings):
                file.note("entries were left out: they are marked as deleted", entry.sourceline, entry.get("id", ""))
            continue
        yield Unread(spellings, partial(_entry, file, entry, headwords))
        yield from _links(entry, spellings[0] if spellings else "")


FORMAT = DictionaryFormat("LIFT", lambda file: file.root == "lift", lambda file: read_linked(file, _scan))
