"""The Word-in-Context data: a word, its POS, two token numbers and two sentences. A row is two uses."""

import re
from collections.abc import Iterator

from paraset.corpus.contents import TableRow
from paraset.corpus.layouts.headless import has_rows, wide_rows
from paraset.corpus.source import Layout, Source
from paraset.errors import error_at

TOKEN_NUMBERS = re.compile(r"\s*(\d{1,6})-(\d{1,6})\s*")


def _is_row(cells: list[str]) -> bool:
    return len(cells) >= 5 and bool(TOKEN_NUMBERS.fullmatch(cells[2])) and cells[1].strip().upper() in ("N", "V")


def _read(source: Source) -> Iterator[TableRow]:
    for line, (word, pos, numbers, *texts) in wide_rows(source, 5):
        if not (pair := TOKEN_NUMBERS.fullmatch(numbers)):
            raise error_at(source.path, line, f"expected two token numbers such as 1-4, not {numbers!r}")
        for place, (number, text) in enumerate(zip(map(int, pair.groups()), texts, strict=False), 1):
            tokens = list(re.finditer(r"\S+", text))
            start, end = tokens[number].span() if number < len(tokens) else (0, 0)
            roles = {"word": word, "pos": pos, "text": text, "offsets": f"{start}:{end}"}
            yield TableRow(source.name, line, roles, {"in_pair": place})


LAYOUT = Layout("wic", "Word-in-Context pairs", lambda source: has_rows(source, _is_row), _read, marks_targets=True)
