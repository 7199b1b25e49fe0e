"""`report.html`: the draft entries, a concordancer, and the place to correct the senses."""

import shlex
from pathlib import Path

from paraset.formats.files import PathLike
from paraset.language.records import UNKNOWN
from paraset.outputs.draft import draft_entries
from paraset.outputs.labelled import LabelledUses
from paraset.outputs.page.findings_data import findings_data
from paraset.outputs.page.render import ASSETS, render_page
from paraset.outputs.page.word_data import word_data
from paraset.outputs.tables import assignment_rows
from paraset.senses.inventory import Inventory
from paraset.settings import DEFAULT_PRESET, PRESETS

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


def _learn_command(inventory: Inventory) -> str:
    command = ["paraset", "learn", "corrections.tsv", "--out", "corrected"]
    if list(inventory.models) != list(PRESETS[DEFAULT_PRESET]):
        for model in inventory.models:
            command += ["--model", model]
    if inventory.language != UNKNOWN:
        command += ["--language", inventory.language]
    return shlex.join(command)


def write_report(path: PathLike, result: LabelledUses, *, words_page: str = "") -> None:
    """Writes the page of a result. Each word's data is a block of its own, which the script reads on demand.

    `words_page` is the address of the list that the words are from, if there is one.
    """
    limit = _uses_a_word([len(rows) for rows in result.by_word.values()])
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
        learn_command=_learn_command(result.inventory),
    )
