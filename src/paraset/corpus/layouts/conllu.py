"""CoNLL-U, CoNLL-U Plus and CoNLL-X, with the text as it was written."""

import re
from collections.abc import Iterator
from typing import Any

from conllu.exceptions import ParseException
from conllu.parser import DEFAULT_FIELD_PARSERS, DEFAULT_FIELDS, parse_line

from paraset.corpus.conll import CONLL_SUFFIXES, MAX_SENTENCE_TOKENS
from paraset.corpus.contents import Annotation, Passage, Span
from paraset.corpus.layouts.sentence import places_of, spans_of_parts
from paraset.corpus.pos_tags import is_tagged
from paraset.corpus.source import Layout, Source, mostly
from paraset.errors import error_at

FIRST_TOKEN = re.compile(r"1(?:-\d+)?\s")
# Columns that a search does not use stay text, so that their faults do no harm.
FIELD_PARSERS = {name: lambda cells, at: cells[at] for name in DEFAULT_FIELDS} | {"id": DEFAULT_FIELD_PARSERS["id"]}
Lines = list[tuple[int, str]]
Token = dict[str, Any]


def _is_token_line(line: str, has_suffix: bool) -> bool:
    cells = line.split("\t") if "\t" in line else line.split()
    if len(cells) < 8 or not re.fullmatch(r"[\d.-]+", cells[0]):
        return False
    return has_suffix or (line.count("\t") == 9 and bool(re.fullmatch(r"\d+|_", cells[6])) and " " not in cells[2])


def _recognises(source: Source) -> bool:
    if source.suffix in (".conllu", ".conllup", ".conllx") or source.opening.startswith("# global.columns"):
        return True
    has_suffix = source.suffix in CONLL_SUFFIXES
    return mostly(_is_token_line(line, has_suffix) for line in source.filled_head if line[0] != "#")


def _sentences(source: Source) -> Iterator[tuple[dict[str, str], Lines]]:
    """Each sentence's comments and token lines. The numbering ends one, since editors add and drop empty lines."""
    comments: dict[str, str] = {}
    lines: Lines = []
    has_word = False
    for number, line in source.lines():
        line = line.strip()
        is_comment = line.startswith("#")
        if has_word and (is_comment or FIRST_TOKEN.match(line)):
            yield comments, lines
            comments = {}
            lines = []
            has_word = False
        if is_comment:
            name, _, value = line[1:].partition("=")
            comments[name.strip().lower()] = value.strip()
        elif line:
            if len(lines) == MAX_SENTENCE_TOKENS:
                raise error_at(source.path, number, f"a sentence may have at most {MAX_SENTENCE_TOKENS:,} tokens")
            lines.append((number, line))
            has_word = has_word or line.split(maxsplit=1)[0].isdecimal()
    if lines:
        yield comments, lines


def _parsed(source: Source, lines: Lines, fields: list[str]) -> Iterator[Token]:
    for number, line in lines:
        try:
            token = parse_line(line if "\t" in line else "\t".join(line.split()), fields, FIELD_PARSERS)
        except ParseException as error:
            raise error_at(source.path, number, f"not a line of CoNLL-U ({error})") from None
        if not (token.get("id") and token.get("form")):
            raise error_at(source.path, number, "a token needs a number and a form")
        yield {**token, "line": number}


def _written_tokens(tokens: Iterator[Token]) -> list[tuple[Token, list[Token]]]:
    """Each token as it was written, with the words that it holds: won't holds wo and n't."""
    written: list[tuple[Token, list[Token]]] = []
    last_held = 0
    for token in tokens:
        if isinstance(token["id"], tuple):
            if token["id"][1] == "-":
                written.append((token, []))
                last_held = token["id"][2]
        elif token["id"] <= last_held:
            written[-1][1].append(token)
        else:
            written.append((token, [token]))
    return written


def _annotation(word: Token, span: Span, sentence_id: str) -> Annotation:
    lemma = word.get("lemma", "_")
    tag = next((tag for name in ("upos", "xpos") if is_tagged(tag := word.get(name, ""))), word.get("upos", ""))
    id = f"{sentence_id}:{word['id']}" if sentence_id else ""
    return Annotation(*span, word["line"], "" if lemma == "_" else lemma, "" if tag == "_" else tag, id)


def _text_and_tokens(tokens: Iterator[Token], comments: dict[str, str]) -> tuple[str, list[Annotation]]:
    written = _written_tokens(tokens)
    forms = [token["form"].strip() for token, _ in written]
    text = comments.get("text", "")
    spans = places_of(text, forms)
    if spans is None:
        spaces = ["" if "SpaceAfter=No" in token.get("misc", "") else " " for token, _ in written]
        text = "".join(form + space for form, space in zip(forms, spaces, strict=True)).rstrip()
        spans = places_of(text, forms) or []
    annotations = []
    for (_, words), (start, end) in zip(written, spans, strict=True):
        inner = spans_of_parts(text[start:end], [word["form"] for word in words])
        for word, (left, right) in zip(words, inner, strict=True):
            annotations.append(_annotation(word, (start + left, start + right), comments.get("sent_id", "")))
    return text, annotations


def _read(source: Source) -> Iterator[Passage]:
    fields = list(DEFAULT_FIELDS)
    document: dict[str, str] = {}
    for comments, lines in _sentences(source):
        fields = comments.get("global.columns", "").lower().split() or fields
        if comments.keys() & {"newdoc", "newdoc id"}:
            document = {"doc_id": comments["newdoc id"]} if "newdoc id" in comments else {}
        document |= {name[6:]: value for name, value in comments.items() if name.startswith("meta::")}
        if source.is_relevant("\n".join([line for _, line in lines])):
            text, tokens = _text_and_tokens(_parsed(source, lines, fields), comments)
            own = {
                name: value
                for name, value in comments.items()
                if value and name.isidentifier() and name not in ("text", "sent_id")
            }
            yield Passage(text, source.name, lines[0][0], document | own, tokens)


LAYOUT = Layout("conllu", "CoNLL-U", _recognises, _read, marks_targets=False)
