"""Corrections that a released page stored in the browser open whole in today's page.

`stored/corrections-1` was written by the page of 5271a9e, for the result below: the browser's storage, the table that
the page downloaded, and the table with all labels after both undone edits were redone. Never write it again.
"""

import json
from pathlib import Path

from hand_made import BANK, make_result
from page_downloads import corrections

from paraset.outputs.page.report import write_report

pytest_plugins = ["browser"]

STORED = Path(__file__).parent / "stored" / "corrections-1"


def test_corrections_of_version_1(page, tmp_path):
    write_report(tmp_path / "report.html", make_result({"bank": BANK, "shore": BANK[:8]}, by="year"))
    page.goto((tmp_path / "report.html").as_uri())
    for key, value in json.loads((STORED / "storage.json").read_bytes()).items():
        page.evaluate("([key, value]) => localStorage.setItem(key, value)", [key, json.dumps(value)])
    page.reload()
    assert corrections(page, "sure").path().read_bytes() == (STORED / "corrections.tsv").read_bytes()
    page.click("#redo")
    page.click("#redo")
    assert page.is_disabled("#redo")
    assert corrections(page, "all").path().read_bytes() == (STORED / "corrections-redone.tsv").read_bytes()
