"""Development sets from `noad` and SemCor. None has the lemma of a word in a sense test set.

A quarter of the lemmas are development words, on which no encoder is trained.
"""

import random
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Set
from dataclasses import replace
from itertools import cycle, pairwise
from pathlib import Path

from paraset.evaluation.datasets.dataset import Dataset
from paraset.evaluation.datasets.noad import read_noad
from paraset.evaluation.datasets.semcor import read_semcor
from paraset.instances import Instance, by_lexelt, stable_hash

TRAINING_CONTEXT_WORDS = 10
TRAINING_USES_A_SENSE = 4
TRAINING_SENSES_A_WORD = 4
SEMCOR_TRAINING_WORDS = 700
NATURAL_USES = 26
NOAD_DEVELOPMENT_WORDS = 200
SEMCOR_DEVELOPMENT_WORDS = 60
RARE_SENSE_USES = 5
HOMONYM_USES = 20
FEWEST_HOMONYM_USES = 4
ONE_SENSE_WORDS = 6
ONE_SENSE_USES = 120
PSEUDO_HOMONYMS = 48
GUEST_USES = (2, 4, 8, 12)
AMBIGUOUS_WORDS = 32
AMBIGUOUS_USES = 64


def sense_of(use: Instance) -> str:
    return next(iter(use.gold))


def is_unseen(lemma: str) -> bool:
    """Whether a lemma is a development word, which no encoder is trained on."""
    return stable_hash(f"unseen {lemma}") % 4 == 0


def _headword(use: Instance) -> str:
    """The id of the use's entry; the dictionary gives each homonym its own."""
    return sense_of(use).partition(".")[0]


def _shuffled_words(uses: Iterable[Instance], test_lemmas: Set[str]) -> list[list[Instance]]:
    """Words in a seeded order, each with its uses in a seeded order, so that any prefix is a sample."""
    words = by_lexelt(use for use in uses if use.word.lower() not in test_lemmas)
    order = sorted(words, key=lambda lexelt: stable_hash(f"order {lexelt}"))
    return [random.Random(lexelt).sample(words[lexelt], len(words[lexelt])) for lexelt in order]


def _by_sense(uses: list[Instance]) -> list[list[Instance]]:
    """Groups the uses by sense, the most frequent first."""
    senses = Counter(map(sense_of, uses)).most_common()
    return [[use for use in uses if sense_of(use) == sense] for sense, _ in senses]


def _is_homonym(uses: list[Instance]) -> bool:
    return sum(count >= FEWEST_HOMONYM_USES for count in Counter(map(_headword, uses)).values()) > 1


def _shortened(use: Instance) -> Instance:
    left = " ".join(use.text[: use.start].split(" ")[-TRAINING_CONTEXT_WORDS - 1 :])
    right = " ".join(use.text[use.end :].split(" ")[: TRAINING_CONTEXT_WORDS + 1])
    return replace(use, text=left + use.target + right, start=len(left), end=len(left) + len(use.target))


def _balanced(words: Iterable[list[Instance]]) -> Iterator[list[Instance]]:
    """A few uses of each sense, for the words with a second sense that has two."""
    for uses in words:
        senses = _by_sense(uses)[:TRAINING_SENSES_A_WORD]
        if len(senses) > 1 and len(senses[1]) > 1:
            yield [_shortened(use) for members in senses for use in members[:TRAINING_USES_A_SENSE]]


def _dataset(words: Iterable[list[Instance]]) -> Dataset:
    return Dataset([use for uses in words for use in uses])


def _with_rare_senses(uses: list[Instance]) -> list[Instance]:
    """The natural sample, and some more uses of each sense that has few in it."""
    rare = [use for members in _by_sense(uses)[:TRAINING_SENSES_A_WORD] for use in members[:RARE_SENSE_USES]]
    return list({use.id: use for use in uses[:NATURAL_USES] + rare}.values())


def _homonyms(uses: list[Instance]) -> list[Instance]:
    """Samples a homonym's uses, with the dictionary's entries as gold."""
    entries = sorted(set(map(_headword, uses)))
    members = ([use for use in uses if _headword(use) == entry][:HOMONYM_USES] for entry in entries)
    return [replace(use, gold={_headword(use): 1.0}) for some in members for use in some]


def _lower_cased(use: Instance) -> Instance:
    """As many corpora come: in lower case, with spaces around punctuation."""
    left, right = (
        re.sub(r"([^\w\s'])", r" \1 ", side.lower()) for side in (use.text[: use.start], use.text[use.end :])
    )
    return Instance.between(use.id, use.word, use.pos, left, use.target.lower(), right, gold=use.gold)


def _pseudo_homonyms(words: list[list[Instance]]) -> Iterator[list[Instance]]:
    """Each noun's main sense, and some uses of the next noun with the first written in its place."""
    nouns = [_by_sense(uses[:NATURAL_USES])[0] for uses in words if uses[0].pos == "n"][: PSEUDO_HOMONYMS + 1]
    for (hosts, guests), count in zip(pairwise(nouns), cycle(GUEST_USES)):
        word = hosts[0].word
        lexelt = hosts[0].lexelt
        singular = [use for use in guests if use.target == use.word][:count]
        yield hosts + [
            replace(
                use,
                id=f"{use.id}.{word}",
                word=word,
                lexelt=lexelt,
                text=use.text[: use.start] + word + use.text[use.end :],
                end=use.start + len(word),
            )
            for use in singular
        ]


def _is_ambiguous(uses: list[Instance]) -> bool:
    """As the words of the SemEval sets are: with many uses, and a second sense that is well attested."""
    senses = _by_sense(uses[:AMBIGUOUS_USES])
    return len(uses) >= AMBIGUOUS_USES and len(senses) > 1 and len(senses[1]) >= RARE_SENSE_USES


def training_datasets(noad: Path, nltk_data: Path, test_lemmas: Set[str]) -> dict[str, Dataset]:
    """By name. `noad-train`, `semcor-train` and the sets of homonyms have words that the encoders are trained on."""
    noad_words = _shuffled_words([*read_noad(noad, "masc"), *read_noad(noad, "semcor")], test_lemmas)
    semcor_words = _shuffled_words(read_semcor(nltk_data), test_lemmas)
    homonyms = list(filter(_is_homonym, noad_words))

    def is_development(uses: list[Instance]) -> bool:
        return is_unseen(uses[0].word)

    def frequent(words: list[list[Instance]]) -> list[list[Instance]]:
        return [uses for uses in words if is_development(uses) and len(uses) >= NATURAL_USES and uses[0].pos != "r"]

    natural = frequent(noad_words)[:NOAD_DEVELOPMENT_WORDS]
    one_sense = sorted((uses for uses in frequent(noad_words) if len(_by_sense(uses)) == 1), key=len, reverse=True)
    ambiguous = list(filter(_is_ambiguous, natural))
    semcor_training = list(_balanced(uses for uses in semcor_words if not is_development(uses)))
    return {
        "noad-train": _dataset(_balanced(uses for uses in noad_words if not is_development(uses))),
        "semcor-train": _dataset(semcor_training[:SEMCOR_TRAINING_WORDS]),
        "noad-dev": _dataset(uses[:NATURAL_USES] for uses in natural),
        "noad-rare-senses": _dataset(_with_rare_senses(uses) for uses in natural if len(_by_sense(uses)) > 1),
        "noad-homonyms": _dataset(map(_homonyms, homonyms)),
        "noad-homonyms-lower": _dataset(list(map(_lower_cased, _homonyms(uses))) for uses in homonyms),
        "pseudo-homonyms": _dataset(_pseudo_homonyms(natural)),
        "noad-one-sense": _dataset(uses[:ONE_SENSE_USES] for uses in one_sense[:ONE_SENSE_WORDS]),
        "noad-ambiguous": _dataset(uses[:AMBIGUOUS_USES] for uses in ambiguous[:AMBIGUOUS_WORDS]),
        "semcor-natural": _dataset(uses[:NATURAL_USES] for uses in frequent(semcor_words)[:SEMCOR_DEVELOPMENT_WORDS]),
    }
