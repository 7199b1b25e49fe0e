"""How often each word occurs in each group of a corpus."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from paraset.corpus.contents import Passage
from paraset.corpus.grouping import NO_GROUP, Grouping
from paraset.corpus.groups import check_group_count, document_cell
from paraset.corpus.passages import word_count
from paraset.discovery.corpus_sentences import Sentence
from paraset.errors import ParasetError
from paraset.formats.files import PathLike
from paraset.formats.json_lines import read_records, write_records

# Two are enough to show that a group has several.
DOCUMENTS_REMEMBERED = 2


def check_grouping(passages: Iterable[Passage], grouping: Grouping) -> None:
    """Refuses, before any long work, a grouping that gives no passage a group."""
    columns: dict[str, Any] = {}
    is_grouped = False
    cause = ""
    for passage in passages:
        columns |= dict.fromkeys(passage.columns)
        is_grouped = grouping.label(passage.columns, passage.source) != NO_GROUP
        if is_grouped:
            break
        cause = cause or grouping.why_no_group(passage.columns, passage.source)
    grouping.check_columns(list(columns))
    if not is_grouped:
        raise grouping.nothing_grouped(cause)


def with_groups(sentences: Iterable[Sentence], grouping: Grouping | None) -> Iterator[tuple[Sentence, str, str]]:
    """Each sentence with its group's name and its document's, which is empty unless a column gives it."""
    place = None
    group = NO_GROUP
    document = ""
    for sentence in sentences:
        if grouping and place != (sentence.source, sentence.columns):
            place = sentence.source, sentence.columns
            group = grouping.label(sentence.columns, sentence.source)
            document = document_cell(sentence.columns, grouping)
        yield sentence, group, document


@dataclass
class Census:
    """A group goes by the first spelling of its name. Without a grouping, all is in NO_GROUP."""

    grouping: Grouping | None
    tokens: Counter[str] = field(default_factory=Counter)
    """The running words in each group, in the order of the input."""
    uses: dict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    """By word, and then by group."""
    documents: dict[tuple[str, str], dict[str, int]] = field(default_factory=dict)
    """The first documents in each group and file, each with the number of its first passage."""
    spellings: dict[str, str] = field(default_factory=dict)

    def name_of(self, label: str) -> str:
        if not self.grouping:
            return label
        name = self.spellings.setdefault(self.grouping.identity(label), label)
        check_group_count(len(self.spellings) - (NO_GROUP in self.spellings), self.grouping)
        return name

    def note_document(self, group: str, source: str, document: str, passage: int) -> None:
        known = self.documents.setdefault((group, source), {})
        if len(known) < DOCUMENTS_REMEMBERED:
            known.setdefault(document, passage)

    @property
    def places(self) -> list[tuple[str, str, str]]:
        """As (group, file, document)."""
        return [(*place, document) for place, documents in self.documents.items() for document in documents]

    def frequent(self, min_uses: int) -> list[str]:
        """The words with that many uses. Refuses a corpus that has none."""
        totals = Counter({word: counts.total() for word, counts in self.uses.items()})
        if not totals:
            raise ParasetError("the input has no content words")
        commonest, count = totals.most_common(1)[0]
        if count < min_uses:
            advice = "give more text, or lower --min-uses"
            raise ParasetError(f"no word has {min_uses} uses: the commonest, {commonest}, has {count}; {advice}")
        return sorted(word for word, total in totals.items() if total >= min_uses)

    def of_words(self, words: Iterable[str]) -> "Census":
        return replace(self, uses={word: self.uses[word] for word in words})


def take_census(sentences: Iterable[Sentence], grouping: Grouping | None) -> Census:
    census = Census(grouping)
    for sentence, label, document in with_groups(sentences, grouping):
        group = census.name_of(label)
        census.tokens[group] += word_count(sentence.text)
        census.note_document(group, sentence.source, document, sentence.passage)
        for _, _, word in sentence.words:
            census.uses[word][group] += 1
    return census


def write_census(path: PathLike, census: Census) -> None:
    places = [
        (source, passage, group, document)
        for (group, source), documents in census.documents.items()
        for document, passage in documents.items()
    ]
    write_records(path, [{"tokens": census.tokens, "places": places}, census.uses])


def read_census(paths: Sequence[PathLike], grouping: Grouping | None) -> Census:
    """The sum of the shards' counts, with the groups in the order of the files' names and of their passages."""
    heads = [next(read_records(path)) for path in paths]
    census = Census(grouping)
    for source, passage, label, document in sorted(place for head in heads for place in head["places"]):
        group = census.name_of(label)
        census.tokens.setdefault(group, 0)
        census.note_document(group, source, document, passage)
    for head, uses in map(read_records, paths):
        names = {label: census.name_of(label) for label in head["tokens"]}
        census.tokens.update({names[label]: count for label, count in head["tokens"].items()})
        for word, counts in uses.items():
            census.uses[word].update({names[label]: count for label, count in counts.items()})
    return census
