"""`report.html`: the draft entries, a concordancer, and the place to correct the senses."""

from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path

from paraset.formats.files import PathLike
from paraset.outputs.draft import draft_entries
from paraset.outputs.labelled import LabelledUses
from paraset.outputs.page.findings_data import findings_data
from paraset.outputs.page.next_round import NextRound, learn_command
from paraset.outputs.page.render import ASSETS, render_page
from paraset.outputs.page.word_data import word_data
from paraset.outputs.tables import assignment_rows
from paraset.senses.entry_cell import CorpusSize, entry_record

MOST_USES_A_WORD = 10_000
MOST_USES_A_PAGE = 100_000
LIMIT_STEP = 100
STYLES = ("base.css", "report.css", "findings.css")


def _uses_a_word(sizes: list[int]) -> int:
    """The most uses that a word may list, so that the page as a whole stays within its limit."""
    limit = MOST_USES_A_WORD
    while limit > LIMIT_STEP and sum(min(size, limit) for size in sizes) > MOST_USES_A_PAGE:
        limit -= LIMIT_STEP
    return limit


def write_report(path: PathLike, result: LabelledUses, *, words_page: str = "", export: Iterable[str] = ()) -> None:
    """Writes the page of a result. Each word's data is a block of its own, which the script reads on demand.

    `words_page` is the address of the list that the words are from, if there is one. `export` names the exports
    beside the page, which the next round writes too.
    """
    sizes = [len(rows) for rows in result.by_word.values()]
    limit = _uses_a_word(sizes)
    grouping = result.grouped.grouping if result.grouped else None
    next_round = NextRound(grouping, list(export), result.collocate_method, max(sizes, default=0) <= limit)
    corpus = CorpusSize(result.running_words, grouping, result.grouped.tokens if result.grouped else {})
    table_rows = list(assignment_rows(result))
    render_page(
        path,
        ASSETS / "report.html",
        styles=[ASSETS / name for name in STYLES],
        main_module=ASSETS / "main.js",
        modules=ASSETS.glob("*.js"),
        names=list(result.by_word),
        words=(word_data(result, entry, table_rows, limit) for entry in draft_entries(result)),
        findings=findings_data(result),
        notes=result.notes,
        words_page=words_page,
        models=[Path(model).name for model in result.inventory.models],
        learn_command=learn_command(result.inventory, next_round),
        unused=[
            [word, entry_record(result.inventory.entries[word])] for word in result.words if not result.rows_of(word)
        ],
        next_round=asdict(next_round),
        source={"dictionary": result.inventory.dictionary, "corpus": asdict(corpus)},
    )
