"""A sentence as the model reads it: one text for all its content words, so that one pass serves them."""

import re
from collections.abc import Sequence

from paraset.discovery.corpus_sentences import Sentence
from paraset.encoding.window import DETOKENISING, PLACEHOLDER, Window


def _gaps(text: str, spans: Sequence[tuple[int, int]]) -> list[str]:
    """The text around the spans, without a corpus's tokenisation."""
    starts = [0, *(end for _, end in spans)]
    ends = [*(start for start, _ in spans), len(text)]
    gaps = (text[start:end].replace(PLACEHOLDER, "") for start, end in zip(starts, ends, strict=True))
    joined = re.sub(r"\s+", " ", PLACEHOLDER.join(gaps))
    for pattern, replacement in DETOKENISING:
        joined = pattern.sub(replacement, joined)
    return joined.split(PLACEHOLDER)


def sentence_windows(sentence: Sentence, slots: Sequence[int]) -> list[Window]:
    """For the content words with those places in `words`. The text does not depend on which are asked for."""
    # Two words of one contraction may have the same span.
    spans = sorted({(start, end) for start, end, _ in sentence.words})
    *gaps, last_gap = _gaps(sentence.text, spans)
    text = ""
    places = {}
    for gap, (start, end) in zip(gaps, spans, strict=True):
        text += gap
        # A model reads a target after a space, and would else need another text for one after a hyphen or at the start.
        if not (text[-1:].isalnum() or text.endswith(" ")):
            text += " "
        places[start, end] = len(text), len(text) + end - start
        text += sentence.text[start:end]
    text += last_gap
    asked = (places[sentence.words[slot][0], sentence.words[slot][1]] for slot in slots)
    return [Window(text[:start], text[start:end], text[end:]) for start, end in asked]
