"""The phrasal verb or idiom that each use of a word stands in."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from paraset.describe.expressions_listed import (
    ENGLISH_PREPOSITIONS,
    VERBS_OF_PLACE,
    Phrase,
    is_plain_preposition,
    listed_phrases,
    places_of,
)
from paraset.describe.expressions_runs import Place, bare_nouns, fixed_runs
from paraset.describe.sentence_of_use import tokens_around
from paraset.describe.syntax import Syntax
from paraset.instances import Instance
from paraset.language.base import Language
from paraset.language.english import FUNCTION_WORDS, parts_of_speech
from paraset.language.english_search import (
    DETERMINERS,
    OBJECT_PRONOUNS,
    PARTICLES,
    SUBJECT_PRONOUNS,
    ends_particle,
)
from paraset.language.wordnet import WordNet

ARTICLES = frozenset(("a", "an", "the"))


def _lower_words(tokens: list[str]) -> list[str]:
    return [token.lower().replace("’", "'") for token in tokens]


def _place(use: Instance, syntax: Syntax | None) -> Place:
    before, after = tokens_around(use)
    return Place(_lower_words(before), use.target.lower(), _lower_words(after), syntax)


def _particle_by_position(place: Place, pos: str) -> str:
    """Without a parse: a particle straight after a form that is surely a verb's, or after its pronoun object."""
    previous = "".join(place.before[-1:])
    is_verb = pos == "v" or (not pos and (parts_of_speech(place.target) == ["v"] or previous in SUBJECT_PRONOUNS))
    after = place.after[1:] if place.next_word in OBJECT_PRONOUNS else place.after
    if not (is_verb and after and after[0] in PARTICLES):
        return ""
    following = "".join(after[1:2])
    is_preposition = after[0] in ("down", "off") and not ends_particle(after[0], following)
    return "" if is_preposition or following == "of" else after[0]


def _is_within_reach(between: list[str]) -> bool:
    """Whether these words, which part a verb from a particle, can be its object or an adverb."""
    return not any(word in ENGLISH_PREPOSITIONS - {"of"} for word in between) and between[-1:] not in (["and"], ["or"])


def _particle(place: Place, pos: str, word: str, listed: set[str]) -> str:
    """The particle of a phrasal verb. The parser calls many an adverb or a preposition."""
    syntax = place.syntax
    if syntax is None:
        return _particle_by_position(place, pos)
    particle = syntax.particle
    if pos != "v" or word == "be" or particle not in place.after:
        return ""
    at = place.after.index(particle)
    if not _is_within_reach(place.after[:at]):
        return ""
    following = "".join(place.after[at + 1 : at + 2])
    is_listed = f"{word} {particle}" in listed
    if syntax.particle_relation == "prt":
        # The parser takes "strolled down the street" for "turned down the offer".
        may_be_preposition = particle in ("down", "off") and not ends_particle(particle, following)
        return "" if listed and not is_listed and may_be_preposition else particle
    if syntax.particle_relation == "prep":
        is_stranded = syntax.relation in ("relcl", "acl")
        is_plain = is_plain_preposition("", particle) and "r" not in parts_of_speech(following)
        is_before_adverb = parts_of_speech(following)[-1:] == ["r"] and word not in VERBS_OF_PLACE
        return particle if (is_listed or is_before_adverb) and not is_stranded and not is_plain else ""
    # "Go back" and "walk in" have the plain verb and a direction.
    return particle if (is_listed or particle in PARTICLES) and word not in VERBS_OF_PLACE else ""


def _is_only_noun(word: str) -> bool:
    return word.isalpha() and word not in FUNCTION_WORDS and parts_of_speech(word) in ([], ["n"])


def _has_literal_reading(phrase: Phrase, place: Place, pos: str, places: list[int], words: list[str]) -> bool:
    """Whether the phrase's words only happen to stand together."""
    is_first = places[0] == len(place.before)
    is_last = places[-1] == len(place.before)
    following = "".join(words[places[-1] + 1 : places[-1] + 2])
    if phrase.pos == "v":
        previous = words[places[0] - 1] if places[0] else ""
        if (pos != "v" and is_first) or (not is_first and previous in ARTICLES):
            return True
    if phrase.is_verb_and_adverb:
        verb, preposition = phrase.words
        has_object = place.syntax and any(one.startswith(f"prep:{preposition}_") for one in place.syntax.contexts)
        return not (is_first and has_object) or preposition in PARTICLES or is_plain_preposition(verb, preposition)
    if phrase.pos == "v" and not is_last and "the" in phrase.words and _is_only_noun(following):
        return True
    if is_first and phrase.pos in "ar" and "".join(place.before[-1:]) in DETERMINERS:
        return True
    if not is_first and phrase.words[0] == "to" and pos == "v":
        return True
    if is_last and place.syntax:
        goes_on = following in ("of", "where", "that") or place.syntax.has_clause
        return place.is_modifier or (goes_on and phrase.pos != "n" and "the" in phrase.words)
    return False


def _listed_idiom(place: Place, pos: str, phrases: list[Phrase]) -> Phrase | None:
    words = [*place.before, place.target, *place.after]
    for phrase in phrases:
        places = places_of(phrase, words, len(place.before))
        if places and not _has_literal_reading(phrase, place, pos, places, words):
            return phrase
    return None


def _hyphenated(place: Place, phrases: list[Phrase]) -> str:
    """An idiom that is written as one word: "across-the-board"."""
    if place.before[-1:] != ["-"]:
        return ""
    name = f"{''.join(place.before[-2:-1]).replace('-', ' ')} {place.target}"
    return name if any(phrase.name == name and phrase.pos in "ar" for phrase in phrases) else ""


def _english_expression(place: Place, pos: str, word: str, phrases: list[Phrase]) -> str:
    idiom = _listed_idiom(place, pos, phrases)
    particle = _particle(place, pos, word, {phrase.name for phrase in phrases})
    if particle and not (idiom and len(idiom.words) > 2):
        return f"{word} {particle}"
    return idiom.name if idiom else _hyphenated(place, phrases)


def _written_runs(uses: Sequence[Instance], runs: dict[int, list[str]]) -> dict[int, str]:
    """Names each run as most of its uses write it, but for a capital at its start."""
    spellings: dict[tuple[str, ...], Counter[str]] = defaultdict(Counter)
    for row, run in runs.items():
        inner = tokens_around(uses[row])[0][1 - len(run) :]
        spellings[*run, uses[row].target.lower()][" ".join([run[0], *inner, uses[row].target])] += 1
    return {row: spellings[*run, uses[row].target.lower()].most_common(1)[0][0] for row, run in runs.items()}


def find_expressions(
    uses: Sequence[Instance],
    tags: Sequence[str],
    names: Sequence[bool],
    parses: Sequence[Syntax | None],
    language: Language,
    wordnet: WordNet | None,
) -> list[str]:
    """For each use of one word, its expression in the dictionary's form, or an empty string."""
    word = uses[0].word.lower()
    if " " in word:
        return [""] * len(uses)
    rows = [row for row in range(len(uses)) if not names[row]]
    places = {row: _place(uses[row], parses[row]) for row in rows}
    found = {}
    if language.code == "en":
        phrases = listed_phrases(word, wordnet) if wordnet else []
        found = {row: _english_expression(place, tags[row], word, phrases) for row, place in places.items()}
    nouns = {row: place for row, place in places.items() if tags[row] in ("n", "")}
    unlisted = {row: place for row, place in nouns.items() if not found.get(row)}
    runs = bare_nouns(unlisted, word) | _written_runs(uses, fixed_runs(nouns, language))
    return [found.get(row) or runs.get(row, "") for row in range(len(uses))]
