"""A tagger for Russian: of pymorphy3's analyses of a word, the one that best suits its neighbours."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from paraset.language.morphology import Morphology, load_pymorphy
from paraset.language.sentence_tagger import Place, Tagged

GOVERNED = {
    "gent": "без для до из изо от ото у около возле после вокруг кроме против среди ради вместо вдоль мимо внутри",
    "datv": "к ко благодаря согласно вопреки",
    "accs": "про через сквозь",
    "ablt": "над перед между",
    "loct": "при",
    "accs loct": "в во на о об",
    "accs ablt": "за под",
    "gent ablt": "с со",
    "datv accs": "по",
}
CASES_AFTER = {word: cases.split() for cases, words in GOVERNED.items() for word in words.split()}
SECOND_CASES = {"gen2": "gent", "acc2": "accs", "loc2": "loct"}
UNIVERSAL_TAGS = {
    **dict.fromkeys(("VERB", "INFN", "PRTF", "PRTS", "GRND"), "VERB"),
    **dict.fromkeys(("ADJF", "ADJS", "COMP"), "ADJ"),
    "NOUN": "NOUN",
    "ADVB": "ADV",
}
MODIFIERS = ("ADJF", "PRTF")
# Added to pymorphy3's probabilities, so that strong evidence can choose a rare analysis.
SMOOTHING = 0.02
STRONG = 100
WEAK = 5
TOKEN = re.compile(r"\w+|\S")
WORDS_KEPT = 2**16


def _case(tag: Any) -> str:
    return SECOND_CASES.get(str(tag.case), str(tag.case))


def _agree(first: Any, second: Any) -> bool:
    """In number, and in the singular in gender."""
    genders = {str(tag.gender) for tag in (first, second) if tag.gender}
    return first.number == second.number and (first.number == "plur" or len(genders) < 2)


def _modifies(modifier: Any, noun: Any) -> bool:
    return (
        modifier.POS in MODIFIERS and noun.POS == "NOUN" and _case(modifier) == _case(noun) and _agree(modifier, noun)
    )


def _is_subject(noun: Any, verb: Any) -> bool:
    return noun.POS in ("NOUN", "NPRO") and noun.case == "nomn" and verb.POS == "VERB" and _agree(noun, verb)


def _fit_after(tag: Any, before: Sequence[Any], may_be_predicate: bool) -> float:
    """How well an analysis suits those of the word before it, which is no preposition."""
    if any(_is_subject(other, tag) for other in before):
        return WEAK
    if before and before[0].POS in ("VERB", "PRED") and tag.POS == "INFN":
        return WEAK
    if any(_modifies(other, tag) for other in before if other.POS == before[0].POS):
        # A possessive or a demonstrative is as often a pronoun on its own.
        return WEAK if "Apro" in before[0] else STRONG
    if before and before[0].POS == "NOUN" and tag.POS == "NOUN" and _case(tag) == "gent" and not may_be_predicate:
        return STRONG if _case(before[0]) in ("nomn", "accs") else WEAK
    return 1


def _fit_before(tag: Any, after: Sequence[Any]) -> float:
    """How well an analysis suits those of the next word."""
    if not after:
        return 1
    has_infinitive = tag.POS == "VERB" and after[0].POS == "INFN"
    has_genitive = tag.POS == "NOUN" and _case(after[0]) == "gent"
    return WEAK if has_infinitive or has_genitive or any(_modifies(tag, other) for other in after) else 1


class RussianTagger:
    def __init__(self, morphology: Morphology) -> None:
        self._morphology = morphology
        self._analyser = load_pymorphy(morphology.record.pymorphy)
        self._analyses = lru_cache(WORDS_KEPT)(self._parse)

    def _parse(self, word: str) -> list[Any]:
        return self._analyser.parse(self._morphology.standard(word)) if word else []

    def _tagged(self, sentence: str, start: int) -> Tagged:
        previous = ["", *TOKEN.findall(sentence, 0, start)][-1].lower()
        word, following, *_ = *TOKEN.findall(sentence, start), ""
        before, after = ([analysis.tag for analysis in self._analyses(other)] for other in (previous, following))
        analyses = self._analyses(word)
        may_be_predicate = any(_is_subject(other, analysis.tag) for other in before for analysis in analyses)

        def weight(analysis: Any) -> float:
            if previous in CASES_AFTER:
                fit = STRONG if _case(analysis.tag) in CASES_AFTER[previous] else 1.0
            else:
                fit = _fit_after(analysis.tag, before, may_be_predicate)
            return (analysis.score + SMOOTHING) * fit * _fit_before(analysis.tag, after)

        best = max(analyses, key=weight)
        return Tagged(best.normal_form, UNIVERSAL_TAGS.get(str(best.tag.POS), "X"))

    def tag(self, places: Sequence[Place]) -> list[Tagged]:
        return [self._tagged(*place) for place in places]
