"""The English corpora in NLTK's data, as passages of text."""

import html
import re
from collections.abc import Iterator
from pathlib import Path

from paraset.corpus.plain_text import read_passages

CORPORA = {
    "abc": ("abc", "*.txt"),
    "brown": ("brown", "c[a-r][0-9][0-9]"),
    "europarl": ("europarl_raw/english", "*.en"),
    "framenet": ("framenet_v17", "*/*.xml"),
    "glosses": ("wordnet31", "data.*"),
    "gutenberg": ("gutenberg", "*.txt"),
    "inaugural": ("inaugural", "*.txt"),
    "movie_reviews": ("movie_reviews", "*/*.txt"),
    "reuters": ("reuters", "t*/[0-9]*"),
    "sentence_polarity": ("sentence_polarity", "rt-polarity.*"),
    "state_union": ("state_union", "*.txt"),
    "subjectivity": ("subjectivity", "*.5000"),
    "webtext": ("webtext", "*.txt"),
}


def folder_in_nltk_data(name: str) -> str:
    return f"corpora/{CORPORA[name][0]}/"


def read_open_corpus(name: str, nltk_data: Path) -> Iterator[str]:
    files = sorted((nltk_data / folder_in_nltk_data(name)).glob(CORPORA[name][1]))
    # A few of these files have stray bytes of older encodings.
    passages = (text for file in files for _, text in read_passages(file, errors="ignore"))
    if name == "framenet":
        sentences = (html.unescape(text) for passage in passages for text in re.findall("<text>(.*)</text>", passage))
        yield from dict.fromkeys(sentences)
    elif name == "glosses":
        glosses = (gloss for passage in passages for gloss in re.findall(r"\| (.*)", passage))
        yield from (part.strip(' "') for gloss in glosses for part in gloss.split(";"))
    elif name == "brown":
        yield from (re.sub(r"/[^/\s]*(?=\s|$)", "", passage) for passage in passages)
    else:
        yield from map(html.unescape, passages)
