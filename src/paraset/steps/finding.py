"""The uses in a user's texts, from reading them to choosing those that go to the model."""

from collections import Counter
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, replace
from pathlib import Path

from paraset.corpus.columns import cell_text
from paraset.corpus.grouping import Grouping
from paraset.corpus.groups import Groups, group_uses
from paraset.corpus.layouts.own_table import is_own
from paraset.corpus.options import InputOptions
from paraset.corpus.passages import count_words
from paraset.corpus.uses import Texts, read_uses
from paraset.engine import Engine
from paraset.errors import ParasetError
from paraset.instances import Instance
from paraset.outputs.frames import Origin, use_key
from paraset.steps.selection import check_count, sampled_rows


@dataclass
class Finding:
    uses: list[Instance]
    notes: list[str]
    files: list[Path]
    """Those that were read, which no output may replace."""
    origin: Origin | None = None
    groups: Groups | None = None

    def keep_frequent_words(self, fewest: int) -> None:
        """Leave out, with a note, the words that have too few uses."""
        counts = Counter(use.lexelt for use in self.uses)
        word, most = counts.most_common(1)[0]
        if most < fewest:
            place = _place(next(use for use in self.uses if use.lexelt == word))
            cause = f"{word!r} has {most} (the first in {place}), and {fewest} are needed"
            raise ParasetError(f"too few instances: {cause}")
        if rare := [use for use in self.uses if counts[use.lexelt] < fewest]:
            first = f"the first is {rare[0].lexelt!r} in {_place(rare[0])}"
            self.notes.append(f"{len(rare)} uses were left out: their word has fewer than {fewest} ({first})")
        self.uses = [use for use in self.uses if counts[use.lexelt] >= fewest]

    def group(self, by: str | Grouping | None, texts: Texts, options: InputOptions) -> None:
        if by:
            words_by_group = count_words(texts, options, Grouping.of(by).label)
            self.groups = group_uses(self.uses, by, words_by_group)
            self.notes += self.groups.notes

    def sample(self, size: int | None, seed: int, *, fewest: int = 1, kept: Sequence[int] = ()) -> None:
        """Keep `size` uses of each word in each group, and the rows in `kept`. Each word needs `fewest` in all."""
        check_count("sample", size)
        if size is None:
            return
        rows = sorted({*kept, *sampled_rows(self.uses, self.groups.labels if self.groups else [], size, seed)})
        if min(Counter(self.uses[row].lexelt for row in rows).values()) < fewest:
            raise ParasetError(f"a sample of {size} is too small: each word needs {fewest} uses")
        if len(rows) < len(self.uses):
            pools = "each word in each group" if self.groups else "each word"
            self.notes.append(f"a sample of {len(rows):,} of the {len(self.uses):,} uses was read: {size} of {pools}")
        self.uses = [self.uses[row] for row in rows]
        self.groups = self.groups.take(rows) if self.groups else None


def _place(use: Instance) -> str:
    return f"{use.source}, line {use.line}"


def _with_written_place(use: Instance) -> Instance:
    """Take a use's place from its cells `source` and `line`, as Paraset's own tables have them."""
    extra = dict(use.extra)
    source = cell_text(extra.pop("source", use.source))
    line = cell_text(extra.pop("line", use.line))
    return replace(use, source=source, line=int(line) if line.isdecimal() else use.line, extra=extra)


def find_uses(engine: Engine, texts: Texts, options: InputOptions) -> Finding:
    """Read the uses in files, strings or a DataFrame."""
    found = read_uses(texts, options, engine.language, tagger=engine.tagger, progress=engine.progress)
    notes = [*found.notes, *engine.language_notes()]
    finding = Finding(found.uses, notes, [Path(file).resolve() for file in found.files])
    if hasattr(texts, "iloc"):
        # In a DataFrame, a use's line is the number of its row.
        rows = [use.line - 1 for use in found.uses]
        if is_own(map(str, getattr(texts, "columns", ())), options.columns):
            finding.uses = list(map(_with_written_place, found.uses))
        finding.origin = Origin(copy(texts), dict(zip(map(use_key, finding.uses), rows, strict=True)))
    return finding
