"""A result as the command prints it."""

from collections.abc import Iterator
from textwrap import shorten

from paraset.change.weighted import Frequency, weighted_share
from paraset.corpus.notes import listed
from paraset.dictionaries.own_marks import USERS_OWN
from paraset.outputs.change_tables import percent, summary_lines
from paraset.outputs.findings import EntryFindings, entry_findings
from paraset.outputs.labelled import LabelledUses
from paraset.senses.entry import Sense

NAME_WIDTH = 14
SIZE_WIDTH = 6
DEFINITION_WIDTH = 60
ENTRIES_SHOWN = 20
IDS_SHOWN = 8
POS_NAMES = {"n": "noun", "v": "verb", "a": "adjective", "r": "adverb", "name": "name", "other": "other POS"}


def _named_senses(result: LabelledUses, word: str) -> Iterator[tuple[str, Sense, Frequency]]:
    """List each sense, and below it its subsenses if it has several."""
    for sense in result.inventory.entries[word].senses:
        # A person's name for a sense need not tell its word.
        is_clear = sense.id.startswith(f"{word}.") or len(result.by_word) == 1
        yield sense.id if is_clear else f"{word}: {sense.id}", sense, result.frequency(word, sense.id)
        for subsense in sense.subsenses if len(sense.subsenses) > 1 else ():
            if subsense.id != sense.id:
                yield f"  {subsense.id}", subsense, result.frequency(word, sense.id, subsense.id)


def _size(frequency: Frequency, is_sampled: bool) -> str:
    if not (is_sampled and frequency.lines):
        return str(frequency.lines)
    size, low, high = map(round, frequency.size)
    return f"{frequency.lines} of {'~' if low < high else ''}{size}"


def _definition(sense: Sense) -> str:
    """It names its source, unless it is the user's own. An example stands in for a dictionary's missing one."""
    if sense.dictionary_examples and not sense.definition:
        return f"as in: {shorten(sense.dictionary_examples[0], DEFINITION_WIDTH, placeholder='...')}"
    text = sense.definition and f'"{shorten(sense.definition, DEFINITION_WIDTH, placeholder="...")}"'
    return text if sense.definition_source in ("", *USERS_OWN) else f"{text} ({sense.definition_source})"


def _description(sense: Sense, entry_pos: str, is_subsense: bool) -> str:
    pos = "" if is_subsense or sense.pos == entry_pos else POS_NAMES.get(sense.pos, "")
    kind = sense.expression or pos
    parts = [
        kind and f"[{kind}]",
        "" if sense.is_of_dictionary and sense.definition else sense.label,
        _definition(sense),
        "" if sense.stability is None else f"stability {sense.stability:.2f}",
    ]
    return "  ".join(filter(None, parts))


def _sense_lines(result: LabelledUses) -> Iterator[str]:
    rows = []
    for word in result.by_word:
        for name, sense, frequency in _named_senses(result, word):
            description = _description(sense, result.inventory.entries[word].pos, name.startswith(" "))
            rows.append((name, _size(frequency, result.is_sampled(word)), percent(frequency.share.value), description))
    width = max([NAME_WIDTH, *(len(name) for name, *_ in rows)])
    size_width = max([SIZE_WIDTH, *(len(size) for _, size, *_ in rows)])
    for name, size, share, description in rows:
        yield f"{name:<{width}} {size:>{size_width}} {share:>5}  {description}".rstrip()


def _entry_lines(entry: EntryFindings) -> Iterator[str]:
    """A word's absences have the same evidence, so they share a line."""
    yield from (f"missing: {one.statement}" for one in entry.of_kind("missing"))
    if absent := entry.of_kind("unattested"):
        ids = [one.subject.id for one in absent]
        where = f"in {entry.lines:,} line{'s' * (entry.lines != 1)}" if entry.lines else "with the word itself"
        yield f"unattested {where}: sense{'s' * (len(ids) > 1)} {listed(ids[:IDS_SHOWN], len(ids))}"
    yield from (f"{kind}: {one.statement}" for kind in ("confused", "order") for one in entry.of_kind(kind))


def _finding_lines(result: LabelledUses) -> Iterator[str]:
    entries = entry_findings(result)
    to_revise = [entry for entry in entries if entry.findings]
    yield f"Findings in {len(to_revise):,} of {len(entries):,} {'entry' if len(entries) == 1 else 'entries'}"
    for entry in to_revise[:ENTRIES_SHOWN]:
        yield from (f"  {entry.name}  {line}" for line in _entry_lines(entry))
    if len(to_revise) > ENTRIES_SHOWN:
        yield f"  and {len(to_revise) - ENTRIES_SHOWN:,} more entries, in findings.tsv"


def _sample_lines(result: LabelledUses) -> Iterator[str]:
    for word in filter(result.is_sampled, result.by_word):
        looked_at = f"{len(result.by_word[word]):,} of {result.total(word):,} uses were looked at"
        yield f"{word}: {looked_at}; sizes and shares are estimated for them all"


def _unfit_line(result: LabelledUses) -> str:
    unfit = [not one.fits for one in result.uses]
    if not any(map(result.is_sampled, result.by_word)):
        return f"{sum(unfit)} of {len(unfit)} uses fit no sense"
    share = weighted_share(result.weights, unfit).value
    return f"{sum(unfit)} of {len(unfit)} sampled uses fit no sense, which is about {percent(share)} of all uses"


def _score_lines(result: LabelledUses) -> Iterator[str]:
    yield f"Against the gold of {sum(bool(one.use.gold) for one in result.uses)} uses:"
    for name, scores in result.scores.items():
        yield f"  {name:<12} B-cubed {scores['b_cubed']:.3f}  ARI {scores['ari']:.3f}"


def summary(result: LabelledUses) -> str:
    """Of a check of many words it gives only the findings, and the tables have the rest."""
    is_short = result.checked and len(result.by_word) > ENTRIES_SHOWN
    lines = [] if is_short else [*_sense_lines(result), *_sample_lines(result)]
    if result.tagged:
        lines.append(_unfit_line(result))
    if result.scores:
        lines += _score_lines(result)
    if not is_short:
        lines += summary_lines(result.changes)
    if result.checked:
        lines += _finding_lines(result)
    lines += (f"Note: {note}" for note in result.notes)
    return "\n".join(lines)
