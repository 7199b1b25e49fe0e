"""The rows of shares.tsv and change.tsv, and a word's change in sentences."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from paraset.change.comparison import SIGNIFICANCE, Change, Comparison


class Statement(NamedTuple):
    """What was found of a sense, or of the whole word if `sense` is empty."""

    sense: str
    text: str


def _rounded(value: float | None, digits: int = 3) -> float | None:
    return None if value is None else round(float(value), digits)


def percent(share: float) -> str:
    """A share is never rounded to none or to all."""
    if 0 < share <= 0.005:
        return "<1%"
    return ">99%" if 0.995 <= share < 1 - 1e-9 else f"{share:.0%}"


def share_rows(changes: Mapping[str, Change]) -> Iterator[dict[str, Any]]:
    """A row for each word, sense and group in which the word occurs."""
    for word, change in changes.items():
        for row, (group, counts) in enumerate(zip(change.groups, change.counts.tolist(), strict=True)):
            if not any(counts):
                continue
            frequency = change.per_million(row)
            for column, (sense, lines) in enumerate(zip(change.senses, counts, strict=True)):
                share = float(change.shares[row, column])
                yield {
                    "word": word,
                    "group": group,
                    "sense": sense,
                    "count": round(share * change.totals[row]),
                    "share": _rounded(share),
                    "share_low": _rounded(change.low[row, column]),
                    "share_high": _rounded(change.high[row, column]),
                    "per_million": None if frequency is None else float(f"{share * frequency:.4g}"),
                    "lines": lines,
                    "word_lines": sum(counts),
                    "word_size": change.totals[row],
                }


def _comparison_cells(comparison: Comparison | None, name: str, p_name: str) -> dict[str, float | None]:
    names = [name, f"{name}_low", f"{name}_high", p_name]
    if comparison is None:
        return dict.fromkeys(names)
    figures = map(_rounded, [comparison.estimate.value, *comparison.interval])
    return dict(zip(names, [*figures, _rounded(comparison.p_value, 6)], strict=True))


def _absences(change: Change) -> dict[str, str]:
    return {
        "appear": ", ".join(f"{sense} (from {group})" for sense, group in change.appear.items()),
        "vanish": ", ".join(f"{sense} (after {group})" for sense, group in change.vanish.items()),
        "only_in": ", ".join(f"{sense} ({', '.join(groups)})" for sense, groups in change.only_in.items()),
    }


def _shift(change: Change, sense: str) -> str:
    rows = change.shifts[sense]
    shares = [change.shares[row, change.senses.index(sense)] for row in rows]
    first, second = (f"{percent(share)} in {change.groups[row]}" for row, share in zip(rows, shares, strict=True))
    if not change.are_times:
        return f"has {first} and {second}"
    return f"{'rises' if shares[0] < shares[1] else 'falls'} from {first} to {second}"


def change_rows(changes: Mapping[str, Change]) -> Iterator[dict[str, Any]]:
    """A row for each word."""
    for word, change in changes.items():
        yield {
            "word": word,
            "change": _rounded(change.score),
            **_absences(change),
            **_comparison_cells(change.of_uses, "graded", "p_value"),
            **_comparison_cells(change.of_shares, "share_shift", "share_p_value"),
            "rank_score": _rounded(change.of_uses.rank_score) if change.of_uses else None,
            "shuffled": change.unit,
            "shifts": "; ".join(f"{sense} {_shift(change, sense)}" for sense in change.shifts),
        }


def _verdict(comparison: Comparison, unit: str) -> str:
    if not comparison.has_enough_documents:
        advice = "" if unit == "uses" else "; `--document-column none` takes the uses as independent"
        return f"{comparison.documents} {unit} are too few for a test{advice}"
    verdict = "more than chance" if comparison.p_value < SIGNIFICANCE else "within chance"
    return f"{verdict} (p = {comparison.p_value:.2g}, shuffling {comparison.documents} {unit})"


def describe_change(change: Change) -> list[Statement]:
    """The findings as short phrases. Groups that are not times get no words of time."""
    subject = f"change by {change.by}" if change.are_times else f"difference by {change.by}"
    if change.of_uses is None:
        need = f"it takes two groups, and several {change.unit} in one of them"
        return [Statement("", f"no {subject} can be measured: {need}")]
    value, low, high = change.of_uses.estimate
    interval = f" (95%: {low:.2f} to {high:.2f})" if change.of_uses.has_enough_documents else ""
    # Of a sample, an absence from the corpus is not known.
    where = " (in the sample)" if change.counts.sum() < sum(change.totals) else ""
    return [
        Statement("", f"{subject} {value:.2f}{interval}, {_verdict(change.of_uses, change.unit)}"),
        *(Statement(sense, f"appears in {group}{where}") for sense, group in change.appear.items()),
        *(Statement(sense, f"vanishes after {group}{where}") for sense, group in change.vanish.items()),
        *(Statement(sense, f"is only in {', '.join(groups)}{where}") for sense, groups in change.only_in.items()),
        *(Statement(sense, _shift(change, sense)) for sense in change.shifts),
    ]


def summary_lines(changes: Mapping[str, Change]) -> list[str]:
    """A line for each word, for the terminal."""
    return [
        f"{word}: " + "; ".join(" ".join(one).strip() for one in describe_change(change))
        for word, change in changes.items()
    ]
