"""A folder of results while it is edited: its page, the saved edits, and learning from them in place."""

import re
import tempfile
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from threading import Lock
from typing import Any

from pydantic import TypeAdapter, ValidationError

from paraset.core import Paraset
from paraset.corpus.options import InputOptions
from paraset.editing.saved_edits import WordEdits, read_edits, write_durably, write_edits
from paraset.editing.unlisted_uses import with_unlisted
from paraset.errors import ParasetError, error_at
from paraset.outputs.folder import check_output
from paraset.outputs.page.next_round import NextRound, changed_settings
from paraset.outputs.result import Result
from paraset.outputs.result_files import writers
from paraset.outputs.use_table import use_row, write_use_table
from paraset.senses.inventory import FILE_NAME, Inventory

PAGE, ASSIGNMENTS = "report.html", "assignments.tsv"
# It is there only while the results are being replaced, so that a kill in between can be made good.
UNFINISHED = ".paraset-learning.tsv"
NEXT_ROUND = re.compile(r'<script id="next-round" type="application/json">([^<]*)</script>')


class Outdated(Exception):
    """A tab's request builds on edits, or on a page, that were replaced since."""


def next_round_of(folder: Path) -> NextRound:
    """Refuses a folder that can't be edited."""
    if missing := [name for name in (PAGE, ASSIGNMENTS, FILE_NAME) if not (folder / name).is_file()]:
        raise error_at(folder, None, f"it has no {missing[0]}; name a folder from `induce`, `learn`, `check` or `tag`")
    block = NEXT_ROUND.search((folder / PAGE).read_text(encoding="utf-8", errors="replace"))
    with suppress(ValidationError):
        return TypeAdapter(NextRound).validate_json(block[1] if block else "")
    remedy = f"run `paraset learn` on its {ASSIGNMENTS} or on the page's download, and edit the new folder"
    raise error_at(folder / PAGE, None, f"this page is from another release; {remedy}")


class EditedFolder:
    """Its methods may be called from several threads. `core_options` are those of `Paraset`."""

    def __init__(self, path: Path, **core_options: Any) -> None:
        self.path = path
        self._core_options = core_options
        self._edits_lock = Lock()
        self._models_lock = Lock()
        self._check_replaceable(next_round_of(path))
        self._words = read_edits(path)
        self._core()

    def _check_replaceable(self, options: NextRound) -> None:
        names = writers(grouped=bool(options.by), collocates=options.collocates != "none", export=options.export)
        check_output(self.path, names, remedy="move it out of the folder, or give it to `paraset learn`")

    def _core(self) -> Paraset:
        """Loaded models are shared between cores."""
        inventory = Inventory.load(self.path)
        options = dict(self._core_options)
        options["model"] = options.get("model") or inventory.models_as_made()
        options["language"] = options.get("language") or inventory.language_code()
        return Paraset(settings=changed_settings(inventory), **options)

    def _page_id(self) -> str:
        status = (self.path / PAGE).stat()
        return f"{status.st_ino}-{status.st_mtime_ns}"

    def _state(self) -> dict[str, Any]:
        return {"page": self._page_id(), "words": {name: one.model_dump() for name, one in self._words.items()}}

    def state(self) -> dict[str, Any]:
        with self._edits_lock:
            return self._state()

    def page(self) -> tuple[str, dict[str, Any]]:
        """Its HTML, and the state that goes with that."""
        with self._edits_lock:
            return (self.path / PAGE).read_text(encoding="utf-8"), self._state()

    def stray_words(self) -> int:
        """How many words have saved edits of results that another run has since replaced. They are kept."""
        page, _ = self.page()
        return sum(bool(one.edits) and name not in page for name, one in self._words.items())

    def save(self, page: str, fingerprint: str, word: WordEdits) -> None:
        """The edits are on the disk when this returns."""
        with self._edits_lock:
            saved = self._words.get(fingerprint)
            if page != self._page_id() or word.revision != (saved.revision if saved else 0):
                raise Outdated
            words = self._words | {fingerprint: word.model_copy(update={"revision": word.revision + 1})}
            write_edits(self.path, words)
            self._words = words

    def _learned(self, table: Path, options: NextRound) -> Result:
        with self._models_lock:
            return self._core().learn(table, by=options.by, collocates=options.collocates)

    def _replace_results(self, table: Path) -> None:
        options = next_round_of(self.path)
        self._check_replaceable(options)
        result = self._learned(table, options)
        result.notes = [note.replace(str(table), "the page's table") for note in result.notes]
        learned_from = table.read_bytes()
        write_durably(self.path / UNFINISHED, learned_from)
        try:
            result.save(self.path, export=options.export)
        except Exception:
            # The editing goes on, and this table must not replace what follows.
            (self.path / UNFINISHED).unlink()
            raise
        self._words = {name: one for name, one in self._words.items() if name.encode() not in learned_from}
        write_edits(self.path, self._words)
        (self.path / UNFINISHED).unlink()

    def learn(self, page: str, revisions: Mapping[str, int], table_text: str) -> None:
        """Replaces the results with those of the page's table, which must hold all the saved edits."""
        with self._edits_lock, tempfile.TemporaryDirectory() as scratch:
            if page != self._page_id() or revisions != {name: one.revision for name, one in self._words.items()}:
                raise Outdated
            table = Path(scratch, "corrections.tsv")
            table.write_text(table_text, encoding="utf-8", errors="replace", newline="")
            if not next_round_of(self.path).lists_all_uses:
                with self._models_lock:
                    tables = (table, self.path / ASSIGNMENTS)
                    listed, assigned = (self._core().find_uses(one, InputOptions()).uses for one in tables)
                write_use_table(table, map(use_row, with_unlisted(listed, assigned)))
            self._replace_results(table)

    def finish_learning(self) -> bool:
        """Does again what a kill cut short, and says whether there was any such."""
        if not (self.path / UNFINISHED).is_file():
            return False
        with self._edits_lock, tempfile.TemporaryDirectory() as scratch:
            table = Path(scratch, "corrections.tsv")
            table.write_bytes((self.path / UNFINISHED).read_bytes())
            self._replace_results(table)
        return True

    def warm_up(self) -> None:
        """Loads all that learning needs. A fault is left for the real run, which shows it on the page."""
        with suppress(ParasetError, OSError):
            self._learned(self.path / ASSIGNMENTS, next_round_of(self.path))
