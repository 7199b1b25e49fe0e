"""What tells a sense apart: the words that it keeps company with, and its fixed phrases.

A collocate is scored by the log-likelihood ratio (Dunning 1993) of the uses of a sense that have it
against the word's other uses that have it.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from math import log
from pathlib import Path
from typing import Any

from paraset.describe.collocates_of_use import (
    COORDINATION,
    PHRASE,
    RELATIONS,
    Link,
    links_of_contexts,
    neighbours,
    phrases,
    written_phrase,
)
from paraset.describe.other_syntax import other_pipeline, parse_uses
from paraset.describe.syntax import load_parser
from paraset.errors import ParasetError, describe
from paraset.instances import Instance, rows_by_lexelt
from paraset.language.base import Language
from paraset.retrieval.cache import retrieve_checked
from paraset.sampling import sample_uses
from paraset.settings import COLLOCATE_METHODS

MOST_USES_A_SENSE = 500
FEWEST_USES = 2
FEWEST_USES_OF_A_PHRASE = 3
MOST_A_RELATION = 8
# A collocate is at least this many times as frequent in its sense as in the word's other uses.
LEAST_RATIO = 1.5
# A longer phrase stands for a shorter one if it has this share of the shorter one's uses.
PHRASE_COVER = 0.8
COLLOCATE_COLUMNS = (
    "word", "sense", "subsense", "relation", "collocate",
    "count", "examined", "count_elsewhere", "log_likelihood", "ids",
)  # fmt: skip


@dataclass(frozen=True)
class Collocate:
    word: str
    """The headword, with its POS if it has one."""
    sense: str
    subsense: str
    """Empty for a collocate of the whole sense."""
    relation: str
    collocate: str
    rows: tuple[int, ...]
    """The examined uses of the sense that have it, by their place among all uses."""
    examined: int
    """How many uses of the sense were examined."""
    elsewhere: int
    """How many of the word's other examined uses have it."""
    score: float


def log_likelihood(inside: int, size: int, outside: int, other_size: int) -> float:
    """G² for something found in `inside` of `size` uses, and in `outside` of `other_size` others."""
    share = (inside + outside) / (size + other_size)
    observed = (inside, size - inside, outside, other_size - outside)
    expected = (size * share, size * (1 - share), other_size * share, other_size * (1 - share))
    return 2 * sum(count * log(count / mean) for count, mean in zip(observed, expected, strict=True) if count)


def _rows_by_link(rows: Iterable[int], links: dict[int, set[Link]]) -> dict[Link, list[int]]:
    found = defaultdict(list)
    for row in rows:
        for link in links[row]:
            found[link].append(row)
    return found


def _without_partial_phrases(found: dict[Link, list[int]]) -> dict[Link, list[int]]:
    """Of phrases that contain each other keeps the longer if it is the usual form, and else the shorter."""
    counts = {link: len(rows) for link, rows in found.items() if link.relation == PHRASE}
    frequent = [link for link, count in counts.items() if count >= FEWEST_USES_OF_A_PHRASE]
    dropped = set(counts) - set(frequent)
    for shorter in frequent:
        for longer in frequent:
            if longer != shorter and f" {shorter.word} " in f" {longer.word} ":
                dropped.add(shorter if counts[longer] >= PHRASE_COVER * counts[shorter] else longer)
    return {link: rows for link, rows in found.items() if link not in dropped}


def _ranked(rows: list[int], links: dict[int, set[Link]], totals: Counter[Link]) -> list[tuple[Link, list[int], float]]:
    """The links that are more frequent in `rows` than in the word's other uses; if there are none, by frequency."""
    other_size = len(links) - len(rows)
    scored = []
    for link, having in _without_partial_phrases(_rows_by_link(rows, links)).items():
        elsewhere = totals[link] - len(having)
        is_typical = not other_size or len(having) / len(rows) >= LEAST_RATIO * elsewhere / other_size
        if len(having) >= FEWEST_USES and is_typical:
            scored.append((link, having, log_likelihood(len(having), len(rows), elsewhere, other_size)))
    scored.sort(key=lambda one: (-round(one[2], 6), -len(one[1]), one[0]))
    best = []
    for relation in RELATIONS:
        best += [one for one in scored if one[0].relation == relation][:MOST_A_RELATION]
    return best


def _grouped(rows: Iterable[int], labels: Sequence[str]) -> dict[str, list[int]]:
    groups = defaultdict(list)
    for row in rows:
        groups[labels[row]].append(row)
    return dict(sorted(groups.items(), key=lambda group: -len(group[1])))


def _word_collocates(
    uses: Sequence[Instance], senses: Sequence[str], subsenses: Sequence[str], links: dict[int, set[Link]]
) -> Iterator[Collocate]:
    """`links` has the examined uses of one word."""
    totals = Counter(link for own in links.values() for link in own)
    for sense, sense_rows in _grouped(links, senses).items():
        parts = _grouped(sense_rows, subsenses)
        levels = {**parts, "": sense_rows} if len(parts) > 1 else {"": sense_rows}
        for subsense, rows in sorted(levels.items()):
            for link, having, score in _ranked(rows, links, totals):
                written = link.word
                if link.relation == PHRASE:
                    written = written_phrase(link, [uses[row] for row in having])
                word = uses[rows[0]].lexelt
                elsewhere = totals[link] - len(having)
                yield Collocate(word, sense, subsense, link.relation, written, (*having,), len(rows), elsewhere, score)


def _sample(uses: Sequence[Instance], rows: list[int], senses: Sequence[str]) -> list[int]:
    places = sample_uses([uses[row] for row in rows], MOST_USES_A_SENSE, groups=[senses[row] for row in rows])
    return [rows[place] for place in places]


def find_collocates(
    uses: Sequence[Instance],
    senses: Sequence[str],
    subsenses: Sequence[str],
    language: Language,
    parser_model: Callable[[], Path] | None = None,
    pipeline: Any = None,
    cache: Path | None = None,
) -> tuple[list[Collocate], list[str]]:
    """The collocates and phrases of each sense and subsense, and any notes for the user.

    `senses` and `subsenses` name those of each use. `parser_model` gives the folder of spaCy's English model.
    `pipeline` is another language's. `cache` keeps the English parses.
    Without a parser, collocates are neighbouring words.
    """
    parser = None
    notes = []
    if parser_model and language.code == "en":
        try:
            parser = load_parser(parser_model(), cache)
        except (ParasetError, OSError) as error:
            notes.append(f"collocates are neighbouring words, as the parser could not be had ({describe(error)})")
    collocates: list[Collocate] = []
    for rows in rows_by_lexelt(uses).values():
        sample = _sample(uses, rows, senses)
        examined = [uses[row] for row in sample]
        if parser:
            itself = {Link(COORDINATION, examined[0].word)}
            related = (links_of_contexts(one.contexts, language) - itself for one in parser.parse(examined))
        elif pipeline is not None and "parser" in pipeline.pipe_names:
            related = (one.links for one in parse_uses(examined, language, pipeline))
        else:
            related = (neighbours(use, language) for use in examined)
        links = {row: own | phrases(uses[row], language) for row, own in zip(sample, related, strict=True)}
        collocates += _word_collocates(uses, senses, subsenses, links)
    return collocates, notes


def collocate_rows(collocates: Iterable[Collocate], uses: Sequence[Instance]) -> Iterator[dict[str, object]]:
    """The rows of `collocates.tsv`."""
    for one in collocates:
        yield {
            "word": uses[one.rows[0]].word,
            "sense": one.sense,
            "subsense": one.subsense,
            "relation": one.relation,
            "collocate": one.collocate,
            "count": len(one.rows),
            "examined": one.examined,
            "count_elsewhere": one.elsewhere,
            "log_likelihood": round(one.score, 2),
            "ids": " ".join(uses[row].id for row in one.rows),
        }


CollocateFinder = Callable[[Sequence[Instance], Sequence[str], Sequence[str]], tuple[list[Collocate], list[str]]]
"""From the uses, their senses and their subsenses to collocates and notes."""


def collocate_finder(method: str, language: Language, cache: Path) -> CollocateFinder | None:
    if method not in COLLOCATE_METHODS:
        raise ParasetError(f"unknown way to find collocates {method!r}; choose one of {', '.join(COLLOCATE_METHODS)}")
    if method == "none":
        return None
    parser_model = partial(retrieve_checked, "spacy_model", cache) if method == "parser" else None
    pipeline = other_pipeline(language, cache)[0] if method == "parser" else None
    return partial(find_collocates, language=language, parser_model=parser_model, pipeline=pipeline, cache=cache)
