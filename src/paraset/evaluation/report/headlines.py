"""The README's tables. They are taken from those of docs/results.md, so that the two can be checked without a run."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from paraset.evaluation.report.markdown import compact_table, read_table


class Headline(NamedTuple):
    text: str
    block: str
    data: str
    """The first column's text, in a table that has a column `data`."""
    system: str
    columns: tuple[str, ...]


SENSES = (
    Headline("`noad` (dictionary senses), B-cubed", "natural", "`noad`", "`paraset`", ("B-cubed",)),
    Headline("SemCor-WSI, B-cubed", "natural", "`semcor-wsi`", "`paraset`", ("B-cubed",)),
    Headline("DWUG German, B-cubed / ARI", "natural", "`dwug-de`", "`paraset`", ("B-cubed", "ARI")),
)
BENCHMARKS = (
    Headline(
        "SemEval-2010 subsenses, UAVG / supervised recall", "semeval", "", "`paraset-subsenses`", ("UAVG", "2010: SR")
    ),
    Headline("SemEval-2013 subsenses, geometric mean", "semeval", "", "`paraset-subsenses`", ("geometric mean",)),
    Headline(
        "LS-SE substitutes with the preset `best`, GAP / best / oot",
        "substitution",
        "LS-SE",
        "`paraset-best`",
        ("GAP", "best", "oot"),
    ),
)


def _figures(lines: Sequence[str], headline: Headline, system: str) -> str:
    """Without their intervals, and empty if the table has no such row."""
    header, *rows = read_table(lines)
    data = ""
    for row in rows:
        label = row[0]
        if headline.data:
            data, label = row[0] or data, row[1]
        if data == headline.data and label.startswith(system):
            return " / ".join(row[header.index(column)].partition(" [")[0] for column in headline.columns)
    return ""


def _rows(blocks: Mapping[str, list[str]], headlines: Sequence[Headline], other: str) -> list[list[str]]:
    rows = ([one.text, *(_figures(blocks[one.block], one, name) for name in (one.system, other))] for one in headlines)
    return [row for row in rows if all(row)]


def headline_tables(blocks: Mapping[str, list[str]]) -> list[str]:
    """From the marked blocks of docs/results.md."""
    senses = compact_table(["senses", "Paraset", "one cluster a word"], _rows(blocks, SENSES, "one cluster"))
    header = ["benchmark", "Paraset", "the best published that we could verify"]
    return [*senses, "", *compact_table(header, _rows(blocks, BENCHMARKS, "published"))]
