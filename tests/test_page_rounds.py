"""Correcting in Chromium, round after round: what the page showed is what the next page shows."""

import random
import shlex
import shutil
from pathlib import Path

import pandas as pd
import pytest
from hand_made import BANK, make_result
from page_actions import answer, line_ids, table_of, texts
from page_downloads import corrections
from small_dictionaries import TABLE

pytest_plugins = ["browser"]

NAMES = ["none", "NONE", "=x", "Ufer ä", "a/b", "+1", "bank.1", "bank.2.1", "v.2", '"q"', "007", "__proto__"]
# It works the page's own controls, in one call since each call from outside is slow.
RANDOM_EDITS = """([numbers, names]) => {
    const pick = (list) => list[numbers.pop() % list.length];
    const all = (selector) => [...document.querySelectorAll(selector)];
    const controls = [".actions button", "[aria-label^=Merge]", ".line > .badge", "#uncertain button", "#add-sense"];
    while (numbers.length > 6) {
        pick(all(pick([...controls, ...controls, "#undo"])))?.click();
        const dialog = document.querySelector("dialog[open]");
        if (!dialog) continue;
        const menu = dialog.querySelector("select");
        if (menu) menu.value = pick([...menu.options]).value;
        dialog.querySelector("input, textarea").value = pick(names) + pick(["", " b", " c"]);
        dialog.querySelector(".primary").click();
        dialog.close();
    }
}"""
# Labels are left out, since they are made again from a sense's uses.
SHOWN = """() => ({
    nodes: [...document.querySelectorAll("#senses article")].map((node) => {
        const part = (selector) => node.querySelector(`:scope > ${selector}`)?.textContent;
        const id = part(".heading > .quiet").split(" · ")[1] ?? `named ${part(".heading bdi")}`;
        const said = [".definition", ".stability"].map((name) => part(`.evidence ${name}`));
        return [part(".heading .badge"), id, part(".heading .size"), ...said];
    }).sort(),
    lines: [...document.querySelectorAll(".line > .badge")].map((badge) => badge.textContent),
})"""


@pytest.fixture
def run(cli, model, sentences, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("dictionary.csv").write_text(TABLE)
    for year, part in [(1900, sentences[:16]), (1950, sentences[16:])]:
        Path(f"{year}.txt").write_text("\n\n".join(part))
    shared = ["1900.txt", "1950.txt", "--word", "bank", "--model", model, "--collocates", "none", "--out", "corrected"]
    return lambda command, *options: cli(command, *shared, *options)


def open_corrected(page):
    page.goto("about:blank")
    page.goto(Path("corrected/report.html").resolve().as_uri())


def next_round(page, cli, keep):
    corrections(page, keep).save_as("corrections.tsv")
    cli(*shlex.split(page.text_content("#learn-command"))[1:])
    open_corrected(page)


@pytest.mark.parametrize(
    ("seed", "command"),
    [(0, ["induce", "--senses", 3]), (1, ["check", "--dictionary", "dictionary.csv", "--closed", "--word", "seal"])],
)
def test_three_rounds_of_random_edits(page, run, cli, seed, command):
    run(*command)
    open_corrected(page)
    generator = random.Random(seed)
    for _ in range(3):
        page.evaluate(RANDOM_EDITS, [[generator.randrange(10**6) for _ in range(70)], NAMES])
        assert page.is_enabled("#undo")
        shown = page.evaluate(SHOWN)
        next_round(page, cli, "all")
        assert page.evaluate(SHOWN) == shown
        assert page.is_disabled("#undo")
        labels = ["sense", "subsense", "labelled_by"]
        assert table_of("corrected/assignments.tsv")[labels].equals(table_of("corrections.tsv")[labels])
    if command[0] == "check":
        assert "seal\tunattested\tanimal" in Path("corrected/findings.tsv").read_text()


def test_a_round_keeps_what_was_set_aside_and_the_runs_options(page, run, cli):
    options = ["--by", "year", "--cut", 1920, "--sample", 8, "--export", "tei", "--set", "senses.seed=3"]
    run("induce", "--senses", 3, *options)
    before = pd.read_csv("corrected/senses.tsv", sep="\t").set_index("sense")
    groups = pd.read_csv("corrected/shares.tsv", sep="\t").query("sense == 'bank.3'").reset_index(drop=True)
    discarded = table_of("corrected/assignments.tsv").query("sense == 'bank.2'").index
    open_corrected(page)
    page.click("[aria-label='Merge 2']")
    answer(page, "– no sense")
    next_round(page, cli, "all")
    after = pd.read_csv("corrected/senses.tsv", sep="\t").set_index("sense")
    assert after[["size", "per_million"]].equals(before.drop("bank.2")[["size", "per_million"]])
    assert (
        pd.read_csv("corrected/shares.tsv", sep="\t").query("sense == 'bank.3'").reset_index(drop=True).equals(groups)
    )

    page.click("[aria-label='Rename 3']")
    answer(page, name="third")
    assert "senses.seed=3" in page.text_content("#learn-command")
    next_round(page, cli, "few")
    rows = table_of("corrected/assignments.tsv")
    assert list(rows.query("sense == 'none' and labelled_by == 'person'").index) == list(discarded)
    assert texts(page, ".sense > .heading .badge") == ["1", "3"]
    assert Path("corrected/entries.tei.xml").is_file()
    page.select_option("#filter-only", "uncertain")
    assert not set(line_ids(page)) & set(discarded)


def test_the_entry_goes_by_pos_and_phrase_and_a_person_can_define(page, show):
    result = make_result()
    first, second, third = result.inventory.entries["bank"].senses
    vars(first).update(pos="n", definition="sloping land", definition_source="WordNet 3.0", stability=0.9)
    vars(second).update(pos="v", expression="bank on", stability=0.3)
    third.pos = "v"
    show(result)
    assert texts(page, "#senses h2") == ["noun", "1 shore, edge", "verb", "3 row, tier", "bank on", "2 lender, firm"]
    assert texts(page, ".definition") == ["sloping land from WordNet 3.0, not checked", *["No definition."] * 2]
    assert "0.30 of 1: this sense hardly comes back" in texts(page, ".stability")[1]
    page.click("[aria-label='Define 1']")
    page.fill("#definition", "<b>land</b>\nby a river")
    page.click("#define-form .primary")
    assert texts(page, ".definition")[0] == "<b>land</b> by a river written by a person"


def test_review_and_selection_touch_only_what_is_meant(page, show):
    show()
    page.locator("#uncertain button", has_text="lender").first.dblclick()
    assert texts(page, "#review-summary a") == ["1 uncertain use"]
    assert texts(page, ".line > .badge:has-text('✓')") == ["2.1 ✓"]
    page.select_option("#filter-sense", "bank.3")
    page.check(".line:nth-child(1) > input")
    page.check(".line:nth-child(2) > input")
    page.click(".line > .badge")
    answer(page, "a new subsense of 1 shore, edge", "None")
    assert texts(page, "#edit-fault") == ["That name is taken by – no sense."]
    answer(page, "1 shore, edge")
    assert texts(page, "#move-selected") == ["Move 1 selected…"]


def test_a_moved_page_loads_its_corrections(page, show, tmp_path):
    show(make_result({"bank": BANK, "shore": BANK[:8]}))
    page.click("[aria-label='Merge 3']")
    answer(page, "2 lender, firm")
    assert "moving this file may lose them" in page.text_content("#where-kept")
    shown = page.evaluate(SHOWN)
    file = shutil.copy(corrections(page).path(), tmp_path / "corrections.tsv")
    assert texts(page, "#where-kept") == [""]

    def load(message):
        page.set_input_files("#load-file", file)
        page.wait_for_selector(f"#status:has-text('{message}')")

    page.evaluate("localStorage.clear()")
    page.reload()
    load("Loaded corrections of 1 word.")
    assert page.evaluate(SHOWN) == shown
    table = pd.read_csv(file, sep="\t", dtype=str, keep_default_na=False)
    table.loc[[12, 13], "sense"] = "from a spreadsheet"
    table.iloc[::-1].to_csv(file, sep="\t", index=False, lineterminator="\r\n")
    load("Loaded corrections of 2 words.")
    assert texts(page, ".line > .badge")[12] == "4 ✓"
    file.write_text("a,b\n1,2\n")
    load("It must be a table with tabs")
