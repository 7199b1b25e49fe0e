"""The page of `discover`: a table of words to sort and search."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from paraset.describe.examples import example_of
from paraset.discovery.ranking import RankedWord, Ranking
from paraset.instances import Instance, split_lexelt
from paraset.outputs.page.render import ASSETS as SHARED_ASSETS
from paraset.outputs.page.render import render_page
from paraset.senses.entry import Sense

ASSETS = Path(__file__).parent / "ranking/assets"
SENSES_FOLDER = "senses"
MOST_GROUPS_SHOWN = 30
SIDE_HEADINGS = ("One kind of use", "The kind least like it")


def _example(use: Instance) -> list[str]:
    """Left, target, right, and where it is from."""
    example = example_of(use)
    return [example.left, example.target, example.right, f"{Path(use.source).name}, line {use.line}"]


def _sides(word: RankedWord, discovery: Ranking) -> list[dict[str, Any]]:
    """The two sets of examples. Those of a word that was compared are headed by their groups."""
    census = discovery.ranker.census
    sides = []
    for heading, uses in zip(SIDE_HEADINGS, discovery.examples[word.lexelt], strict=False):
        if census.grouping and word.change is not None:
            groups = (census.name_of(census.grouping.label(use.extra, use.source)) for use in uses)
            heading = ", ".join(dict.fromkeys(groups))
        sides.append({"heading": heading, "examples": [_example(use) for use in uses]})
    return sides


def _word(word: RankedWord, discovery: Ranking, groups: list[str], senses: list[Sense]) -> dict[str, Any]:
    lemma, pos = split_lexelt(word.lexelt)
    return {
        "name": word.lexelt,
        "word": lemma,
        "pos": pos,
        "uses": word.uses,
        "ambiguity": round(word.ambiguity, 4),
        "change": word.change,
        "interval": [word.change_low, word.change_high],
        "p": word.p_value,
        "q": word.q_value,
        "hasChanged": word.has_changed,
        "counts": [discovery.ranker.census.uses[word.lexelt][group] for group in groups],
        "senses": [
            {"label": one.label, "definition": one.definition, "source": one.definition_source} for one in senses
        ],
        "sides": _sides(word, discovery),
    }


def write_words_page(path: Path, discovery: Ranking, senses_of: Callable[[str], list[Sense]], notes: list[str]) -> None:
    ranker = discovery.ranker
    groups = ranker.groups if len(ranker.groups) <= MOST_GROUPS_SHOWN else []
    data = {
        "by": discovery.by,
        "changeName": discovery.change_name,
        "groups": groups,
        "tokens": [ranker.census.tokens[group] for group in groups],
        "sensesPage": f"{SENSES_FOLDER}/report.html",
        "words": [_word(word, discovery, groups, senses_of(word.lexelt)) for word in discovery.ranked],
    }
    render_page(
        path,
        ASSETS / "words.html",
        styles=[SHARED_ASSETS / "base.css", ASSETS / "words.css"],
        main_module=ASSETS / "words.js",
        modules=[SHARED_ASSETS / "dom.js"],
        data=data,
        headline=discovery.headline(),
        notes=notes,
    )
