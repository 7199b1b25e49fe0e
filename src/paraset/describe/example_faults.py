"""How poorly a sentence would serve in a dictionary, by the criteria of GDEX (Kilgarriff and others 2008).

Penalties are on a scale where the least typical use of a sense loses 1 against the most typical.
"""

import regex

from paraset.describe.names import has_capital_nouns
from paraset.describe.sentence_of_use import COUNTED_WORD, WORD
from paraset.language.base import Language
from paraset.language.english import lemmas_of
from paraset.language.english_search import is_word

FEWEST_WORDS = 7
EASY_WORDS = 15
LONG_WORDS = 20
PER_MISSING_WORD = 0.4
PER_WORD_PAST_EASY = 0.08
PER_WORD_PAST_LONG = 0.2
PER_ODD_SIGN = 0.6
PER_COMMA = 0.2
PER_NAME = 0.35
PER_RARE_WORD = 0.4
PER_LONG_WORD = 0.15
LETTERS_OF_A_LONG_WORD = 11
REPORTED = 0.6
PER_POINTING_WORD = 0.6
QUESTION = 0.3
TARGET_IN_NAME = 2.0
TARGET_IN_COMPOUND = 0.6
OPEN_QUOTATION = 1.5
LEANS_ON_CONTEXT = 1.2
NO_VERB = 1.5
OFFENSIVE = 3.0

ODD_SIGN = regex.compile(r"""[\[\](){}<>|*_#@=/\\;:&—–…]|["“„«][^"“”»]*["“”»]|\s-\s|--|\.\.+|\d[\d,.]*|\p{Lu}{3,}""")
QUOTATION_MARK = regex.compile(r"""["“”„«»]|``|''""")
# Each of these ties an English sentence to the one before.
CONNECTIVE_OPENING = regex.compile(
    r"\W*(and|but|or|nor|so|yet|then|thus|hence|also|however|therefore|moreover|furthermore|instead|still|besides"
    r"|nevertheless|otherwise|meanwhile|finally|again|even so|similarly|likewise|consequently|accordingly|indeed"
    r"|(first|second|third|fourth|fifth)(ly)?,|for (example|instance)|in (addition|fact|other words)|as a result"
    r"|this|that|these|those|such|both|another|others?|here|which|because|not)(?![\w-])",
    regex.I,
)
POINTING_WORD = regex.compile(
    r"\b(this|these|those|such|it|them|also|too|however|therefore|thus|latter|former|other|same|either|instead|here)\b",
    regex.I,
)
OFFENSIVE_WORD = regex.compile(
    r"\b(fuck\w*|shit\w*|cunts?|bitch(es)?|bastards?|whores?|sluts?"
    r"|nigg\w+|negro(es)?|faggots?|japs?|rap(e[ds]?|ists?))\b",
    regex.I,
)
SPEECH_TAG = regex.compile(r""",["”]? [^,]*\b(said|says|added)\b""")
AUXILIARY = regex.compile(r"\b(can|cannot|could|may|might|must|shall|should|will|would)\b|['’](t|s|re|ll|ve|d|m)\b")


def length_penalty(sentence: str) -> float:
    """A part of `penalty`, and so the least that it can be."""
    words = len(COUNTED_WORD.findall(sentence))
    return (
        PER_MISSING_WORD * max(0, FEWEST_WORDS - words)
        + PER_WORD_PAST_EASY * max(0, words - EASY_WORDS)
        + PER_WORD_PAST_LONG * max(0, words - LONG_WORDS)
    )


def _punctuation_penalty(sentence: str) -> float:
    return (
        PER_ODD_SIGN * len(ODD_SIGN.findall(sentence))
        + PER_COMMA * sentence.count(",")
        + OPEN_QUOTATION * (len(QUOTATION_MARK.findall(sentence)) % 2)
        + QUESTION * ("?" in sentence)
    )


def _name_penalty(left: str, target: str, right: str) -> float:
    others = WORD.findall(f"{left} {right}")[bool(WORD.search(left)) :]
    names = sum(word[0].isupper() and not regex.match(r"I\b", word) for word in others)
    opens_name = right[:2].strip().isupper()
    is_in_name = target[:1].isupper() and (opens_name or bool(WORD.search(left)))
    return PER_NAME * names + TARGET_IN_NAME * is_in_name


def _english_penalty(left: str, target: str, right: str) -> float:
    sentence = left + target + right
    words = regex.findall(r"(?<![\w'’])\p{L}+(?![\w'’])", sentence)
    rare = sum(word.islower() and word != target and not is_word(word) for word in words)
    has_verb = AUXILIARY.search(sentence) or any(lemmas_of(word.lower(), "v") for word in words)
    context = f"{left} {right}"
    return (
        PER_RARE_WORD * rare
        + PER_LONG_WORD * sum(len(word) >= LETTERS_OF_A_LONG_WORD for word in words)
        + REPORTED * bool(SPEECH_TAG.search(sentence))
        + PER_POINTING_WORD * len(POINTING_WORD.findall(context))
        + LEANS_ON_CONTEXT * bool(CONNECTIVE_OPENING.match(left))
        + NO_VERB * (not has_verb)
        + OFFENSIVE * bool(OFFENSIVE_WORD.search(context))
    )


def penalty(left: str, target: str, right: str, language: Language) -> float:
    """For a sentence given as the text before the target, the target, and the text after it."""
    sentence = left + target + right
    total = length_penalty(sentence) + _punctuation_penalty(sentence)
    total += TARGET_IN_COMPOUND * (left.endswith("-") or right.startswith("-"))
    if not has_capital_nouns(language):
        total += _name_penalty(left, target, right)
    if language.code == "en":
        total += _english_penalty(left, target, right)
    return total
