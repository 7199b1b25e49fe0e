"""Training words for a multilingual model: German ones from WiC-TSV, and unseen Norwegian ones from NorDiaChange."""

from collections.abc import Set
from pathlib import Path

from paraset.encoding.passages import definition_passage, passage
from paraset.evaluation.datasets.dwug import load_nordiachange
from paraset.evaluation.datasets.training import sense_of
from paraset.evaluation.datasets.wic_tsv import read_wic_tsv
from paraset.instances import by_lexelt
from paraset.settings import Reading
from paraset.training.english_words import TRAINING_WORDS_A_SIDE
from paraset.training.material import TrainingUse, TrainingWord


def german_words(wic_tsv: Path, excluded: Set[str]) -> list[TrainingWord]:
    words: dict[str, TrainingWord] = {}
    for use, definition, fits in read_wic_tsv(wic_tsv, "de", "train"):
        if use.word.lower() in excluded:
            continue
        word = words.setdefault(use.word, TrainingWord(use.word, "wic-tsv", False, [], []))
        # Wiktionary's labels, such as `Physik:`, stand between doubled apostrophes.
        text = definition_passage(use.word, definition.replace("''", "").replace(" ,", ",").replace(" :", ":"))
        if text not in word.definitions:
            word.definitions.append(text)
        number = word.definitions.index(text)
        judged = TrainingUse(passage(use, TRAINING_WORDS_A_SIDE))
        (judged.fitting if fits else judged.unfitting).append(number)
        judged.sense = judged.group = str(number) if fits else ""
        word.uses.append(judged)
    return list(words.values())


def norwegian_words(nordiachange: Path) -> list[TrainingWord]:
    words = []
    for lexelt, uses in by_lexelt(load_nordiachange(nordiachange).instances).items():
        labelled = [TrainingUse(passage(use, Reading.window), sense_of(use), sense_of(use)) for use in uses]
        words.append(TrainingWord(lexelt, "nordiachange", True, labelled, []))
    return words
