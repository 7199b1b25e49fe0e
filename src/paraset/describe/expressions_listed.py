"""The idioms and phrasal verbs that a wordnet lists, and the uses that stand in them."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from paraset.language.english import FUNCTION_WORDS, English, lemmas_of
from paraset.language.english_search import DETERMINERS, PARTICLES, POSSESSIVES, PREPOSITIONS, is_object
from paraset.language.wordnet import WordNet

ENGLISH_PREPOSITIONS = PREPOSITIONS | frozenset(
    ("to", "at", "of", "from", "with", "for", "into", "onto", "upon", "after", "against", "under", "without", "within")
)
ENGLISH_PREPOSITIONS |= {"off", "behind", "beyond", "above", "below", "before"}
# After a verb these mostly have their own meaning, whatever else the pair can mean: "go to", "live in".
PLAIN_PREPOSITIONS = frozenset(("to", "at", "in", "of", "from", "by", "about", "around", "along"))
# "Went on a trip" and "put on the table" have no phrasal verb, though `go on` and `put on` are listed.
VERBS_OF_PLACE = frozenset(("be", "go", "come", "get", "put", "have", "sit", "stand", "live", "lie", "move", "walk"))
# WordNet lists free pairs such as "very fast", "too much" and "and then".
FREE_OPENINGS = frozenset(("very", "too", "so", "most", "more", "no", "a", "and", "all", "every"))
MOST_WORDS_OF_AN_OBJECT = 3


class Phrase(NamedTuple):
    words: tuple[str, ...]
    pos: str

    @property
    def name(self) -> str:
        return " ".join(self.words)

    @property
    def is_verb_and_adverb(self) -> bool:
        """Whether it is a verb with one particle or preposition."""
        return self.pos == "v" and len(self.words) == 2 and self.words[1] in PARTICLES | ENGLISH_PREPOSITIONS


@lru_cache(1)
def _phrases_by_word(wordnet: WordNet) -> dict[str, list[Phrase]]:
    """Compound nouns such as `central bank` are left out: they are collocates, and have their head's sense."""
    phrases = defaultdict(list)
    for pos in "vran":
        for lemma in wordnet.lemmas(pos):
            words = tuple(lemma.split())
            if len(words) > 1 and (pos != "n" or (len(words) > 2 and not FUNCTION_WORDS.isdisjoint(words[1:-1]))):
                for word in set(words):
                    phrases[word].append(Phrase(words, pos))
    return phrases


def _is_idiom(phrase: Phrase, word: str, wordnet: WordNet) -> bool:
    """False for a name, a free pair, and a noun that is only a kind of the word, as a board of directors is."""
    first, *rest = phrase.words
    if phrase.pos in "ar" and len(rest) == 1 and (first in FREE_OPENINGS or rest[0] in ENGLISH_PREPOSITIONS):
        return False
    synsets = [synset for synset in wordnet.senses(phrase.name, phrase.pos) if phrase.name in synset.words]
    if phrase.pos != "n":
        return bool(synsets)
    above = synsets
    for _ in range(3):
        if any(word in synset.words for synset in above):
            return False
        above = [parent for synset in above for parent in wordnet.hypernyms(synset)]
    return bool(synsets)


def listed_phrases(word: str, wordnet: WordNet) -> list[Phrase]:
    """The wordnet's expressions that have a form of the word, longest first."""
    by_word = _phrases_by_word(wordnet)
    phrases = {phrase for form in English().forms(word, "") for phrase in by_word.get(form, ())}
    idioms = (phrase for phrase in phrases if _is_idiom(phrase, word, wordnet))
    return sorted(idioms, key=lambda phrase: (-len(phrase.words), phrase))


def _stands_for(written: str, phrase: Phrase, place: int) -> bool:
    word = phrase.words[place]
    if word == "one's":
        return written in POSSESSIVES
    if word == "oneself":
        return written.endswith(("self", "selves"))
    return written == word or (place == 0 and phrase.pos in "nv" and word in lemmas_of(written, phrase.pos))


def _gaps(phrase: Phrase, following: list[str]) -> Iterator[int]:
    """How many words may follow the phrase's first: the object in "take it into account"."""
    yield 0
    if phrase.pos == "v" and len(phrase.words) > 2 and phrase.words[1] in ENGLISH_PREPOSITIONS - DETERMINERS:
        for size in range(1, MOST_WORDS_OF_AN_OBJECT + 1):
            if all(map(str.isalpha, following[:size])) and is_object(following[:size]):
                yield size


def places_of(phrase: Phrase, words: list[str], target: int) -> list[int]:
    """Where the phrase's words stand among these lower-case ones, if the target is one of them."""
    size = len(phrase.words)
    for first in range(max(0, target - size - MOST_WORDS_OF_AN_OBJECT), target + 1):
        if not _stands_for(words[first], phrase, 0):
            continue
        for gap in _gaps(phrase, words[first + 1 :]):
            places = [first, *range(first + gap + 1, first + gap + size)]
            fits = target in places and places[-1] < len(words)
            if fits and all(_stands_for(words[at], phrase, place) for place, at in enumerate(places)):
                return places
    return []


def is_plain_preposition(verb: str, preposition: str) -> bool:
    """Whether a listed verb and preposition, with an object after them, are mostly no expression."""
    return preposition in PLAIN_PREPOSITIONS or (
        verb in VERBS_OF_PLACE and preposition in ("on", "with", "for", "into")
    )
