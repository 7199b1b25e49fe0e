"""From a model's reply to a definition that a dictionary could print, or to none."""

import regex

from paraset.language.base import Language

MOST_WORDS = 20
FEWEST_LETTERS = 4
WORD = regex.compile(r"[\p{L}\p{M}]+")
THINKING = regex.compile(r"<think>.*?(</think>|$)", regex.S)
MARKS = regex.compile(r"[*_`\"“”„«»\p{C}]")
# A definition has none of these, so they mark code, markup, an address or a question.
NO_PROSE = regex.compile(r"[<>{}\[\]|\\=@#?]|://")
REFUSAL = regex.compile(r"(i|i'm|i’m|sorry|as an ai|unfortunately|sure|certainly|here is|here's)\b", regex.I)
OPENING = regex.compile(r"^(definition|meaning|answer)\s*:\s*|^(it|this) (means|is|refers to)\s+", regex.I)
END = regex.compile(r"(?<!\betc|\besp|\be\.g|\bi\.e)\.(\s|$)|。|,? (e\.g\.|for example|as in\b)")
# What follows one of these adds to a definition that is whole without it.
AFTERTHOUGHT = regex.compile(r"[;:]| \(|,? (?:such as|often|typically|usually|especially|including)\b|, (?:which|or)\b")
# As in "to permit or permit", but not in "more and more".
STUTTER = regex.compile(r"\b(\w+) or \1\b(?!-)", regex.I)
ARTICLES = ("a", "an", "the")


def _without_headword(text: str, headword: str) -> str:
    """Models like to begin with `bank (noun): ` or `A bank is `."""
    start = rf"^((the word|an?|the|to) )?{regex.escape(headword)}( \(\w+\))?( ?[:–—-]| (means|is|refers to)\b) *"
    return regex.sub(start, "", OPENING.sub("", text), flags=regex.I)


def _shortened(text: str) -> str:
    while len(text.split()) > MOST_WORDS and (cuts := list(AFTERTHOUGHT.finditer(text))):
        text = text[: cuts[-1].start()]
    return text.strip(" ,;:")


def _is_circular(text: str, headword: str, language: Language) -> bool:
    """Whether it has the headword in any form. For a phrase, that is its longest word."""
    word = max(headword.lower().split(), key=len)
    return any(one == word or language.matches(one, word, "") for one in WORD.findall(text.lower()))


def _in_english_form(text: str, pos: str, language: Language) -> str:
    """A verb's definition starts with `to`, no other does, and an adjective's is no noun phrase."""
    first, _, rest = text.partition(" ")
    first = first if first.isupper() and len(first) > 1 else first.lower()
    text = f"{first} {rest}".strip()
    if pos == "v" and first != "to":
        return f"to {text}" if language.can_be(first, "v") and language.lemma(first, "v") == first else ""
    if (pos in ("n", "a") and first == "to") or (pos in ("a", "r") and first in ARTICLES):
        return ""
    return text


def as_definition(reply: str, headword: str, pos: str, language: Language) -> str:
    """One short line of plain text. Empty if the reply is a refusal, circular, too long, or of another POS."""
    lines = (" ".join(MARKS.sub("", line.replace("\t", " ")).split()) for line in THINKING.sub("", reply).splitlines())
    line = next((line for line in lines if line and not line.endswith(":")), "")
    text = _without_headword(line.lstrip("-+•0123456789.) "), headword)
    text = _shortened(END.split(text, maxsplit=1)[0])
    is_unfit = (
        REFUSAL.match(text) or NO_PROSE.search(text) or STUTTER.search(text) or text.count("(") != text.count(")")
    )
    if is_unfit or len(text.split()) > MOST_WORDS or sum(map(len, WORD.findall(text))) < FEWEST_LETTERS:
        return ""
    if _is_circular(text, headword, language):
        return ""
    return _in_english_form(text, pos, language) if language.code == "en" else text
