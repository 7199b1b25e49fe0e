"""The exported tables, as LibreOffice reads them."""

import shutil
import subprocess

import pytest
from hand_made import make_result
from openpyxl import load_workbook


@pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice is not on the PATH")
@pytest.mark.parametrize(
    ("name", "options"), [("concordance.xlsx", []), ("assignments.tsv", ["--infilter=CSV:9,34,76"])]
)
def test_a_table_opens_whole_and_runs_no_formula(tmp_path, name, options):
    make_result(by="year").save(tmp_path / "out", export=["xlsx"])
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", *options, "--convert-to", "xlsx", "--outdir", tmp_path / "opened"]
    subprocess.run([*command, tmp_path / "out" / name], check=True, capture_output=True)
    (opened,) = (tmp_path / "opened").iterdir()
    sheets = load_workbook(opened).worksheets
    cells = [cell for sheet in sheets for row in sheet.iter_rows() for cell in row]
    assert not [cell.value for cell in cells if cell.data_type == "f"]
    assert any("=SUM(A1)" in str(cell.value) and "😀" in str(cell.value) for cell in cells)
    assert {f"u{number}" for number in range(1, 14)} <= {cell.value for cell in cells}
