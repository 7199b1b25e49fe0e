"""The uses in a user's texts, from reading them to choosing those that go to the model."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np

from paraset.corpus.columns import cell_text
from paraset.corpus.grouping import Grouping
from paraset.corpus.groups import Groups, group_uses
from paraset.corpus.layouts.own_table import is_own
from paraset.corpus.options import InputOptions
from paraset.corpus.passages import count_words
from paraset.corpus.uses import Texts, read_uses
from paraset.errors import ParasetError, check_count
from paraset.instances import Instance
from paraset.language.base import Language, language_notes
from paraset.sampling import sample_uses

UseKey = tuple[str, str, int, str, int]


def use_key(use: Instance) -> UseKey:
    return use.id, use.source, use.line, use.word, use.start


@dataclass
class Origin:
    """The DataFrame or Series that uses were read from, and the row of each."""

    table: Any
    positions: dict[UseKey, int]


@dataclass
class Finding:
    """Uses, with all that a result tells of where they came from."""

    uses: list[Instance]
    notes: list[str] = field(default_factory=list)
    files: list[Path] = field(default_factory=list)
    """Those that were read, which no output may replace."""
    forms: list[str] = field(default_factory=list)
    """The user's further forms of the words, as `InputOptions.written_forms`."""
    origin: Origin | None = None
    groups: Groups | None = None
    totals: dict[str, int] = field(default_factory=dict)
    """The uses of each word before the sample, if one was drawn."""
    sample_weights: list[float] = field(default_factory=list)
    """The `weights`, if a sample was drawn."""
    running_words: int | None = None
    """Of all the texts, after `group`. None for concordances and tables of uses."""

    @property
    def weights(self) -> np.ndarray:
        """How many of the corpus's uses each use stands for. A word's weights add up to all its uses."""
        return np.array(self.sample_weights) if self.sample_weights else np.ones(len(self.uses))

    def _keep(self, rows: Sequence[int]) -> None:
        if self.sample_weights:
            self.sample_weights = [self.sample_weights[row] for row in rows]
        self.uses = [self.uses[row] for row in rows]
        self.groups = self.groups.take(rows) if self.groups else None

    def group(self, by: str | Grouping | None, texts: Texts | None, options: InputOptions) -> None:
        """Put the uses into groups, if `by` is given, and count the running words of the `texts` that they are from."""
        group_of = Grouping.of(by).label if by else lambda columns, source: ""
        words_by_group = {} if texts is None else count_words(texts, options, group_of)
        self.running_words = sum(words_by_group.values()) or None
        if by:
            self.groups = group_uses(self.uses, by, words_by_group)
            self.notes += self.groups.notes

    def sample(self, size: int | None, seed: int, *, always: Sequence[int] = ()) -> None:
        """Keep `size` uses of each word in each group, and the rows in `always`."""
        check_count("sample", size)
        if size is None:
            return
        labels = self.groups.labels if self.groups else [""] * len(self.uses)
        drawn = set(sample_uses(self.uses, size, seed, labels).tolist())
        rows = sorted({*always, *drawn})
        if len(rows) < len(self.uses):
            pools = "each word in each group" if self.groups else "each word"
            self.notes.append(f"a sample of {len(rows):,} of the {len(self.uses):,} uses was drawn: {size} of {pools}")
        self.totals = Counter(use.lexelt for use in self.uses)
        strata = [(use.lexelt, label) for use, label in zip(self.uses, labels, strict=True)]
        self.sample_weights = _weights(strata, drawn, set(always))
        self._keep(rows)

    def drop_rare_words(self, fewest: int) -> None:
        """Leave out, with a note, the words of which the texts have fewer than `fewest` uses."""
        counts = Counter(use.lexelt for use in self.uses)
        totals = Counter(self.totals or counts)
        if short := [word for word in counts if counts[word] < fewest <= totals[word]]:
            raise ParasetError(f"a sample of {counts[short[0]]} is too small: each word needs {fewest} uses")
        rare = [use for use in self.uses if totals[use.lexelt] < fewest]
        if not rare:
            return
        if len(rare) == len(self.uses):
            first = max(rare, key=lambda use: totals[use.lexelt])
            cause = f"{first.lexelt!r} has {totals[first.lexelt]} (the first in {_place(first)})"
            raise ParasetError(f"too few instances: {cause}, and {fewest} are needed")
        count = sum(total for total in totals.values() if total < fewest)
        example = f"the first is {rare[0].lexelt!r} in {_place(rare[0])}"
        self.notes.append(f"{count} uses were left out: their word has fewer than {fewest} ({example})")
        self._keep([row for row, use in enumerate(self.uses) if totals[use.lexelt] >= fewest])

    def keep_words(self, has_entry: Callable[[Instance], bool], dictionary: str) -> None:
        """Leave out the words that a dictionary lacks, which its own notes list."""
        kept = {use.lexelt for use in {use.lexelt: use for use in self.uses}.values() if has_entry(use)}
        if not kept:
            raise ParasetError(f"{dictionary} has no entry for {self.uses[0].lexelt!r}, nor for any other word here")
        self._keep([row for row, use in enumerate(self.uses) if use.lexelt in kept])

    def extend(self, further: "Finding") -> None:
        """Add the uses of further texts to those of a table, less those that the table has already.

        It comes before `group` and `sample`.
        """
        places = {(use.lexelt, use.text, use.start) for use in self.uses}
        ids = {(use.lexelt, use.id) for use in self.uses}
        new = [use for use in further.uses if (use.lexelt, use.text, use.start) not in places]
        for use in new:
            while (use.lexelt, use.id) in ids:
                use.id += "+"
            ids.add((use.lexelt, use.id))
        self.uses += new
        self.files += further.files
        self.origin = None
        self.notes += [note for note in further.notes if note not in self.notes]
        if len(new) < len(further.uses):
            self.notes.append(f"{len(further.uses) - len(new)} further uses are in the table already, and count once")


def _weights(strata: Sequence[tuple[str, str]], drawn: set[int], always: set[int]) -> list[float]:
    """A row that is `always` kept stands for itself, and the other drawn rows share the rest of their stratum."""
    rows_of = defaultdict(set)
    for row, stratum in enumerate(strata):
        rows_of[stratum].add(row)
    weights = np.ones(len(strata))
    for rows in rows_of.values():
        # Labels that all lie in the draw were given to this same sample, which is still a fair one.
        rest = rows if rows & always <= drawn else rows - always
        if standing_in := rest & drawn:
            weights[list(standing_in)] = len(rest) / len(standing_in)
        else:
            weights[list(rows & always)] = len(rows) / len(rows & always)
    return list(weights.tolist())


def _place(use: Instance) -> str:
    return f"{use.source}, line {use.line}"


def _with_written_place(use: Instance) -> Instance:
    """Take a use's place from its cells `source` and `line`, as Paraset's own tables have them."""
    extra = dict(use.extra)
    source = cell_text(extra.pop("source", use.source))
    line = cell_text(extra.pop("line", use.line))
    return replace(use, source=source, line=int(line) if line.isdecimal() else use.line, extra=extra)


def find_uses(texts: Texts, options: InputOptions, language: Language, cache: Path, progress: bool = False) -> Finding:
    """Read the uses in files, strings or a DataFrame. If a tagger is needed, it comes from `cache`."""
    found = read_uses(texts, options, language, cache=cache, progress=progress)
    files = [Path(file).resolve() for file in found.files]
    finding = Finding(found.uses, [*found.notes, *language_notes(language)], files, options.written_forms)
    if hasattr(texts, "iloc"):
        # In a DataFrame, a use's line is the number of its row.
        rows = [use.line - 1 for use in found.uses]
        if is_own(map(str, getattr(texts, "columns", ())), options.columns):
            finding.uses = list(map(_with_written_place, found.uses))
        finding.origin = Origin(copy(texts), dict(zip(map(use_key, finding.uses), rows, strict=True)))
    return finding
