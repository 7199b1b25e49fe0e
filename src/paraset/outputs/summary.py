"""A result as the command prints it."""

from collections.abc import Iterator
from textwrap import shorten

from paraset.change.weighted import weighted_share
from paraset.outputs.change_tables import percent, summary_lines
from paraset.outputs.labelled import LabelledUses
from paraset.outputs.tables import sense_rows, subsense_rows
from paraset.outputs.use_table import Row

NAME_WIDTH = 14
SIZE_WIDTH = 6
GLOSS_WIDTH = 60


def _named_rows(result: LabelledUses) -> Iterator[tuple[str, Row]]:
    """List each sense, and below it its subsenses if it has several."""
    for word in result.by_word:
        subsenses = list(subsense_rows(result, word))
        for row in sense_rows(result, word):
            # A person's name for a sense need not tell its word.
            is_clear = row["sense"].startswith(f"{word}.") or len(result.by_word) == 1
            yield row["sense"] if is_clear else f"{word}: {row['sense']}", row
            below = [one for one in subsenses if one["sense"] == row["sense"]]
            if len(below) > 1:
                yield from ((f"  {one['subsense']}", one) for one in below)


def _size(row: Row) -> str:
    if row["word_lines"] == row["word_size"] or not row["lines"]:
        return str(row["lines"])
    return f"{row['lines']} of {'~' if row['size_low'] < row['size_high'] else ''}{row['size']}"


def _sense_lines(result: LabelledUses) -> Iterator[str]:
    named = list(_named_rows(result))
    width = max([NAME_WIDTH, *(len(name) for name, _ in named)])
    size_width = max([SIZE_WIDTH, *(len(_size(row)) for _, row in named)])
    for name, row in named:
        line = f"{name:<{width}} {_size(row):>{size_width}} {percent(row['share']):>5}  {row['label']}".rstrip()
        if row.get("suggested_gloss"):
            line += f"  (WordNet suggests: {shorten(row['suggested_gloss'], GLOSS_WIDTH, placeholder='...')})"
        yield line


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
    lines = [*_sense_lines(result), *_sample_lines(result)]
    if result.tagged:
        lines.append(_unfit_line(result))
    if result.scores:
        lines += _score_lines(result)
    lines += summary_lines(result.changes)
    lines += (f"Note: {note}" for note in result.notes)
    return "\n".join(lines)
