"""Senseval-2 XML. Published files are often not well formed, so tags are matched and not parsed."""

import html
import re
from collections.abc import Iterator

from paraset.errors import error_at
from paraset.formats.files import DEFAULT_ENCODING, MAX_LINE_CHARACTERS, PathLike, read_lines
from paraset.instances import Instance, split_lexelt

STRUCTURE = re.compile(r"<(/?)(lexelt|instance)\b([^<>]*)>", re.I)
ATTRIBUTE = re.compile(r"""([\w:-]+)\s*=\s*(?:"([^"]*)"|'([^']*)')""")
CONTEXT = re.compile(r"<context\b[^<>]*>(.*)</context>", re.I | re.S)
HEAD = re.compile(r"</?head\b[^<>]*>", re.I)
ANSWER = re.compile(r"<answer\b([^<>]*)>", re.I)
TAG = re.compile(r"</?[A-Za-z][^<>]*>")


def _attributes(tag: str) -> dict[str, str]:
    return {name.lower(): html.unescape(double or single) for name, double, single in ATTRIBUTE.findall(tag)}


def _instance(path: PathLike, line: int, lexelt: str, id: str, body: str) -> Instance:
    context = CONTEXT.search(body)
    parts = HEAD.split(context[1], maxsplit=2) if context else []
    if len(parts) < 3:
        raise error_at(path, line, f"instance {id!r} has no <context> with a <head>")
    if not (lexelt and id):
        raise error_at(path, line, "an <instance> needs an id, and a <lexelt item=...> around it")
    left, target, right = (html.unescape(TAG.sub("", part)) for part in parts)
    senses = (_attributes(answer).get("senseid") for answer in ANSWER.findall(body))
    gold = {"_".join(sense.split()): 1.0 for sense in senses if sense}
    word, pos = split_lexelt(lexelt)
    return Instance.between(id, word, pos, left, target, right, lexelt=lexelt, gold=gold, source=str(path), line=line)


def read_senseval(
    path: PathLike, encoding: str = DEFAULT_ENCODING, *, errors: str = "surrogateescape"
) -> Iterator[Instance]:
    lexelt = ""
    id = ""
    opened_at = 0
    body = ""
    for number, line in read_lines(path, encoding, errors=errors):
        position = 0
        for tag in STRUCTURE.finditer(line):
            if tag[2].lower() == "lexelt":
                item = _attributes(tag[3]).get("item", "")
                lexelt = re.sub(r"-([nvar])$", r".\1", "_".join(item.split()))
            elif tag[1]:
                yield _instance(path, opened_at or number, lexelt, id, body + line[position : tag.start()])
                opened_at = 0
                body = ""
            elif opened_at:
                raise error_at(path, opened_at, f"instance {id!r} is never closed")
            else:
                id = _attributes(tag[3]).get("id", "")
                opened_at = number
            position = tag.end()
        if opened_at:
            body += line[position:]
            if len(body) > MAX_LINE_CHARACTERS:
                raise error_at(path, opened_at, f"an instance may have at most {MAX_LINE_CHARACTERS:,} characters")
    if opened_at:
        raise error_at(path, opened_at, f"instance {id!r} is never closed")
