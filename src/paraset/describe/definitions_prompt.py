"""What a model is shown when it is asked for a sense's definition."""

from paraset.describe.chat import Conversation
from paraset.senses.entry import Entry, Sense

WORDS_A_SIDE = 7
LETTERS_A_SIDE = 60
SIMILAR_WORDS = 4
MOST_SIBLINGS = 3
POS_NAMES = {"n": "noun", "v": "verb", "a": "adjective", "r": "adverb"}
TASK = "You write dictionary definitions. Define the word as the lines use it, in under 12 words, without the word."
IN_THEIR_LANGUAGE = " Write in the language of the lines."
# For each POS: a word, its other senses' labels, its lines, similar words, and the definition.
WORKED_EXAMPLES = {
    "n": ("mole", ["burrower"], ["a *mole* inside the ministry leaked it"], ["spy", "informer"],
          "a person who secretly passes on an organization's information"),
    "v": ("harbour", ["shelter"], ["she still *harbours* doubts about him"], ["hold", "feel"],
          "to keep a thought or feeling in the mind"),
    "a": ("stiff", ["rigid"], ["they face *stiff* fines for dumping"], ["harsh", "heavy"],
          "severe and hard to bear"),
    "r": ("roughly", ["violently"], ["it takes *roughly* two hours"], ["about", "nearly"],
          "not exactly, but close in amount"),
}  # fmt: skip


def pos_of_definition(sense: Sense) -> str:
    """The POS whose form the definition must have. That of an idiom is not its noun's: `in charge`."""
    return sense.pos if sense.pos in POS_NAMES and (sense.pos == "v" or not sense.expression) else ""


def _around_target(example: str) -> str:
    left, _, rest = example.partition("[")
    target, _, right = rest.partition("]")
    before = " ".join(left.split(" ")[-WORDS_A_SIDE - 1 :])[-LETTERS_A_SIDE:]
    after = " ".join(right.split(" ")[: WORDS_A_SIDE + 1])[:LETTERS_A_SIDE]
    return " ".join(f"{before}*{target}*{after}".split())


def _question(word: str, pos: str, siblings: list[str], lines: list[str], similar: list[str]) -> str:
    name = f'"{word}" ({POS_NAMES[pos]})' if pos else f'"{word}"'
    parts = [f"Not meant here: {'; '.join(siblings)}"] if siblings else []
    parts += [f"- {line}" for line in lines]
    if similar:
        parts.append(f"Similar words: {', '.join(similar)}")
    return "\n".join([*parts, f"Define {name}."])


def conversation_for(entry: Entry, sense: Sense, language_code: str) -> Conversation:
    """The task, a worked example, and then the sense's lines, its substitutes and its siblings' labels."""
    pos = pos_of_definition(sense)
    alike = (one for one in entry.senses if one is not sense and one.pos == sense.pos)
    words = (word for one in alike for word in one.substitutes[:1] if word not in sense.substitutes)
    siblings = list(dict.fromkeys(words))[:MOST_SIBLINGS]
    lines = [_around_target(example) for example in sense.examples]
    question = _question(sense.expression or entry.word, pos, siblings, lines, sense.substitutes[:SIMILAR_WORDS])
    shown_pos = pos or ("a" if sense.expression else "n")
    word, other_senses, own_lines, similar, definition = WORKED_EXAMPLES[shown_pos]
    return [
        {"role": "system", "content": TASK if language_code == "en" else TASK + IN_THEIR_LANGUAGE},
        {"role": "user", "content": _question(word, shown_pos, other_senses, own_lines, similar)},
        {"role": "assistant", "content": definition},
        {"role": "user", "content": question},
    ]
