"""OASIS DMLex in XML, JSON and NVH, and Lexonomy's dictionaries, whose names the user may give."""

import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from functools import partial
from urllib.parse import unquote

from paraset.dictionaries.dictionary_file import DictionaryFile, DictionaryFormat, Placed
from paraset.dictionaries.links import Link, Linkable, Unread, read_linked
from paraset.dictionaries.nodes import Item, Node, json_items, nvh_items, xml_items
from paraset.dictionaries.own_marks import LABEL, PARASET, own_id
from paraset.senses.entry import Entry, Sense

USUAL_NAMES = {
    "word": ("headword", "hw", "lemma", "word"),
    "homograph": ("homographnumber", "homograph"),
    "pos": ("partofspeech", "pos"),
    "sense": ("sense", "subsense"),
    "definition": ("definition", "def"),
    "explanation": ("headwordexplanation", "explanation"),
    "gloss": ("headwordtranslation", "translation", "gloss"),
    "example": ("example",),
    "phrase": ("phrase", "idiom", "subentry"),
    "synonym": ("synonym",),
}
# They have translations and parts of speech that are not the headword's.
CLOSED = ("etymology", "inflectedform", "pronunciation")
# NVH writes a translation's language before its name.
WITH_LANGUAGE = re.compile(r"([a-z]{2,3}(?:-\w+)?)_(translation|explanation)")
MAIN_ROLES = ("super", "container", "parent", "main")
Items = Callable[[DictionaryFile, Collection[str]], Iterator[Item]]


def _value(node: Node, name: str) -> str:
    return next((child.value for child in node.children if child.name == name), "")


def _our_labels(node: Node) -> dict[str, str]:
    labels = (child.value for child in node.children if child.name == "label" and child.value.startswith(LABEL))
    return {name: value for name, _, value in (label.removeprefix(LABEL).partition("=") for label in labels)}


def _reference(written: str) -> str:
    """An id as it is, and an address such as `/entry/safe~0/sense/0~not%20risky` without its empty parts."""
    if not (written.startswith("/") or "/entry/" in written):
        return written
    parts = re.split("[/~]", written.rpartition("/entry/")[2])
    return "/" + "/".join(unquote(part) for part in parts if part not in ("", "0"))


def _link(relation: Node) -> Link | None:
    kind = (_value(relation, "type") or relation.value).lower()
    members = [child for child in relation.children if child.name.endswith("member")]
    names = [_reference(_value(member, "ref") or member.value) for member in members]
    roles = [_value(member, "role").lower() or member.name.removesuffix("_member") for member in members]
    mains = [name for name, role in zip(names, roles, strict=True) if role.startswith(MAIN_ROLES)] or names[:1]
    others = [name for name in names if name not in mains]
    if kind.startswith("synonym"):
        return Link("synonym", names, names)
    if kind.startswith("subsens"):
        return Link("subsense", mains, others)
    if kind.startswith("subentr"):
        return Link("phrase" if _value(relation, "description") == "phrase" else "subentry", mains, others)
    return None


def _roles(file: DictionaryFile) -> dict[str, str]:
    """The role of each name. The user's names for a role replace the usual ones."""
    roles = {name: role for role, names in USUAL_NAMES.items() if role not in file.markers for name in names}
    for role, names in file.markers.items():
        # A list in JSON has a plural name.
        roles |= {form: role for name in names for form in (name.lower(), name.lower().removesuffix("s"))}
    return roles


@dataclass
class _Reader:
    """Reads one entry."""

    file: DictionaryFile
    roles: dict[str, str]
    parts: dict[str, Sense | None] = field(default_factory=dict)
    addresses: list[str] = field(default_factory=list)

    def _fields(self, node: Node, *roles: str) -> Iterator[Node]:
        """The children in these roles, also from inside elements that only group them."""
        for child in node.children:
            prefixed = WITH_LANGUAGE.fullmatch(child.name) if "_" in child.name else None
            role = self.roles.get(child.name) or (prefixed and self.roles.get(prefixed[2]))
            if role in roles:
                yield child
            elif not (role or child.value or child.name in CLOSED):
                yield from self._fields(child, *roles)

    def _first(self, node: Node, role: str) -> str:
        return next((one.value for one in self._fields(node, role)), "")

    def _joined(self, node: Node, role: str, separator: str) -> str:
        texts = (
            (_value(one, "langcode") or one.name.rpartition("_")[0], one.value) for one in self._fields(node, role)
        )
        return self.file.in_one_language(texts, separator)

    def _sense(self, node: Node, name: str) -> Sense:
        labels = _our_labels(node)
        definition = self._joined(node, "definition", "; ") or self._joined(node, "explanation", "; ")
        sense = Sense(
            labels.get("id") or own_id(_value(node, "id")),
            label=_value(node, "indicator") or labels.get("indicator") or name,
            definition=definition or self._joined(node, "gloss", ", "),
            definition_source=labels.get("definition_source", ""),
            number=labels.get("number", ""),
            written_pos=labels.get("pos") or self._first(node, "pos"),
            substitutes=[one.value for one in self._fields(node, "synonym")],
            subsenses=self._senses(node),
        )
        for example in self._fields(node, "example"):
            is_ours = _value(example, "sourceidentity") == PARASET
            (sense.examples if is_ours else sense.dictionary_examples).append(example.value)
        self.parts[_value(node, "id")] = sense
        for key in ([], [sense.label], [definition], [sense.label, definition]):
            for address in self.addresses:
                self.parts.setdefault("/".join(filter(None, [address, "sense", *key])), sense)
        return sense

    def _senses(self, node: Node) -> list[Sense]:
        senses = []
        for child in self._fields(node, "sense", "phrase"):
            if self.roles[child.name] == "sense":
                senses.append(self._sense(child, child.value))
            else:
                phrase = self._first(child, "word") or child.value
                for sense in self._senses(child) or [self._sense(child, "")]:
                    sense.expression = phrase
                    senses.append(sense)
        return senses

    def entry(self, item: Item) -> Linkable:
        node = item.tree()
        labels = _our_labels(node)
        word = self.file.wanted.choose([one.value for one in self._fields(node, "word")] or [node.value])
        classes = [one.value for one in self._fields(node, "pos")]
        homograph = labels.get("homograph", self._first(node, "homograph"))
        keys: list[list[str]] = [[], classes, [homograph], [homograph, *classes]]
        self.addresses = ["/" + "/".join(filter(None, [word, *key])) for key in keys]
        self.parts = dict.fromkeys([_value(node, "id"), *self.addresses])
        senses = self._senses(node)
        if not senses and self._first(node, "definition") + self._first(node, "gloss"):
            senses = [self._sense(node, "")]
        id = labels.get("id") or own_id(_value(node, "id"))
        entry = Entry(word, "", senses, id=id, homograph=homograph, written_pos=", ".join(classes))
        return Linkable(Placed(item.line, entry), self.parts)


def _read(items: Items, file: DictionaryFile) -> Iterator[Placed]:
    roles = _roles(file)
    language = ""

    def scan(file: DictionaryFile) -> Iterator[Unread | Link]:
        nonlocal language
        for item in items(file, {name for name, role in roles.items() if role == "word"}):
            if item.name == "langcode":
                language = item.tree().value
            elif item.name == "relation":
                yield from filter(None, [_link(item.tree())])
            elif item.name == "entry" or roles.get(item.name) == "word":
                yield Unread(item.headwords, partial(_Reader(file, roles).entry, item))

    # JSON may name its language after its entries.
    return (placed._replace(language=language) for placed in read_linked(file, scan))


def _is_xml(file: DictionaryFile) -> bool:
    return file.root == "lexicographicResource" or bool(file.root and re.search(r"<(\w+:)?[eE]ntry\b", file.opening))


def _is_json(file: DictionaryFile) -> bool:
    return file.is_json and bool(re.search(r'"(entries|senses)"\s*:\s*\[\s*[{\]]', file.opening))


def _is_nvh(file: DictionaryFile) -> bool:
    return file.suffix == ".nvh" or bool(
        re.match(r"(\s|#.*)*+(lexicographicResource|entry):.*\n\s+[\w-]+:", file.opening)
    )


XML = DictionaryFormat("DMLex in XML", _is_xml, partial(_read, xml_items), takes_markers=True)
JSON = DictionaryFormat("DMLex in JSON", _is_json, partial(_read, json_items), takes_markers=True)
NVH = DictionaryFormat("DMLex in NVH", _is_nvh, partial(_read, nvh_items), takes_markers=True)
