"""Whether a hit that a file marks may be a form of a word, though the lemmatiser does not know it as one."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from statistics import mode
from unicodedata import combining, normalize

from paraset.corpus.contents import Word
from paraset.corpus.search import Search
from paraset.corpus.source import mostly
from paraset.corpus.tokens import folded, spelling
from paraset.language.english import English
from paraset.language.english_search import is_word

OLD_LETTERS = str.maketrans("vjy", "uii")
LONGEST_AFFIX = 3
LONGEST_HIT = 60
# The share of letters in common. A form that no dictionary has needs fewer than one that may be another word.
UNLISTED_LIKENESS = 0.55
LISTED_LIKENESS = 0.8
SLIGHT_LIKENESS = 0.01


def _bare(text: str) -> str:
    """Without the differences that old spellings commonly make."""
    return "".join(letter for letter in normalize("NFD", folded(text)) if not combining(letter)).translate(OLD_LETTERS)


def _shared_letters(first: str, second: str) -> float:
    return SequenceMatcher(None, _bare(first), _bare(second)).ratio()


def usual_form(hits: Sequence[str]) -> str:
    """The commonest hit, if most others are like it. A concordance of many words has none."""
    commonest = mode(hit.strip()[:LONGEST_HIT] for hit in hits)
    are_alike = (_shared_letters(hit.strip()[:LONGEST_HIT], commonest) >= UNLISTED_LIKENESS for hit in hits)
    return commonest if mostly(are_alike, 0.8) else ""


def likeness(form: str, word: Word, search: Search, usual: str | None = None) -> float:
    """From 0, for a form that is taken for another word, to 1. `usual` is the file's `usual_form`, if that is known."""
    is_english = isinstance(search.language, English)
    is_listed = is_word(folded(form)) if is_english else search.language.can_be(spelling(form), "")
    if is_english and is_listed:
        # English has so few forms that its lexicon can be believed: `sealant` is none of `seal`.
        return 0
    bare, lemma = _bare(form), _bare(word[0])
    shared = _shared_letters(form[:LONGEST_HIT], word[0])
    if len(bare) >= len(lemma) and bare.startswith(lemma[: max(3, len(lemma) - 2)]):
        return shared
    if usual and (search.is_form(usual, word) or likeness(usual, word, search)):
        # The query was for this word, so only a dictionary can speak against a hit.
        return max(shared, SLIGHT_LIKENESS) if shared >= UNLISTED_LIKENESS or not is_listed else 0
    if usual is not None:
        return 0
    has_prefix = len(lemma) > 2 and 0 <= bare.find(lemma) <= LONGEST_AFFIX and not is_english
    is_close = abs(len(bare) - len(lemma)) <= LONGEST_AFFIX
    return shared if has_prefix or (is_close and shared >= (LISTED_LIKENESS if is_listed else UNLISTED_LIKENESS)) else 0
