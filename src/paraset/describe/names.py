"""Whether a use is part of a proper name, as in "Ezra Pound" and "Bank of England"."""

from collections import Counter
from collections.abc import Sequence

import regex

from paraset.describe.running_text import is_title_case
from paraset.describe.sentence_of_use import ABBREVIATION, sides, tokens_around
from paraset.describe.syntax import Syntax
from paraset.instances import Instance
from paraset.language.base import Language
from paraset.language.english_search import DETERMINERS
from paraset.language.recorded import RecordedLanguage

LINKS_IN_NAMES = frozenset(("of", "for", "&", "de", "del", "di", "du"))
MOST_WORDS_A_SIDE = 4
ADJECTIVE_ENDINGS = ("e", "en", "er", "es", "em")
POLITE_PRONOUNS = regex.compile(r"Sie|Ihnen|(Ihr|Dein|Eur)e[mnrs]?")
TITLES_BEFORE_NOUNS = frozenset(("Herr", "Herrn", "Frau", "Familie"))


def has_capital_nouns(language: Language) -> bool:
    return isinstance(language, RecordedLanguage) and language.record.capital_nouns


def _is_capitalised(word: str) -> bool:
    return word[:1].isupper() and word != "I" and not word.startswith(("I'", "I’"))


def _follows_a_word(before: list[str]) -> bool:
    """Whether a capital here can't be that of a sentence or a quotation. A stop in a sentence ends `Mr.` or `J.`."""
    if before[-1:] == ["."]:
        return len(before) > 1 and bool(ABBREVIATION.fullmatch(before[-2]))
    return bool(before) and (before[-1][-1].isalpha() or before[-1] in ",;&")


def _name_goes_on(after: list[str]) -> bool:
    if after and after[0] in LINKS_IN_NAMES:
        after = after[2:] if after[1:2] == ["the"] else after[1:]
    return bool(after) and _is_capitalised(after[0])


def _is_named_noun(before: list[str], language: Language) -> bool:
    """Where every noun has a capital, a title or an adjective with one shows a name: "die Deutsche Bank"."""
    if not _follows_a_word(before):
        return False
    previous = before[-1]
    if previous == "." or previous in TITLES_BEFORE_NOUNS:
        return True
    lemma = language.lemma(previous.lower(), "")
    is_adjective = lemma.islower() and previous.endswith(ADJECTIVE_ENDINGS) and not POLITE_PRONOUNS.fullmatch(previous)
    return previous.istitle() and _follows_a_word(before[:-1]) and is_adjective


def _is_name(use: Instance, syntax: Syntax | None, language: Language) -> bool:
    # A verb with a capital is in a headline or a title, and has its usual meaning there.
    if not use.target[:1].isupper() or use.target.isupper() or use.pos == "v":
        return False
    left, right = sides(use)
    if is_title_case(left + use.target + right):
        return False
    before, after = tokens_around(use)
    if has_capital_nouns(language):
        return _is_named_noun(before, language)
    if _follows_a_word(before):
        if _name_goes_on(after):
            return True
        # "The Board agreed" has the common noun, with a capital of respect.
        if before[-1].lower() in DETERMINERS:
            return False
        # A sentence that a headline has run into: "Profits drop Wheat exporters say".
        return not (syntax and syntax.is_modifier and before[-1].islower())
    if syntax is None:
        return bool(after) and _is_capitalised(after[0])
    return syntax.tag.startswith("NN") and _name_goes_on(after) and (syntax.tag == "NNP" or after[0].istitle())


def _is_bare_subject(syntax: Syntax) -> bool:
    return syntax.is_bare and syntax.relation in ("nsubj", "poss") and syntax.tag in ("NN", "NNP")


def find_names(
    uses: Sequence[Instance], tags: Sequence[str], parses: Sequence[Syntax | None], language: Language
) -> list[bool]:
    """For each use of one word, whether it is in a name.

    A capital that shows nothing by itself counts if the word is a name elsewhere, the tagger agrees, and the word in
    small letters never stands so: "Pound wrote it" and "the Sharp spokesman", but not "Light travels fast".
    """
    names = [_is_name(use, syntax, language) for use, syntax in zip(uses, parses, strict=True)]
    known = {use.target for use, is_name in zip(uses, names, strict=True) if is_name}
    small = [
        (tag, syntax) for use, tag, syntax in zip(uses, tags, parses, strict=True) if syntax and use.target.islower()
    ]
    is_no_noun = bool(small) and all(tag != "n" for tag, _ in small)
    needs_determiner = not any(_is_bare_subject(syntax) for _, syntax in small)
    for row, (use, syntax) in enumerate(zip(uses, parses, strict=True)):
        if syntax and use.target in known and syntax.tag == "NNP":
            left, right = sides(use)
            stands_as_name = is_no_noun or (needs_determiner and _is_bare_subject(syntax))
            names[row] |= stands_as_name and not is_title_case(left + use.target + right)
    return names


def _capitalised_run(words: Sequence[str]) -> list[str]:
    """The first words, up to the last capital that only capitals and links such as "of the" lead to."""
    length = 0
    for place, word in enumerate(words[:MOST_WORDS_A_SIDE], 1):
        if word in LINKS_IN_NAMES or word == "the":
            continue
        if not _is_capitalised(word) or word.lower() in DETERMINERS:
            break
        between = words[length : place - 1]
        if between and LINKS_IN_NAMES.isdisjoint(between):
            break
        length = place
    return list(words[:length])


def commonest_names(uses: Sequence[Instance]) -> list[str]:
    """The names that the uses are in, such as "Soviet Union", the commonest first."""
    names: Counter[str] = Counter()
    for use in uses:
        before, after = tokens_around(use)
        name = " ".join([*_capitalised_run(before[::-1])[::-1], use.target, *_capitalised_run(after)])
        names[name] += 1
    return [name for name, _ in names.most_common()]
