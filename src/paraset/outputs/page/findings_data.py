"""What the page's script is told of a dictionary's findings."""

from typing import Any

from paraset.outputs.change_tables import percent
from paraset.outputs.findings import SenseFinding, entry_findings
from paraset.outputs.labelled import LabelledUses


def _finding(finding: SenseFinding) -> dict[str, Any]:
    subject = finding.subject
    return {
        "kind": finding.kind,
        "key": f"{finding.sense.id}/{subject.id}" if finding.subsense else subject.id,
        "name": subject.label or subject.id if finding.kind == "missing" else subject.id,
        "share": percent(finding.frequency.share.value),
        "predicate": finding.predicate,
        "other": finding.other.id if finding.other else "",
        "isWeak": finding.is_weak,
    }


def findings_data(result: LabelledUses) -> list[dict[str, Any]]:
    """The entries that most need revising come first. It is empty unless a dictionary was checked."""
    return [
        {"name": entry.name, "lines": entry.lines, "findings": list(map(_finding, entry.findings))}
        for entry in entry_findings(result)
    ]
