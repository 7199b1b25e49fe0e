"""Reading files that a test writes."""

from pathlib import Path

from paraset.corpus.options import InputOptions
from paraset.corpus.uses import read_uses
from paraset.language.base import load_language


def write(path, content):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_bytes(content if isinstance(content, bytes) else content.encode())
    return Path(path)


def read(texts, *words, language="en", **options):
    return read_uses(texts, InputOptions(words=words, **options), load_language(language))


def marked(found):
    """Each use's text with its target in brackets."""
    return [f"{use.text[: use.start]}[{use.target}]{use.text[use.end :]}" for use in found.uses]


def reasons(found):
    """The notes other than those on layouts and on the forms found, without their places."""
    notes = (note for note in found.notes if not note.startswith("forms of "))
    return [note.partition(" (")[0] for note in notes if "(--format" not in note]
