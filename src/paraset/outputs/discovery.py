"""What `discover` returns."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from textwrap import shorten
from typing import TYPE_CHECKING, Any

from paraset.discovery.ranking import RankedWord, Ranking
from paraset.formats.files import PathLike
from paraset.formats.tsv import write_tsv
from paraset.instances import split_lexelt
from paraset.outputs.folder import check_output, replacing
from paraset.outputs.frames import as_frame
from paraset.outputs.page.ranking_page import SENSES_FOLDER, write_words_page
from paraset.outputs.page.report import write_report
from paraset.outputs.result import Result
from paraset.outputs.result_files import writers
from paraset.senses.entry import Sense

if TYPE_CHECKING:
    from pandas import DataFrame

TABLE = "words.tsv"
PAGE = "report.html"
WORDS_PRINTED = 20
DEFINITION_WIDTH = 100
DIGITS = {"change": 4, "p_value": 10, "q_value": 6, "change_low": 4, "change_high": 4}


def check_folder(folder: PathLike, inputs: Iterable[PathLike], *, grouped: bool) -> None:
    """Refuses a folder in which the results could not be saved."""
    of_senses = [f"{SENSES_FOLDER}/{name}" for name in writers(grouped=grouped, collocates=False)]
    check_output(folder, [TABLE, PAGE, *of_senses], inputs)


@dataclass(repr=False)
class Discovery(Ranking):
    """A corpus's words, ranked. Printing it gives the command's summary.

    Example:
        >>> found = paraset.discover("speeches/", by="decade")
        >>> found.words.query("q_value < 0.05")
        >>> found.senses.shares
    """

    senses: Result | None = None
    """Of the words at the top, as `induce` gives them."""
    notes: list[str] = field(default_factory=list)
    inputs: list[Path] = field(default_factory=list)
    """The files that were read, which `save` never replaces."""

    @property
    def words(self) -> "DataFrame":
        """A row for each word, as in words.tsv."""
        return as_frame(self.word_rows())

    def senses_of(self, lexelt: str) -> list[Sense]:
        """Empty for a word below the top."""
        entry = self.senses.inventory.entries.get(lexelt) if self.senses else None
        return entry.senses if entry else []

    def sense_labels(self, lexelt: str) -> list[str]:
        return [sense.label for sense in self.senses_of(lexelt)]

    def word_rows(self) -> Iterator[dict[str, Any]]:
        for word in self.ranked:
            lemma, pos = split_lexelt(word.lexelt)
            row: dict[str, Any] = {"word": lemma, "pos": pos, "uses": word.uses, "ambiguity": round(word.ambiguity, 4)}
            for name, digits in DIGITS.items() if self.by else ():
                value = getattr(word, name)
                row[name] = None if value is None else round(value, digits)
            senses = self.senses_of(word.lexelt)
            defined = (f"{number}. {one.definition}" for number, one in enumerate(senses, 1) if one.definition)
            yield row | {"senses": len(senses) or None, "definitions": " | ".join(defined)}

    def _line(self, word: RankedWord) -> str:
        line = f"{word.lexelt:<20} {word.uses:>7} {word.ambiguity:>9.2f}"
        if self.by:
            line += " " * 19 if word.change is None else f" {word.change:>10.3f} {word.q_value:>7.3f}"
        lines = [f"{line}  {' | '.join(self.sense_labels(word.lexelt))}".rstrip()]
        for number, sense in enumerate(self.senses_of(word.lexelt), 1):
            if sense.definition:
                lines.append(f"  {number}. {shorten(sense.definition, DEFINITION_WIDTH, placeholder='...')}")
        return "\n".join(lines)

    def __repr__(self) -> str:
        header = f"{'word':<20} {'uses':>7} {'ambiguity':>9}"
        if self.by:
            header += f" {self.change_name:>10} {'q':>7}"
        if self.senses:
            header += "  senses"
        lines = map(self._line, self.ranked[:WORDS_PRINTED])
        return "\n".join([self.headline(), header, *lines, *(f"Note: {note}" for note in self.notes)])

    def write(self, folder: Path) -> None:
        """Writes the files, with no care for what the folder holds."""
        write_tsv(folder / TABLE, self.word_rows())
        write_words_page(folder / PAGE, self, self.senses_of, self.notes)
        if self.senses:
            for name, write in writers(grouped=bool(self.by), collocates=False).items():
                if name != PAGE:
                    write(folder / SENSES_FOLDER / name, self.senses)
            write_report(folder / SENSES_FOLDER / PAGE, self.senses, words_page=f"../{PAGE}")

    def save(self, folder: PathLike) -> None:
        """Writes words.tsv, report.html, and the top words' senses in `senses/`.

        Args:
            folder: A file there is replaced only if Paraset wrote it, it is unedited, and this run did not read it.
        """
        with replacing(folder, self.inputs) as staged:
            self.write(staged)
