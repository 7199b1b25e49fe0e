"""Results that no model made, for the tests of the page and the exports."""

import math

import numpy as np

from paraset.corpus.groups import group_uses
from paraset.describe.collocates import find_collocates
from paraset.instances import Instance
from paraset.language.base import load_language
from paraset.outputs.result import Result
from paraset.senses.assignments import Assignment
from paraset.senses.entry import Entry, Sense
from paraset.senses.inventory import Inventory
from paraset.settings import Reading, Senses

HOSTILE = "=SUM(A1) </script><script>document.title='run'</script><img src=x onerror=alert(1)>\t\"😀\" the *bank*\x0b."
LABELS = {
    "1": "shore, edge",
    "2": "lender, firm",
    "2.1": "branch, office",
    "2.2": "institution, fund",
    "3": "row, tier",
}
# The subsense, the confidence, the year and the text.
BANK = [
    ("1.1", 0.99, 1900, "Fishermen [2] stood on the *bank* all through the morning."),
    ("1.1", 0.98, 1900, "It rained. The river *bank* was steep and muddy there. We left."),
    ("1.1", 0.97, 1900, "A heron waited on the river *bank* for a fish."),
    ("1.1", 0.96, 1950, "They moored the jetty boat at the river *bank* overnight."),
    ("1.1", 0.55, 1950, "She walked to the *bank* as the sun went down."),
    ("2.1", 0.99, 1950, "A jet flew over while " + "we waited and waited, " * 20 + "until the *bank* opened."),
    ("2.1", 0.95, 2000, "The local *bank* closes early on Fridays."),
    ("2.1", 0.65, 2000, "Grass grew on the *bank* beside the canal."),
    ("2.2", 0.99, 2000, "The central *bank* raised its rates again in May."),
    ("2.2", 0.98, 2000, "Nobody trusts the central *bank* to tame prices."),
    ("2.2", 0.97, 2000, "Gold lies in the vaults of every central *bank*."),
    ("3.1", 0.94, 2000, "A *bank* of switches filled the whole wall."),
    ("3.1", 0.93, 2000, HOSTILE),
]


def use_of(text, id="", word="bank", pos="", **rest):
    left, target, right = text.split("*")
    return Instance(id, word, pos, left + target + right, len(left), len(left) + len(target), **rest)


def _sense(word, number):
    label = LABELS.get(number, f"kind {number}")
    gloss = "sloping land beside water" if number == "1" else ""
    return Sense(f"{word}.{number}", label, 1, label.split(", "), ["an old [example]"], 0.5, [], gloss=gloss)


def _word(word, rows):
    senses = {}
    subsenses = {}
    for number in dict.fromkeys(row[0] for row in rows):
        parent = number.split(".")[0]
        subsenses[number] = _sense(word, number)
        senses.setdefault(parent, _sense(word, parent)).subsenses.append(subsenses[number])
    assignments = []
    for line, (number, confidence, year, text) in enumerate(rows, 1):
        parent = number.split(".")[0]
        extra = {"year": year, "genre": "news" if line % 2 else "fiction"}
        use = use_of(text, f"u{line}", word, source=f"letters/{year}.txt", line=line, extra=extra)
        runner_up = next((other for key, other in senses.items() if key != parent), None)
        angle = int(parent) + line / 100
        vector = np.array([math.cos(angle), math.sin(angle)])
        one = Assignment(use, senses[parent], confidence, runner_up, confidence, ["jet"], subsenses[number], vector)
        if line <= 1000:
            one.place = (0.37 * line % 1, 0.61 * line % 1)
        assignments.append(one)
    return Entry(word, "", list(senses.values())), assignments


def make_result(words=None, by=None, tokens=None, **options):
    """`words` has rows like those of BANK for each word."""
    made = {word: _word(word, rows) for word, rows in (words or {"bank": BANK}).items()}
    inventory = Inventory(["model"], "en", Reading(), Senses(), {word: entry for word, (entry, _) in made.items()})
    assignments = [one for _, own in made.values() for one in own]
    return Result(
        inventory,
        assignments,
        grouped=group_uses([one.use for one in assignments], by, tokens) if by else None,
        collocate_finder=lambda *labelled: find_collocates(*labelled, load_language("en")),
        **options,
    )


def sampled_mice():
    """20 of the 1,000 animals of 1900, and 20 of the 87 devices of 2000."""
    rows = [("1.1", 1, 1900, "a grey *mouse*")] * 20 + [("2.1", 1, 2000, "click the *mouse*")] * 20
    weights = [50] * 20 + [4.35] * 20
    result = make_result({"mouse": rows}, "year", {"1900": 10**6, "2000": 10**6}, sample_weights=weights)
    result.running_words = 2 * 10**6
    result.grouped.totals.update({("mouse", "1900"): 980, ("mouse", "2000"): 67})
    return result
