"""Every option that decides how users' files are read, and which uses are taken from them."""

import inspect
import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import Any, TypedDict, TypeVar

from paraset.errors import ParasetError
from paraset.formats.files import DEFAULT_ENCODING, PathLike

COLUMN_ROLES = ("text", "id", "word", "pos", "gold", "offsets", "start", "end", "left", "hit", "right")
Words = str | Sequence[str] | None
Function = TypeVar("Function", bound=Callable[..., Any])


def _as_tuple(names: PathLike | Iterable[PathLike] | None) -> tuple[str, ...]:
    if isinstance(names, str | os.PathLike):
        return (os.fspath(names),)
    return tuple(os.fspath(name) for name in names or ())


@dataclass(frozen=True, kw_only=True)
class InputOptions:
    """How to read texts. Where a list is expected, a lone string or None is taken too.

    Args:
        words: Lemmas such as `bank`, or `bank.n` for the noun. Not needed where the files mark the target.
        pos: n, v, a or r, for the words that have none of their own.
        forms: Further forms of a single word, or of any word as `bank=banke`.
        word_forms: Further forms of each of several words, by lemma.
        format: The layout of every file, such as `text` or `vertical`. By default each file's own is recognised.
        columns: The column for a role, if its name is unusual. The roles are in `COLUMN_ROLES`.
        encoding: Of the files.
        encodings: The encoding of the files that match a pattern, as in `{"old/*.txt": "cp1252"}`.
        skip_unreadable: Leave out, with a note, a file that can't be read.
        exclude: Patterns of files and folders to leave out, such as `README*`.
        metadata: A table with a row for each file. By default, an input folder's `metadata.csv`.
        path_pattern: Takes columns from each file's path, as in `{genre}/{year}_*.txt`.
        skip_names: Leave out uses that are part of a name, as in "Doug Sharp".

    Example:
        >>> InputOptions(words="bank.n", exclude="README*", path_pattern="{year}_*").words
        ('bank.n',)
    """

    words: Sequence[str] = ()
    pos: str | None = None
    forms: Sequence[str] = ()
    word_forms: Mapping[str, Sequence[str]] = field(default_factory=dict)
    format: str | None = None
    columns: Mapping[str, str] = field(default_factory=dict)
    encoding: str = DEFAULT_ENCODING
    encodings: Mapping[str, str] = field(default_factory=dict)
    skip_unreadable: bool = False
    exclude: Sequence[str] = ()
    metadata: PathLike | None = None
    path_pattern: str | None = None
    skip_names: bool = False

    def __post_init__(self) -> None:
        for name in ("words", "forms", "exclude"):
            object.__setattr__(self, name, _as_tuple(getattr(self, name)))
        for name in ("word_forms", "columns", "encodings"):
            object.__setattr__(self, name, dict(getattr(self, name) or {}))
        self._move_forms_to_their_words()
        for role in self.columns:
            if role not in COLUMN_ROLES:
                raise ParasetError(f"unknown column role {role!r}; choose from {', '.join(COLUMN_ROLES)}")

    @classmethod
    def of(cls, word: Words, keywords: Mapping[str, Any]) -> "InputOptions":
        """From a public function's `word` and its `InputKeywords`."""
        arguments: dict[str, Any] = {"words": word, **keywords}
        return cls(**arguments)

    @property
    def written_forms(self) -> list[str]:
        """The further forms as an inventory keeps them: `form` for its only word, and else `word=form`."""
        return [*self.forms, *(f"{word}={form}" for word, forms in self.word_forms.items() for form in forms)]

    def _move_forms_to_their_words(self) -> None:
        word_forms = {lemma: _as_tuple(forms) for lemma, forms in self.word_forms.items()}
        plain = []
        for written in self.forms:
            lemma, _, form = written.partition("=")
            if lemma and form:
                word_forms[lemma] = (*word_forms.get(lemma, ()), form)
            else:
                plain.append(written)
        object.__setattr__(self, "forms", tuple(plain))
        object.__setattr__(self, "word_forms", word_forms)


class InputKeywords(TypedDict, total=False):
    """The fields of `InputOptions`, as every public function that reads texts takes them."""

    words: Words
    pos: str | None
    forms: Words
    word_forms: Mapping[str, Sequence[str]]
    format: str | None
    columns: Mapping[str, str]
    encoding: str
    encodings: Mapping[str, str]
    skip_unreadable: bool
    exclude: Words
    metadata: PathLike | None
    path_pattern: str | None
    skip_names: bool


def shows_input_options(function: Function) -> Function:
    """List each option with its default in the signature that `help` and notebooks show, for `**input_options`."""
    signature = inspect.signature(function)
    *own, _ = signature.parameters.values()
    for option in fields(InputOptions):
        default = getattr(InputOptions(), option.name)
        own.append(inspect.Parameter(option.name, inspect.Parameter.KEYWORD_ONLY, default=default))
    vars(function)["__signature__"] = signature.replace(parameters=own)
    return function
