"""The XML of the unified evaluation framework for word sense disambiguation (Raganato and others 2017)."""

import re
from collections.abc import Iterator

from paraset.corpus.contents import Passage
from paraset.corpus.layouts.sentence import SentenceBuilder
from paraset.corpus.source import Layout, Source
from paraset.formats.files import read_lines
from paraset.formats.xml import name_of, read_elements, root_name, text_of


def _recognises(source: Source) -> bool:
    return root_name(source.opening) == "corpus" and bool(
        re.search(r"<sentence\b[^<>]*>\s*<(wf|instance)\b", source.opening)
    )


def _gold(source: Source) -> dict[str, list[str]]:
    """The senses in `NAME.gold.key.txt`, if that lies beside `NAME.data.xml`."""
    key = source.path.with_name(source.path.name.replace(".data.xml", ".gold.key.txt"))
    if key == source.path or not key.is_file():
        return {}
    rows = (line.split() for _, line in read_lines(key))
    return {cells[0]: cells[1:] for cells in rows if cells}


def _read(source: Source) -> Iterator[Passage]:
    gold = _gold(source)
    for element in read_elements(source.path, ["sentence"], source.encoding):
        sentence = SentenceBuilder()
        for token in element:
            if form := text_of(token):
                id = token.get("id", "")
                sentence.add(
                    form,
                    token.sourceline,
                    lemma=token.get("lemma", ""),
                    tag=token.get("pos", ""),
                    id=id,
                    is_instance=name_of(token) == "instance",
                    gold=gold.get(id, ()),
                )
        if sentence.tokens:
            text = element.getparent()
            yield sentence.passage(source.name, {"text_id": "" if text is None else text.get("id", "")})
        element.clear()


LAYOUT = Layout("wsd", "XML of the WSD evaluation framework", _recognises, _read, marks_targets=True)
