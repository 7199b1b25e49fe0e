"""The fixed runs of words that a word's own uses show: "on the other hand", "in charge", "auf jeden Fall"."""

from collections import defaultdict
from typing import NamedTuple

from paraset.describe.sentence_of_use import WORD
from paraset.describe.syntax import Syntax
from paraset.language.base import Language

FEWEST_USES_OF_A_RUN = 5
FEWEST_USES_OF_A_BARE_NOUN = 3
MOST_WORDS_BEFORE = 3
# A word belongs to a run if it stands beside this share of the rest.
FIXED_SHARE = 0.9
# A noun whose other uses are bare singulars more often than this needs no determiner.
MASS_NOUN_SHARE = 0.15
NOUN_RELATIONS = ("nsubj", "nsubjpass", "dobj", "attr", "pobj")
# After these any noun can be bare: "a kind of board", "as chairman", "from hand to hand".
IDIOM_PREPOSITIONS = frozenset(("in", "on", "at", "by", "off", "under", "out of"))
SCANDINAVIAN = "i på til till med for för av af om under over över ved vid fra från uten uden utan"
# A run opens with one of these. Runs that open otherwise are mostly free: "eine hohe Dynamik".
PREPOSITIONS_OF_RUNS = {
    "en": "in on at by for to with from under over across off into out",
    "de": "in im an am auf aus bei beim mit nach von vom vor zu zum zur über unter um ohne für",
    "nl": "in op aan uit bij met naar van voor door over onder om zonder ten ter",
    "fr": "à au aux en dans par pour sur sous avec sans",
    "es": "a al en por para con sin sobre bajo",
    "it": "a al alla in nel nella per con da dal su sul senza",
    "pt": "ao à em no na por pelo pela para com sem",
    "pl": "w na z za do od po przy bez pod",
    "cs": "v ve na z za do od po při bez pod s",
    "ru": "в во на с со по за из от до к при без под",
    "uk": "в у на з по за від до при без під",
    **dict.fromkeys(("da", "nb", "nn", "no", "sv"), SCANDINAVIAN),
}
INDEFINITE_ARTICLES = frozenset(
    (
        "a",
        "an",
        "ein",
        "eine",
        "einem",
        "einen",
        "einer",
        "een",
        "un",
        "une",
        "una",
        "uno",
        "um",
        "uma",
        "en",
        "et",
        "ett",
    )
)


class Place(NamedTuple):
    """A target among the lower-case words and signs of its sentence."""

    before: list[str]
    target: str
    after: list[str]
    syntax: Syntax | None

    @property
    def next_word(self) -> str:
        return self.after[0] if self.after else ""

    @property
    def is_modifier(self) -> bool:
        return bool(self.syntax and (self.syntax.is_modifier or self.syntax.relation == "poss"))


def _are_varied(places: list[Place], size: int, fewest: int) -> bool:
    """Whether enough of them differ on both sides of the run, as copies of one sentence or formula do not."""
    before = {tuple(place.before[: len(place.before) - size][-2:]) or (row,) for row, place in enumerate(places)}
    after = {tuple(place.after[:3]) if len(place.after) > 1 else (row,) for row, place in enumerate(places)}
    texts = {(*place.before, *place.after) for place in places}
    return min(len(before), len(after), len(texts)) >= max(fewest, len(places) / 4)


def _preposition(place: Place) -> str:
    return "out of" if place.before[-2:] == ["out", "of"] else "".join(place.before[-1:])


def bare_nouns(places: dict[int, Place], word: str) -> dict[int, str]:
    """Uses of an English count noun straight after a preposition. Grammar would ask for "in the charge"."""
    groups = defaultdict(list)
    elsewhere = []
    for row, place in places.items():
        if place.target == word and place.syntax and place.syntax.relation in NOUN_RELATIONS:
            if _preposition(place) in IDIOM_PREPOSITIONS:
                groups[_preposition(place)].append(row)
            else:
                elsewhere.append(place.syntax.is_bare)
        elif place.syntax and place.syntax.tag == "NNS":
            elsewhere.append(False)
    if len(elsewhere) < FEWEST_USES_OF_A_RUN or sum(elsewhere) > MASS_NOUN_SHARE * len(elsewhere):
        return {}
    found = {}
    for preposition, rows in groups.items():
        if _are_varied([places[row] for row in rows], len(preposition.split()), FEWEST_USES_OF_A_BARE_NOUN):
            found.update(dict.fromkeys(rows, f"{preposition} {word}"))
    return found


def fixed_runs(places: dict[int, Place], language: Language) -> dict[int, list[str]]:
    """Uses that end a run whose preposition is all but certain given the rest, with the run's words before them.

    "The other hand" hardly occurs without "on", while "the board" follows any word.
    """
    prepositions = PREPOSITIONS_OF_RUNS.get(language.code, "").split()
    groups: dict[tuple[str, ...], list[int]] = defaultdict(list)
    for row, place in places.items():
        for size in range(1, min(MOST_WORDS_BEFORE, len(place.before)) + 1):
            if not place.is_modifier and WORD.fullmatch(place.before[-size]):
                groups[*place.before[-size:], place.target].append(row)
            else:
                break
    found: dict[int, list[str]] = {}
    for run, rows in sorted(groups.items(), key=lambda group: len(group[0])):
        if len(run) < 3 or run[0] not in prepositions or run[1] in INDEFINITE_ARTICLES:
            continue
        is_fixed = len(rows) >= FIXED_SHARE * len(groups[run[1:]])
        if is_fixed and _are_varied([places[row] for row in rows], len(run) - 1, FEWEST_USES_OF_A_RUN):
            for row in rows:
                found.setdefault(row, list(run[:-1]))
    return found
