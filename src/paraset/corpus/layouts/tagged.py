"""Text with a tag on every word, as in `the/at bank/nn` or `the_DT bank_NN`."""

import re
from collections.abc import Iterator

from paraset.corpus.contents import Passage
from paraset.corpus.layouts.sentence import SentenceBuilder
from paraset.corpus.pos_tags import pos_of_tag
from paraset.corpus.source import Layout, Source, mostly

TAGGED_WORD = re.compile(r"(?P<form>.+)[/_](?P<tag>[^/_]{1,16})")
SAMPLE_WORDS = 500


def is_tagged_text(text: str) -> bool:
    words = [TAGGED_WORD.fullmatch(word) for word in text.split(maxsplit=SAMPLE_WORDS)[:SAMPLE_WORDS]]
    return mostly(iter(words)) and mostly((word and pos_of_tag(word["tag"]) for word in words), 0.1)


def _recognises(source: Source) -> bool:
    return is_tagged_text(source.opening)


def tagged_sentence(text: str, line: int) -> SentenceBuilder:
    sentence = SentenceBuilder()
    for word in text.split():
        tagged = TAGGED_WORD.fullmatch(word)
        form, tag = tagged.groups() if tagged else (word, "")
        sentence.add(form, line, tag=tag)
    return sentence


def _read(source: Source) -> Iterator[Passage]:
    for number, line in source.lines():
        if line.strip() and source.is_relevant(line):
            yield tagged_sentence(line, number).passage(source.name, {})


LAYOUT = Layout("tagged", "text with a tag on each word", _recognises, _read, marks_targets=False)
