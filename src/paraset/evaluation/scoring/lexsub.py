"""The measures of lexical substitution, from 0 to 100.

best and oot follow the official program of SemEval-2007 task 10 (McCarthy and Navigli 2007), with its quirks,
so that figures compare with published ones. GAP (Kishida 2005) follows Melamud and others (2015).
"""

import re
from dataclasses import dataclass

import numpy as np

from paraset.evaluation.scoring.statistics import Statistics
from paraset.formats.lexsub_files import Answers, Gold, is_single_word

# The official program reads an entry from after its last odd character, and skips entries of one letter.
READABLE_ENTRY = re.compile(r"(\w[\w'\s-]+) (\d+)", re.ASCII)
MEASURES = {"best": ("best", "best_mode", "p_at_1"), "oot": ("oot", "oot_mode"), "gap": ("gap",)}
Credit = tuple[float, float]


@dataclass
class _Item:
    shares: dict[str, float]
    mode: str | None


def _item(entries: list[tuple[str, int]]) -> _Item | None:
    entries = [(word, count) for word, count in entries if "pn" not in word]
    if not entries or (len(entries) == 1 and entries[0][1] < 2):
        return None
    matches = (READABLE_ENTRY.search(f"{word} {count}") for word, count in entries)
    readable = [(match[1].replace("'", "", 1), int(match[2])) for match in matches if match]
    counts = dict(readable)
    shares = {word: count / (sum(counts.values()) or 1) for word, count in counts.items()}
    untied = readable and all(count != readable[0][1] for _, count in readable[1:])
    spaced = {word.replace("-", " "): share for word, share in shares.items() if "-" in word}
    return _Item(shares | spaced, readable[0][0] if untied else None)


def _normalised(answer: str) -> str:
    return re.sub(r"^non[\s-]", "non", answer).replace("-", " ").replace("'", "", 1)


def _prediction_credits(task: str, entries: list[tuple[str, int]], answers: list[str]) -> list[Credit]:
    if not (item := _item(entries)):
        return [(0, 0)] * len(MEASURES[task])
    guesses = [_normalised(answer) for answer in answers]
    has_mode = item.mode is not None
    if task == "oot":
        return [(sum(item.shares.get(guess, 0) for guess in guesses[:10]), 1), (item.mode in guesses[:10], has_mode)]
    first = guesses[0] if guesses else ""
    share = sum(item.shares.get(guess, 0) for guess in guesses) / max(len(guesses), 1)
    return [(share, 1), (item.mode == first, has_mode), (first in item.shares, 1)]


def _gap_credits(entries: list[tuple[str, int]], ranking: list[str]) -> list[Credit]:
    def precisions(weights: list[int]) -> float:
        found = np.array(weights, float)
        return float((np.cumsum(found) / np.arange(1, len(found) + 1))[found > 0].sum())

    gold = [(word, count) for word, count in entries if is_single_word(word)]
    counts = dict(gold)
    ideal = precisions(sorted((count for _, count in gold), reverse=True))
    if not ideal:
        return [(0, 0)]
    return [(precisions([counts.get(word, 0) for word in ranking if is_single_word(word)]) / ideal, 1)]


def lexsub_statistics(answers: Answers, gold: Gold, task: str) -> Statistics:
    """`task` is best, oot or gap. An item without an answer scores 0."""
    rows = [
        _gap_credits(entries, answers.get(id, []))
        if task == "gap"
        else _prediction_credits(task, entries, answers.get(id, []))
        for id, entries in gold.items()
    ]
    credits = np.array(rows, float).reshape(len(gold), len(MEASURES[task]), 2) * [100, 1]
    return Statistics(list(gold), {name: credits[:, column] for column, name in enumerate(MEASURES[task])})
