"""SemEval sense keys: `lexelt instance label[/weight]...`."""

import math
import re
from pathlib import Path

from paraset.errors import error_at
from paraset.formats.files import PathLike, read_lines, write_lines
from paraset.formats.known_ids import KnownIds
from paraset.instances import Key, Labels


def _labels(path: PathLike, line: int, cells: list[str]) -> Labels:
    labels: Labels = {}
    for cell in cells:
        name, slash, number = cell.partition("/")
        try:
            labels[name] = float(number) if slash else 1.0
        except ValueError:
            labels[name] = math.nan
        if not 0 <= labels[name] < math.inf:
            raise error_at(path, line, f"the weight in {cell!r} is not a number of 0 or more")
    # As in SemEval-2013: weights count only where every label has one.
    return labels if all("/" in cell for cell in cells) else dict.fromkeys(labels, 1.0)


def read_key(path: PathLike, *, known: Key | None = None, may_be_empty: bool = False) -> Key:
    """An instance with no label is left out. With `known`, any other id is an error."""
    key: Key = {}
    ids = KnownIds(id for labels in (known or {}).values() for id in labels)
    seen: dict[tuple[str, str], int] = {}
    for number, line in read_lines(path):
        if not (cells := line.partition("!!")[0].split()):
            continue
        if len(cells) < 2:
            raise error_at(path, number, "expected `word.pos instance-id label`, separated by spaces")
        lexelt, id = cells[:2]
        if (first := seen.setdefault((lexelt, id), number)) != number:
            raise error_at(path, number, f"id {id!r} is repeated; it is first on line {first}")
        if known is not None and not (lexelt in known and id in ids):
            raise error_at(path, number, f"unknown id {id!r} of {lexelt!r}: the gold key does not have it")
        if cells[2:]:
            key.setdefault(lexelt, {})[id] = _labels(path, number, cells[2:])
    if not key and not may_be_empty:
        raise error_at(path, None, "the key has no labelled instance")
    return key


def key_token(text: str) -> str:
    """Users' ids and labels, with the characters that mean something in a key percent-encoded."""
    return re.sub(r"[\s/]|!(?=!)", lambda match: "".join(f"%{byte:02X}" for byte in match[0].encode()), text)


def _cells(labels: Labels) -> str:
    if set(labels.values()) == {1}:
        return " ".join(labels)
    return " ".join(f"{label}/{weight:.4g}" for label, weight in labels.items())


def write_key(path: PathLike, key: Key) -> None:
    write_lines(path, (f"{lexelt} {id} {_cells(labels)}" for lexelt in key for id, labels in key[lexelt].items()))


def read_splits(folder: PathLike, gold: Key) -> list[tuple[Key, Key]]:
    """The (mapping, test) keys in a folder of `mapping*.key` and `test*.key`, or in its `all` folder."""
    folder = Path(folder, "all") if Path(folder, "all").is_dir() else Path(folder)
    mappings = sorted(folder.glob("mapping*.key"))
    if not mappings:
        raise error_at(folder, None, "no mapping*.key files here; name a folder such as sup_eval/80_20")
    return [
        (read_key(path, known=gold), read_key(path.with_name(path.name.replace("mapping", "test", 1)), known=gold))
        for path in mappings
    ]
