"""The uses in running text and in annotated corpora, and the text around each."""

import re
from collections.abc import Iterator
from dataclasses import replace

from paraset.corpus.candidates import Candidate
from paraset.corpus.contents import Annotation, Passage, Span, Word
from paraset.corpus.non_words import why_no_use
from paraset.corpus.pos_tags import is_name_tag, is_tagged, pos_of_tag
from paraset.corpus.search import Search, word_name
from paraset.corpus.tokens import folded, mended
from paraset.instances import Instance

REACH_CHARACTERS = 250
LONGEST_WHOLE_SENTENCE = 2_000
# No text is wrapped to lines as long as this.
LONG_LINE = re.compile(r"^[^\n]{160}", re.M)
EMPTY_LINE = re.compile(r"\n[^\S\n]*\n")
SENTENCE_AT_LINE_END = re.compile(r"[.!?\u3002][\"'”’)]* *\n")


def lines_stand_alone(paragraph: str) -> bool:
    """Whether each line has a sentence or more, and the lines are not one wrapped paragraph."""
    breaks = paragraph.count("\n")
    return len(SENTENCE_AT_LINE_END.findall(paragraph)) > 0.8 * breaks or bool(LONG_LINE.search(paragraph))


def _sides(passage: Passage, span: Span) -> tuple[str, str]:
    """The text before and after a span, in whole words, as far as it belongs with it."""
    text, (start, end) = passage.text, span
    first, last = max(0, start - REACH_CHARACTERS), end + REACH_CHARACTERS
    left, right = text[first:start], text[end:last]
    if first and not text[first - 1].isspace():
        left = re.sub(r"^\S*\s", "", left, count=1)
    if last < len(text) and not text[last].isspace():
        right = right[: max(right.rfind(" "), right.rfind("\n"))] if " " in right or "\n" in right else right
    if passage.has_paragraphs:
        left = EMPTY_LINE.split(left)[-1]
        right = EMPTY_LINE.split(right, maxsplit=1)[0]
        if lines_stand_alone(left + text[start:end] + right):
            left = left.rpartition("\n")[2]
            right = right.partition("\n")[0]
    return left, right


def _excerpt(passage: Passage, span: Span) -> tuple[str, int, int]:
    """The use's text, and the target's place in it. An annotated sentence is kept as it is."""
    if passage.tokens and len(passage.text) <= LONGEST_WHOLE_SENTENCE:
        return passage.text, *span
    left, right = _sides(passage, span)
    left = mended(left).lstrip()
    target = mended(passage.text[slice(*span)])
    return left + target + mended(right).rstrip(), len(left), len(left) + len(target)


def _plain_uses(passage: Passage, search: Search) -> Iterator[Candidate]:
    line = passage.line
    counted = 0
    for start, end, word in search.find(passage.text):
        line += passage.text.count("\n", counted, start)
        counted = start
        own_line, columns = passage.place_at(start, line)
        if reason := why_no_use(passage.text, (start, end)):
            search.notes.add(reason, passage.source, own_line)
            continue
        text, first, last = _excerpt(passage, (start, end))
        use = Instance("", *word, text, first, last, source=passage.source, line=own_line)
        use.extra = dict(columns)
        yield Candidate(use, needs_tagger=bool(word[1]), is_searched=True)


def _words_of_token(token: Annotation, form: str, search: Search) -> list[Word]:
    """The wanted words that a token is a use of: by the corpus's lemma, or else by its form."""
    by_form = search.words_of(form)
    if not token.lemma:
        return by_form
    # A tagger that is unsure gives several lemmas, and Finnish ones show the parts of a compound.
    lemmas = {token.lemma, token.lemma.replace("#", ""), *token.lemma.split("|")}
    by_lemma = [word for lemma in sorted(lemmas) for word in search.words_named(lemma)]
    added = [word for word in by_form if folded(form) in map(folded, search.further_forms(word))]
    return list(dict.fromkeys(by_lemma + added))


def _token_hits(passage: Passage, search: Search) -> Iterator[tuple[Annotation, Span, Word]]:
    phrases = {word for word in search.wanted if " " in word[0] or "-" in word[0]}
    in_text = [hit for hit in search.find(passage.text) if hit[2] in phrases] if phrases else []
    taken: set[tuple[Span, Word]] = set()
    for token in passage.tokens:
        span = token.start, token.end
        if not search.wanted:
            if token.is_instance:
                lemma = token.lemma or passage.text[slice(*span)]
                yield token, span, (word_name(lemma), search.pos or pos_of_tag(token.tag))
            continue
        words = _words_of_token(token, passage.text[slice(*span)], search)
        for word in words:
            # Two words of one contraction may have the same lemma and the same span.
            if (span, word) not in taken:
                taken.add((span, word))
                yield token, span, word
        # Most corpora give "fängt ... an" the lemma `fangen`, so the search decides as it does in running text.
        separated = search.inflected_words.separated_verbs(passage.text, span) if search.inflected_words else ()
        yield from ((replace(token, lemma=""), span, word) for word in separated if word not in words)
        for start, end, word in in_text:
            if start == token.start and word not in words:
                # The tag of a phrase's first word is not that of the phrase.
                yield replace(token, tag=token.tag if word[1] == "v" else ""), (start, end), word


def _annotated_uses(passage: Passage, search: Search, instances_only: bool) -> Iterator[Candidate]:
    for token, span, (lemma, pos) in _token_hits(passage, search):
        if instances_only and not token.is_instance:
            search.notes.add("tokens were left out: they are no <instance>", passage.source, token.line)
            continue
        tagged = is_tagged(token.tag)
        if pos and tagged and pos_of_tag(token.tag) != pos:
            if (lemma, pos_of_tag(token.tag)) not in search.wanted:
                search.notes.add("uses were left out: they have another POS", passage.source, token.line)
            continue
        use = Instance(token.id, lemma, pos, *_excerpt(passage, span), source=passage.source, line=token.line)
        use.gold = dict.fromkeys(token.gold, 1.0)
        use.extra = {name: value for name, value in (("lemma", token.lemma), ("tag", token.tag)) if value}
        use.extra |= passage.columns
        is_name = is_name_tag(token.tag) if tagged else None
        is_searched = not (token.lemma or token.is_instance)
        yield Candidate(use, needs_tagger=bool(pos) and not tagged, is_searched=is_searched, is_name=is_name)


def passage_uses(passage: Passage, search: Search, *, instances_only: bool = False) -> Iterator[Candidate]:
    """Every use of the wanted words. With `instances_only`, just the tokens that the corpus names as uses."""
    return _annotated_uses(passage, search, instances_only) if passage.tokens else _plain_uses(passage, search)
