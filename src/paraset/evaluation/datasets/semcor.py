"""Seeded samples of SemCor (Miller and others 1993)."""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Set
from pathlib import Path

from paraset.errors import ParasetError
from paraset.evaluation.datasets.dataset import marked
from paraset.formats.xml import read_elements
from paraset.instances import Instance, by_lexelt
from paraset.language.wordnet import POS_OF_SENSE_TYPE

NEIGHBOURING_TOKENS = 30
WELL_ATTESTED = 5
# Auxiliaries and the placeholders that SemCor gives to names.
LEFT_OUT = {"be", "have", "do", "person", "group", "location"}
# Some of SemCor's keys say where an adjective stands, as WordNet's do not.
ADJECTIVE_POSITION = re.compile(r"\(\w+\)")


def read_semcor(nltk_data: Path) -> Iterator[Instance]:
    """Every single-word token with one sense, in its running text. Labels are WordNet sense keys."""
    for path in sorted((nltk_data / "corpora/semcor").glob("brown[12]/tagfiles/*.xml")):
        tokens = list(read_elements(path, ["wf", "punc"]))
        words = [(token.text or "").replace("_", " ") for token in tokens]
        for index, token in enumerate(tokens):
            lemma = token.get("lemma", "")
            sense = token.get("lexsn", "")
            if not (lemma.isalpha() and words[index].isalpha() and sense) or ";" in sense:
                continue
            if lemma in LEFT_OUT or token.get("pn") or token.get("wnsn") == "0":
                continue
            left = " ".join(words[max(0, index - NEIGHBOURING_TOKENS) : index])
            right = " ".join(words[index + 1 : index + 1 + NEIGHBOURING_TOKENS])
            pos = POS_OF_SENSE_TYPE[sense[0]]
            gold = {f"{lemma}%{sense}": 1.0}
            yield Instance.between(f"{path.stem}.{index}", lemma, pos, left, words[index], right, gold=gold)


def semcor_lines(nltk_data: Path, keys: Set[str]) -> dict[str, list[str]]:
    """The sentences of each of these senses that SemCor has, with the target marked. Phrases and `be` count too."""
    lines: dict[str, list[str]] = defaultdict(list)
    for path in sorted((nltk_data / "corpora/semcor").glob("brown*/tagfiles/*.xml")):
        for sentence in read_elements(path, ["s"]):
            words = [(token.text or "").replace("_", " ") for token in sentence]
            for index, token in enumerate(sentence):
                for sense in token.get("lexsn", "").split(";"):
                    key = ADJECTIVE_POSITION.sub("", f"{token.get('lemma')}%{sense}").lower()
                    if key not in keys:
                        continue
                    found = lines[key]
                    # A name attests the sense of `person` or `group` that it is tagged with, but is no use of the word.
                    if not token.get("pn"):
                        left, right = " ".join(words[:index]), " ".join(words[index + 1 :])
                        use = Instance.between("", "", "", left, words[index], right)
                        found.append(marked(use.text, use.start, use.end))
    return dict(lines)


def sample_semcor(
    nltk_data: Path, *, words: dict[str, int], instances: int, seed: int, one_sense: bool = False
) -> list[Instance]:
    """`words[pos]` words of each POS, with two well-attested senses or else with only one in all SemCor."""
    generator = random.Random(seed)
    eligible: dict[str, list[list[Instance]]] = {pos: [] for pos in words}
    for _, uses in sorted(by_lexelt(read_semcor(nltk_data)).items()):
        if uses[0].pos not in words or len(uses) < instances:
            continue
        sample = generator.sample(uses, instances)
        senses = Counter(label for use in (uses if one_sense else sample) for label in use.gold)
        attested = sum(count >= WELL_ATTESTED for count in senses.values())
        if len(senses) == 1 if one_sense else attested >= 2:
            eligible[uses[0].pos].append(sample)
    chosen: list[Instance] = []
    for pos, count in sorted(words.items()):
        if len(eligible[pos]) < count:
            raise ParasetError(f"SemCor has {len(eligible[pos])} such words of POS {pos}, and {count} were asked for")
        chosen += (use for sample in generator.sample(eligible[pos], count) for use in sample)
    return chosen
