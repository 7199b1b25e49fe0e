"""The sense induction tasks of SemEval-2010 (task 14) and SemEval-2013 (task 13)."""

import re
from collections.abc import Iterator
from dataclasses import replace
from difflib import SequenceMatcher
from pathlib import Path

from paraset.corpus.senseval_xml import read_senseval
from paraset.errors import error_at
from paraset.evaluation.datasets.dataset import Dataset
from paraset.formats.keys import read_key, read_splits
from paraset.formats.xml import parse_elements
from paraset.instances import Instance, Key, split_lexelt
from paraset.language.english import English
from paraset.language.tagger import tag_targets

SIZES = {"semeval2010": (100, 8915), "semeval2013": (50, 4664)}


def _with_gold(name: str, instances: list[Instance], key_file: Path) -> tuple[list[Instance], Key]:
    """The labelled instances, once the key has the published size and every id in it has a context."""
    gold = read_key(key_file)
    found = len(gold), sum(map(len, gold.values()))
    if found != SIZES[name]:
        cause = "expected {} words and {} instances, found {} and {}".format(*SIZES[name], *found)
        raise error_at(key_file, None, cause)
    labelled = [replace(use, gold=gold[use.lexelt][use.id]) for use in instances if use.id in gold.get(use.lexelt, {})]
    if len(labelled) != found[1] or len({use.id for use in labelled}) != found[1]:
        raise error_at(key_file, None, f"the key has {found[1]} ids, but {len(labelled)} contexts match them")
    return labelled, gold


def _target_sentences(folder: Path) -> Iterator[Instance]:
    """Instances whose span is, as yet, the whole target sentence."""
    for path in sorted(folder.glob("test_data/*/*.xml")):
        # Each element is named after its instance, and the root ends last.
        *_, root = parse_elements(path, [path.read_bytes()], ["*"])
        for element in root.iterfind("*"):
            if (sentence := element.find("TargetSentence")) is None:
                raise error_at(path, element.sourceline, f"{element.tag} has no TargetSentence")
            parts = element.text or "", sentence.text or "", sentence.tail or ""
            yield Instance.between(element.tag, *split_lexelt(path.stem), *parts)


def _possible_targets(use: Instance) -> list[Instance]:
    """The forms of the word in the sentence, or else the one token that is most like a form."""
    forms = English().forms(use.word, use.pos)
    tokens = list(re.compile(r"[^\W\d_]+").finditer(use.text, use.start, use.end))

    def likeness(token: re.Match[str]) -> float:
        return max(SequenceMatcher(None, token[0].lower(), form).ratio() for form in forms)

    matching = [token for token in tokens if token[0].lower() in forms] or [max(tokens, key=likeness)]
    return [replace(use, start=token.start(), end=token.end()) for token in matching]


def check_semeval2010(folder: Path) -> Dataset:
    key_file = folder / "evaluation/unsup_eval/keys/all.key"
    instances, gold = _with_gold("semeval2010", list(_target_sentences(folder)), key_file)
    return Dataset(instances, read_splits(folder / "evaluation/sup_eval/80_20", gold))


def load_semeval2010(folder: Path, spacy_model: Path) -> Dataset:
    """The files do not mark the target: of several forms, the first with the word's POS is taken."""
    dataset = check_semeval2010(folder)
    choices = [_possible_targets(use) for use in dataset.instances]
    tagged = tag_targets((use for some in choices if len(some) > 1 for use in some), spacy_model)
    agreeing = {use.id: use for use, pos in reversed(list(tagged)) if pos == use.pos}
    return replace(dataset, instances=[agreeing.get(some[0].id, some[0]) for some in choices])


def load_semeval2013(folder: Path) -> Dataset:
    contexts = read_senseval(folder / "contexts/senseval2-format/semeval-2013-task-13-test-data.senseval2.xml")
    return Dataset(_with_gold("semeval2013", list(contexts), folder / "keys/gold/all.key")[0])


CHECKS = {"semeval2010": check_semeval2010, "semeval2013": load_semeval2013}
