"""The uses in a table's rows."""

import re
from collections.abc import Iterator
from typing import Any

from paraset.corpus.candidates import Candidate
from paraset.corpus.columns import cell_text, column_key
from paraset.corpus.contents import Span, TableRow, Word
from paraset.corpus.finder import Hit
from paraset.corpus.likeness import likeness
from paraset.corpus.markup import joined_line, unescaped, without_markup, without_structure
from paraset.corpus.non_words import why_no_use
from paraset.corpus.offsets import NO_FORM, nearest, place_by_offsets, written_offsets
from paraset.corpus.pos_tags import pos_of_tag
from paraset.corpus.search import Search, word_name
from paraset.corpus.tokens import APOSTROPHES, TOKEN, trimmed
from paraset.errors import error_at
from paraset.instances import Instance, Labels
from paraset.language.english import English

OTHER_WORD = "rows were left out: they are of another word"
CLITIC = re.compile(f"(?<=\\w)[{APOSTROPHES}]s$", re.I)
SPACED_TOKEN = re.compile(r"\S+")
WEIGHTED_SENSE = re.compile(r"([^\s,/]+%[^\s,/]+)/(\d+(?:\.\d+)?)")


def _gold(cell: str) -> Labels:
    """One label, or WordNet keys with their weights as in `add%2:32:01::/4`."""
    if weighted := WEIGHTED_SENSE.findall(cell):
        return {sense: float(weight) for sense, weight in weighted}
    return {cell.strip(): 1.0} if cell.strip() else {}


class _RowReader:
    """Finds the target of one row. `word` is the row's own word, or else the only one that is wanted."""

    def __init__(self, row: TableRow, search: Search) -> None:
        self.row = row
        self.roles = row.roles
        self.search = search
        self.pos = pos_of_tag(self.roles.get("pos", ""))
        self.text = self.roles.get("text", "")
        self.is_form_only = False
        self.is_searched = False
        self.own_word = self._own_word()
        self.word = self.own_word or (search.wanted[0] if len(search.wanted) == 1 else None)

    def _own_word(self) -> Word | None:
        written = self.roles.get("word", "").strip()
        if form := self.roles.get("form", "").strip():
            written = form.rstrip(".,;:!?") or form
        if not written:
            return None
        lemma, pos = self.search.parse_word(written, self.pos)
        if lemma != word_name(written):
            self.pos = pos
        if self.search.wanted and not self.search.words_named(lemma):
            # The column may hold a form of the word.
            lemma = next((word[0] for word in self.search.words_of(lemma.rstrip(".,;:!?"))), lemma)
        self.is_form_only = bool(form) and not self.search.wanted
        return lemma, pos

    def note(self, what: str, detail: str = "") -> None:
        self.search.notes.add(what, self.row.source, self.row.line, detail)

    def _hits(self) -> list[Hit]:
        """The forms of the row's word, or of all that are wanted."""
        if self.word:
            return [(*span, self.word) for span in self.search.spans(self.text, self.word)]
        return self.search.find(self.text)

    def _marked(self, span: Span) -> list[Hit]:
        """The use at a span that the row marks. Of a hit of several tokens, only the word is the target."""
        inside = [hit for hit in self._hits() if span[0] <= hit[0] and hit[1] <= span[1]]
        if inside:
            return inside[:1]
        if by_lemma := self._by_given_lemma(span):
            return by_lemma[:1]
        start, end = trimmed(self.text, span)
        target = self.text[start:end]
        if not target:
            self.note("rows were left out: their hit is empty")
            return []
        if not (self.word or self.search.wanted):
            self.is_form_only = True
            if isinstance(self.search.language, English) and (clitic := CLITIC.search(target)):
                end = start + clitic.start()
                target = target[: clitic.start()]
            return [(start, end, (word_name(target), self.pos or self.search.pos))]
        hit = (start, end, self.own_word) if self.own_word else self._likest((start, end))
        if hit is None:
            self.note(OTHER_WORD, repr(target))
            return []
        if not self.search.is_form(form := self.text[hit[0] : hit[1]], hit[2]):
            self.note(NO_FORM, repr(form))
        return [hit]

    def _by_given_lemma(self, span: Span) -> list[Hit]:
        """The tokens of a hit that the concordance's own lemmas give to a wanted word."""
        lemmas = self.roles.get("hit_lemmas", "").split("\t")
        spans = [trimmed(self.text, token.span()) for token in SPACED_TOKEN.finditer(self.text, *span)]
        if len(lemmas) != len(spans) or self.own_word:
            return []
        if not self.search.wanted:
            is_one_word = len(lemmas) == 1 and lemmas[0].isalpha()
            return [(*spans[0], self.search.parse_word(lemmas[0], self.pos))] if is_one_word else []
        named = ([word for one in lemma.split("|") for word in self.search.words_named(one)] for lemma in lemmas)
        return [(*token, word) for token, words in zip(spans, named, strict=True) for word in words]

    def _likest(self, span: Span) -> Hit | None:
        """The part of a hit that is most like a wanted word. The file marked it, so the lemmatiser may be wrong."""
        tokens = [token.span() for token in TOKEN.finditer(self.text, *span)] or [span]
        hits: list[Hit] = []
        for word in self.search.wanted:
            hits += ((start, end, word) for start, end in ([span] if " " in word[0] else tokens))
        usual = self.roles.get("usual_hit")
        scores = {hit: likeness(self.text[hit[0] : hit[1]], hit[2], self.search, usual) for hit in hits}
        best = max(scores, key=scores.__getitem__)
        return best if scores[best] else None

    def _at_start(self, start: int) -> list[Hit]:
        """The use at a hit whose end is not given."""
        if starting := [hit for hit in self._hits() if hit[0] == start]:
            return starting[-1:]
        token = TOKEN.search(self.text, start)
        return self._marked(token.span() if token else (start, start))

    def _by_offsets(self, written: str) -> list[Hit] | None:
        span = place_by_offsets(written, self.text, self.word, self.search, self.note)
        if span is None:
            return None
        return [(*span, self.word)] if self.word else self._marked(span)

    def _by_markup(self) -> list[Hit] | None:
        whole = self.text = without_structure(self.text)
        self.text, marks = without_markup(whole)
        if not marks:
            return None
        hits = self._hits()
        if firm := [mark.span for mark in marks if not mark.is_emphasis]:
            on_forms = [span for span in firm if any(span[0] <= start and end <= span[1] for start, end, _ in hits)]
            return self._marked((on_forms or firm)[0])
        if on_marks := [hit for hit in hits if hit[:2] in {mark.span for mark in marks}]:
            return on_marks[:1]
        if not hits:
            return self._marked(marks[0].span)
        # Asterisks around some other word are emphasis.
        self.text = whole
        return None

    def _by_search(self) -> list[Hit]:
        """The first form of each word, or the one nearest to where the hit should be."""
        if not (self.word or self.search.wanted):
            raise error_at(
                self.row.source, self.row.line, "no target: give --word, a word column, offsets, or mark it as *word*"
            )
        self.is_searched = not (self.own_word or "hit_near" in self.roles)
        spans_of: dict[Word, list[Span]] = {}
        self.text = unescaped(self.text)
        for start, end, word in self._hits():
            if reason := why_no_use(self.text, (start, end)):
                self.note(reason)
            else:
                spans_of.setdefault(word, []).append((start, end))
        if not spans_of and self.own_word:
            for token in TOKEN.finditer(self.text):
                if self.search.resembles(token[0], self.own_word) and not why_no_use(self.text, token.span()):
                    self.note(NO_FORM, repr(token[0]))
                    return [(token.start(), token.end(), self.own_word)]
        if not spans_of:
            self.note("rows were left out: no form of the word is in their text")
        if "hit_near" not in self.roles and any(len(spans) > 1 for spans in spans_of.values()):
            self.note("rows have the word more than once: the first is the target; --format document-table takes all")
        place = int(self.roles.get("hit_near", 0))
        return [(*(nearest(spans, (place, place)) or spans[0]), word) for word, spans in spans_of.items()]

    def _is_as_written(self, written: str) -> Span | None:
        """The span of one of Paraset's own rows, if it still holds the target that is written beside it."""
        span = re.fullmatch(r"(\d{1,9}):(\d{1,9})", written)
        if span and self.roles.get("target") and self.text[int(span[1]) : int(span[2])] == self.roles["target"]:
            return int(span[1]), min(int(span[2]), len(self.text))
        return None

    def targets(self) -> list[Hit]:
        if self.own_word and not self.search.admit(self.own_word):
            self.note(OTHER_WORD)
            return []
        if "hit" in self.roles:
            self.text, span = joined_line(self.roles["left"], self.roles["hit"], self.roles["right"])
            return self._marked(span)
        if not self.text.strip():
            self.note("rows were left out: no text")
            return []
        if "hit_start" in self.roles:
            return self._at_start(int(self.roles["hit_start"]))
        hits = None
        if (written := written_offsets(self.roles)) is not None:
            if self.own_word and (exact := self._is_as_written(written)):
                return [(*exact, self.own_word)]
            hits = self._by_offsets(written)
        if hits is None:
            hits = self._by_markup()
        if hits is None and written is not None and not (self.word or self.search.wanted):
            self.note("rows were left out: nothing says what their word is")
            return []
        return self._by_search() if hits is None else hits


def _own_columns(row: TableRow, text: str) -> dict[str, Any]:
    """The row's columns, without a column `text` that the use's own text would only repeat."""
    return {name: cell for name, cell in row.columns.items() if column_key(name) != "text" or cell_text(cell) != text}


def row_uses(row: TableRow, search: Search) -> Iterator[Candidate]:
    """A use for each word of the row."""
    reader = _RowReader(row, search)
    for start, end, (lemma, pos) in reader.targets():
        word = search.admit((lemma, reader.pos or pos))
        if not word:
            reader.note("uses were left out: they have another POS")
            continue
        columns = _own_columns(row, reader.text)
        use = Instance(row.roles.get("id", "").strip(), *word, reader.text, start, end, extra=columns)
        use.gold = _gold(row.roles.get("gold", ""))
        use.source = row.roles.get("source") or row.source
        use.line = int(line) if (line := row.roles.get("line", "")).isdecimal() and len(line) < 12 else row.line
        token_pos = pos_of_tag(row.roles.get("token_tag", ""))
        needs_tagger = bool(word[1]) and not (reader.pos or token_pos == word[1])
        yield Candidate(use, needs_tagger, reader.is_form_only, token_pos, reader.is_searched)
