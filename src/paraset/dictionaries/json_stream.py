"""The parts of a JSON document that is too large to hold."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

import ijson

from paraset.dictionaries.dictionary_file import DictionaryFile
from paraset.errors import error_at
from paraset.formats.files import read_chunks


def json_values(file: DictionaryFile, paths: Sequence[str]) -> Iterator[tuple[int, str, Any]]:
    """The line on which it ends, the path and the value of whatever is at one of ijson's paths, as `entries.item`."""
    found = {path: ijson.sendable_list() for path in paths}
    parsers = [ijson.items_coro(found[path], path, use_float=True, multiple_values=True) for path in paths]
    line = 1

    def take(path: str) -> Iterator[tuple[int, str, Any]]:
        yield from ((line, path, value) for value in found[path])
        found[path].clear()

    try:
        for chunk in map(str.encode, read_chunks(file.name, file.encoding)):
            # The first parser goes line by line, so that entries and faults have a place.
            for text in chunk.splitlines(keepends=True):
                parsers[0].send(text)
                if found[paths[0]]:
                    yield from take(paths[0])
                line += text.endswith(b"\n")
            for path, parser in zip(paths[1:], parsers[1:], strict=True):
                parser.send(chunk)
                yield from take(path)
        parsers[0].close()
    except (ijson.JSONError, UnicodeError) as error:
        cause = error.args[0].decode(errors="replace") if isinstance(error.args[0], bytes) else str(error)
        raise error_at(file.name, line, f"not valid JSON ({cause.splitlines()[0].rstrip('.')})") from None
    finally:
        for parser in parsers:
            with suppress(ijson.JSONError):
                parser.close()
