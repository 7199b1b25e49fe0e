"""Corrections that a released page stored in the browser open whole in today's page.

`stored/corrections-1` was written by the page of 5271a9e, for the result below: the browser's storage, the table that
the page downloaded, and the table with all labels after both undone edits were redone. Never write it again.
"""

import json
from pathlib import Path

from hand_made import BANK, make_result
from page_actions import table_of
from page_downloads import corrections

from paraset.outputs.page.report import write_report

pytest_plugins = ["browser"]

STORED = Path(__file__).parent / "stored" / "corrections-1"


def assert_same_corrections(download, stored):
    """That page numbered unnamed subsenses anew, left some uses in none, and took discarded uses for guesses."""
    new, old = (table_of(path).set_index("word", append=True) for path in (download.path(), STORED / stored))
    old.loc[old.sense == "none", "labelled_by"] = "person"
    same = [name for name in old if name != "subsense"]
    assert new[same].equals(old[same])
    pairs = {pair for pair in zip(old.subsense, new.subsense, strict=True) if pair[0]}
    assert len(pairs) == len(dict(pairs)) == len(set(dict(pairs).values()))
    assert all(before == after for before, after in pairs if not before[-1].isdigit())
    assert (new.subsense != "").equals(new.sense != "")


def test_corrections_of_version_1(page, tmp_path):
    write_report(tmp_path / "report.html", make_result({"bank": BANK, "shore": BANK[:8]}, by="year"))
    page.goto((tmp_path / "report.html").as_uri())
    for key, value in json.loads((STORED / "storage.json").read_bytes()).items():
        page.evaluate("([key, value]) => localStorage.setItem(key, value)", [key, json.dumps(value)])
    page.reload()
    assert_same_corrections(corrections(page, "sure"), "corrections.tsv")
    # The download stored them as version 2.
    page.reload()
    page.click("#redo")
    page.click("#redo")
    assert page.is_disabled("#redo")
    assert_same_corrections(corrections(page, "all"), "corrections-redone.tsv")
