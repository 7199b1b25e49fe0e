"""The tags that stand on lines of their own in a vertical file, whose attributes become columns."""

import html
import re

TAG_LINE = re.compile(r"""<(?P<closes>/?)(?P<name>[A-Za-z_][\w:.-]*)(?P<attributes>\s.*?)?(?P<empty>/?)>|<[!?].*>""")
ATTRIBUTE = re.compile(r"""([\w:.-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"'<>]+))""")
DOCUMENTS = ("doc", "text", "document", "article")
DATES = ("date", "year")


def attributes_of(tag: str) -> dict[str, str]:
    return {name: html.unescape("".join(values)) for name, *values in ATTRIBUTE.findall(tag)}


class Structure:
    """The elements that are open. They need not nest, as CWB's need not."""

    def __init__(self) -> None:
        self._open: dict[str, dict[str, str]] = {}
        self.columns: dict[str, str] = {}

    def take(self, line: str) -> re.Match[str] | None:
        """Open or close an element if the line is a tag, and give that tag."""
        tag = TAG_LINE.fullmatch(line.strip())
        if not tag or not tag["name"] or tag["empty"]:
            return tag
        before = self._open.pop(tag["name"], None)
        if tag["attributes"] and not tag["closes"]:
            self._open[tag["name"]] = attributes_of(tag["attributes"])
        elif not before:
            return tag
        self.columns = {}
        for element, attributes in self._open.items():
            for name, value in attributes.items():
                # A document's year is `year`, but its id is `doc_id` and a paragraph's number is `p_n`.
                is_plain = element in DOCUMENTS and name != "id" and name not in self.columns
                self.columns[name if is_plain else f"{element}_{name}"] = value
        for attributes in reversed(self._open.values()):
            # Whichever element has the date, grouping by decade must find it.
            if not self.columns.keys() & DATES:
                self.columns |= {name: attributes[name] for name in DATES if name in attributes}
        return tag
