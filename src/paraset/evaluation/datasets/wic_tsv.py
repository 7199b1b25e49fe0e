"""WiC-TSV (Breit and others 2021 and 2022): whether a use fits a definition, in English and German."""

from pathlib import Path
from typing import Literal, NamedTuple

from paraset.formats.files import read_lines
from paraset.instances import Instance

PARTS = {"train": "Training/train", "dev": "Development/dev"}


class JudgedDefinition(NamedTuple):
    use: Instance
    definition: str
    fits: bool


def read_wic_tsv(folder: Path, language: Literal["en", "de"], part: Literal["train", "dev"]) -> list[JudgedDefinition]:
    """One of the labelled parts, whose uses have no POS. The English ones share lemmas with the test sets."""
    columns = (
        read_lines(folder / language / f"{PARTS[part]}_{name}.txt") for name in ("examples", "definitions", "labels")
    )
    judged = []
    for (number, example), (_, definition), (_, label) in zip(*columns, strict=True):
        word, position, text = example.split("\t")
        tokens = text.split()
        index = int(position)
        left, right = " ".join(tokens[:index]), " ".join(tokens[index + 1 :])
        use = Instance.between(f"{language}.{part}.{number}", word.replace("_", " "), "", left, tokens[index], right)
        judged.append(JudgedDefinition(use, definition.strip(), label.strip() == "T"))
    return judged
