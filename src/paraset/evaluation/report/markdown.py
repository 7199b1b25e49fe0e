"""Markdown tables."""

from collections.abc import Iterable, Sequence

from tabulate import tabulate


def number(value: object, digits: int = 3) -> str:
    """As the papers print: shares without their leading zero, and nothing for a missing figure."""
    if value is None or value == "":
        return ""
    text = f"{float(str(value)):.{digits}f}"
    return text.replace("0.", ".", 1) if digits == 3 and text.lstrip("-+").startswith("0.") else text


def table(header: Sequence[str], rows: Iterable[Sequence[object]], note: str = "") -> list[str]:
    """Lines, ending with the note."""
    lines = tabulate(list(rows), header, "github", disable_numparse=True).splitlines()
    return [*lines, "", note] if note else lines


def compact_table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> list[str]:
    """Without padding, so that a changed figure changes one line."""
    return [f"| {' | '.join(cells)} |" for cells in (header, ["---"] * len(header), *rows)]


def read_table(lines: Iterable[str]) -> list[list[str]]:
    """The header and the rows of the one table among the lines."""
    header, _, *rows = ([cell.strip() for cell in line[1:-1].split("|")] for line in lines if line.startswith("|"))
    return [header, *rows]
