"""How headwords are compared, and which of them are wanted."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable

from paraset.instances import split_lexelt

SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹"
# Syllable breaks, and stress marks. NFC has joined the accents of Latin and Greek letters before this is applied.
PRINTERS_MARKS = re.compile("[·‧|ˈˌ\u00ad]|(?<=[\u0400-\u04ff])[\u0300\u0301]")


def spelling(word: str) -> str:
    """A headword as running text would have it."""
    if not word.isascii() or "|" in word:
        word = PRINTERS_MARKS.sub("", unicodedata.normalize("NFC", word)).rstrip(SUPERSCRIPTS).replace("’", "'")
    return " ".join(word.replace("_", " ").split())


def headword_key(word: str) -> str:
    # `casefold` would make one word of Maße and Masse.
    return spelling(word).lower()


def split_homograph(headword: str) -> tuple[str, str]:
    """`bank²` as word and number."""
    word = headword.rstrip(SUPERSCRIPTS) or headword
    return unicodedata.normalize("NFC", word), unicodedata.normalize("NFKC", headword[len(word) :])


def is_phrase(form: str) -> bool:
    return len(form.split()) > 1


Choice = Collection[str] | Callable[[str], bool] | None
"""Some headwords, a test of a headword's spelling, or None for all."""


class Wanted:
    """The headwords to keep, whatever their case. With a test, the file is read as for all, and fewer are kept."""

    def __init__(self, words: Choice) -> None:
        self._test = words if callable(words) else None
        words = None if callable(words) else words
        self.is_all = words is None
        self.words = [split_lexelt(word) for word in ([words] if isinstance(words, str) else words or ())]
        self.keys = {headword_key(word) for word, _ in self.words}

    def __contains__(self, headword: str) -> bool:
        if self._test:
            return self._test(spelling(headword))
        return self.is_all or headword_key(headword) in self.keys

    def has_any(self, spellings: Iterable[str]) -> bool:
        """Whether an entry is to be read. One without a headword is, so that it gets its note."""
        written = list(filter(None, spellings))
        return not written or any(word in self for word in written)

    def choose(self, spellings: Iterable[str]) -> str:
        """Of an entry's spellings, the first that is wanted, or else the first."""
        written = list(filter(None, spellings))
        return next((word for word in written if word in self), written[0] if written else "")
