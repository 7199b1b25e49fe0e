"""Expressions against STREUSLE: how many verb-particle uses are found, and how many plain uses are marked."""

import argparse
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from paraset.describe.grammar import analyse_with, cached_wordnet
from paraset.describe.syntax import load_parser
from paraset.instances import Instance, by_lexelt
from paraset.language.english import English
from paraset.language.tagger import retrieve_tagger
from paraset.locations import cache_folder

FORM, LEMMA, UPOS, MISC, STRONG, CATEGORY, EXPRESSION, WEAK = 1, 2, 3, 9, 10, 11, 12, 15
CONTENT_CLASSES = {"NOUN": "n", "VERB": "v", "ADJ": "a", "ADV": "r"}


def sentence_uses(rows: list[list[str]]) -> Iterator[Instance]:
    """A use of each content word, without its POS. `kind` is its strong expression's category, or `plain`."""
    text = ""
    starts = []
    for row in rows:
        starts.append(len(text))
        text += row[FORM] + ("" if "SpaceAfter=No" in row[MISC] else " ")
    for row, start in zip(rows, starts, strict=True):
        if row[UPOS] not in CONTENT_CLASSES:
            continue
        kind = "plain verb" if row[UPOS] == "VERB" else "plain other"
        if row[STRONG] != "_":
            is_particle_verb = row[CATEGORY].startswith("V.VPC")
            kind = "verb-particle" if is_particle_verb else "other strong expression"
        elif row[WEAK] != "_":
            kind = "weak expression"
        gold = {"kind": kind, "expression": row[EXPRESSION], "pos": CONTENT_CLASSES[row[UPOS]]}
        yield Instance("", row[LEMMA].lower(), "", text, start, start + len(row[FORM]), extra=gold)


def read_uses(path: Path) -> Iterator[Instance]:
    for block in path.read_text("utf-8").split("\n\n"):
        rows = [line.split("\t") for line in block.splitlines() if not line.startswith("#")]
        yield from sentence_uses([row for row in rows if row[0].isdigit()])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("conllulex", type=Path, help="Such as streusle.ud_dev.conllulex.")
    parser.add_argument("--no-parser", action="store_true")
    parser.add_argument("--no-wordnet", action="store_true")
    options = parser.parse_args()
    wordnet = None if options.no_wordnet else cached_wordnet(cache_folder())
    use_parser = None if options.no_parser else load_parser(retrieve_tagger())
    totals: Counter[str] = Counter()
    marked: Counter[str] = Counter()
    right_pos = 0
    for uses in by_lexelt(read_uses(options.conllulex)).values():
        for use, grammar in zip(uses, analyse_with(uses, English(), use_parser, wordnet), strict=True):
            kind = use.extra["kind"]
            totals[kind] += 1
            right_pos += grammar.pos == use.extra["pos"]
            is_right = grammar.expression.split()[:2] == use.extra["expression"].split()[:2]
            marked[kind] += is_right if kind == "verb-particle" else bool(grammar.expression)
    print(f"WordNet: {'yes' if wordnet else 'no'}")
    print(f"POS: {right_pos} of {totals.total()} right ({right_pos / totals.total():.3f})")
    for kind, total in sorted(totals.items()):
        print(f"{kind}: {marked[kind]} of {total} marked ({marked[kind] / total:.3f})")


if __name__ == "__main__":
    main()
