"""The page in Chromium: whole tasks, as a person would do them."""

import random
import shlex
from itertools import pairwise
from xml.etree import ElementTree

import pandas as pd
import pytest
from hand_made import BANK, HOSTILE, make_result, sampled_mice
from page_actions import PHONE, answer, line_ids, table_of, texts
from page_downloads import corrections, saved
from tiny import TOPICS, sentence

from paraset.formats.tsv import unguarded
from paraset.outputs.page import report
from paraset.outputs.page.review import review_order
from paraset.senses.entry import Sense

pytest_plugins = ["browser"]


def test_correct_download_learn_and_tag(page, cli, model, tmp_path, monkeypatch):
    generator = random.Random(0)
    uses = pd.DataFrame({"text": [sentence(generator, topic, "bank") for topic in list(TOPICS) * 8], "year": 1900})
    uses.loc[0, "text"] = '="😀" ' + uses.text[0]
    monkeypatch.chdir(tmp_path)
    uses.to_csv("uses.csv", index=False)
    cli("induce", "uses.csv", "--word", "bank", "--senses", 2, "--model", model, "--out", "draft")
    page.goto((tmp_path / "draft/report.html").as_uri())
    page.click("[aria-label='Rename 1']")
    answer(page, name="=river side")
    page.select_option("#filter-sense", "bank.2")
    moved = line_ids(page)
    page.click("#move-found")
    answer(page, "a new sense", "lending")
    corrections(page).save_as("corrections.tsv")

    cli(*shlex.split(page.text_content("#learn-command"))[1:])
    draft, sent, learned = map(table_of, ["draft/assignments.tsv", "corrections.tsv", "corrected/assignments.tsv"])
    labelled = sent.index[sent.sense != ""]
    assert len(moved) > 1
    assert set(learned.sense[moved]) == {"lending"}
    assert learned.sense[labelled].equals(sent.sense[labelled])
    unchanged = ["text", "target_start", "target_end", "source", "line", "year"]
    assert learned[unchanged].equals(draft[unchanged])
    page.goto((tmp_path / "corrected/report.html").as_uri() + "#only=checked")
    assert line_ids(page) == moved
    assert texts(page, ".sense h2 bdi")[::2] == ["=river side", "lending"]
    assert texts(page, ".sense > .heading .size")[1] == "0 uses"

    cli("tag", "uses.csv", "--inventory", "corrected", "--out", "tagged")
    assert table_of("tagged/assignments.tsv").nearest_sense.equals(learned.sense)


def test_the_entry(page, show):
    show()
    assert texts(page, ".heading :is(h2, h3)") == [
        "1 shore, edge",
        "2 lender, firm",
        "2.1 branch, office",
        "2.2 institution, fund",
        "3 row, tier",
    ]
    assert "A heron waited on the river bank for a fish. letters/1900.txt, line 3" in texts(page, ".examples li")
    assert set(texts(page, ".examples .target")) == {"bank"}
    page.fill("#filter-q", "nowhere")
    assert texts(page, "#count") == ["0 of 13 lines: “nowhere”. Show all"]
    page.click(".collocates a:has-text('river bank')")
    assert line_ids(page) == ["u2", "u3", "u4"]
    page.click(".subsense .size")
    assert line_ids(page) == ["u6", "u7", "u8"]
    assert page.evaluate("document.activeElement.textContent") == "Concordance"


def test_edits_survive_a_reload_and_can_be_undone(page, show):
    show()
    page.check(".line:nth-child(7) > input")
    page.click(".line:nth-child(8) > input", modifiers=["Shift"])
    page.click("#move-selected")
    answer(page, "a new subsense of 1 shore, edge", "slope")
    page.click("[aria-label='Merge 3']")
    answer(page, "2 lender, firm")
    page.click("[aria-label='Merge 2.2']")
    answer(page, "a sense of its own", "BANK.1")
    assert texts(page, "#edit-fault") == ["That name is taken by 1 shore, edge."]
    answer(page, name="treasury")
    page.click("[aria-label='Rename 2']")
    answer(page, name="money")
    assert page.evaluate("document.activeElement.ariaLabel") == "Rename 2"
    page.reload()
    rows = table_of(corrections(page).path())
    assert rows.loc[["u1", "u5", "u6", "u8", "u9", "u12"], ["sense", "subsense", "labelled_by"]].values.tolist() == [
        ["bank.1", "bank.1.1", "paraset"],
        ["", "", ""],
        ["money", "bank.2.1", "paraset"],
        ["bank.1", "slope", "person"],
        ["treasury", "bank.2.2", "paraset"],
        ["money", "bank.3.1", "paraset"],
    ]
    hostile = rows.loc["u13"]
    assert unguarded(hostile.text) == HOSTILE.replace("*", "")
    assert hostile.text[int(hostile.target_start) : int(hostile.target_end)] == "bank"
    for _ in range(4):
        page.keyboard.press("Control+z")
    assert texts(page, ".sense > .heading .size") == ["5 uses", "6 uses", "2 uses"]
    page.click("#redo")
    assert texts(page, ".sense > .heading .size") == ["7 uses", "4 uses", "2 uses"]


def test_review_by_keyboard_reaches_every_uncertain_use(page, show):
    show(make_result({"bank": BANK + [("1.1", 0.6, 1900, "By the *bank*.")] * 28}))
    assert texts(page, "#review-summary a") == ["30 uncertain uses"]
    page.click("#uncertain summary")
    assert "letters/1900.txt, line" in page.inner_text("#uncertain .about")
    page.focus("#uncertain button")
    for _ in range(30):
        page.keyboard.press("Enter")
    assert texts(page, "#review-summary") == ["No use is uncertain."]
    assert page.evaluate("document.activeElement.textContent") == "Review"


def test_review_starts_with_a_use_of_each_doubtful_kind():
    rows = [("1.1", 0.5, 1900, "a *bank*")] * 6 + [("3.1", 0.7, 1900, "a *bank*")] * 3 + [("3.1", 0.9, 1900, "*bank*")]
    order = review_order(make_result({"bank": rows}).uses)
    assert [rows[place][0] for place in order[:2]] == ["1.1", "3.1"]
    assert sorted(order) == list(range(9))


def test_search_sort_and_the_address(page, show):
    show(make_result({"bank": BANK, "shore": BANK[:4]}, by="year"))
    page.type("#filter-q", "jet")
    assert (line_ids(page), texts(page, "#lines mark")) == (["u6"], ["jet"])
    assert texts(page, ".line .left")[0].startswith("…")
    page.type("#filter-q", "*")
    assert line_ids(page) == ["u4", "u6"]
    page.go_back()
    assert (len(line_ids(page)), page.input_value("#filter-q")) == (13, "")
    page.select_option("#filter-sense", "bank.1")
    orders = {
        "left": "u4 u3 u2 u1 u5",
        "right": "u1 u5 u3 u4 u2",
        "doubt": "u5 u4 u3 u2 u1",
        "source": "u1 u2 u3 u4 u5",
    }
    for order, ids in orders.items():
        page.select_option("#filter-sort", order)
        assert " ".join(line_ids(page)) == ids, order
    page.select_option("#filter-group", "1950")
    page.reload()
    lines = table_of(saved(page, "#save-lines").path())
    assert lines.right.to_dict() == {"u4": " overnight.", "u5": " as the sun went down."}
    page.select_option("#word", "shore")
    assert (page.title(), len(line_ids(page))) == ("Senses of shore", 4)
    page.go_back()
    assert (page.input_value("#word"), line_ids(page)) == ("bank", ["u4", "u5"])


def test_the_chart(page, show):
    show(make_result(by="year", tokens={"1900": 1000, "1950": 2000, "2000": 4000}))
    assert texts(page, "#chart .legend text") == ["1 shore, edge", "2 lender, firm", "3 row, tier"]
    assert [page.locator(f"#chart {shape}").count() for shape in ("polyline", ".interval")] == [3, 9]
    page.select_option("#measure", "million")
    page.click("#chart a[aria-label^='1950, 1 shore, edge: 2 uses, 1,000 (']")
    assert line_ids(page) == ["u4", "u5"]
    page.click("#move-found")
    answer(page, "2 lender, firm")
    page.select_option("#measure", "share")
    assert "1950, 2 lender, firm: 3 uses, 100% (44% to 100%)" in texts(page, "#chart title")
    assert ElementTree.parse(saved(page, "#save-chart").path()).getroot().tag == "{http://www.w3.org/2000/svg}svg"

    show(make_result(by="genre"))
    assert [page.locator(f"#chart {shape}").count() for shape in ("polyline", "a rect")] == [0, 6]
    assert not {"change", "appears", "vanishes", "time"} & set(page.inner_text("#chart-section").split())


def test_a_dot_on_the_map_can_be_held_and_followed(page, show):
    show()
    page.locator("#map .dot").nth(2).click()
    page.locator("#map .dot").nth(3).hover()
    page.click("#pointed a")
    assert line_ids(page) == ["u3"]


def test_many_senses_have_their_own_colours_and_clear_labels(page, show):
    result = make_result({"bank": [(f"{number}.1", 1, 1900, "a *bank*") for number in range(1, 15)]})
    for one in result.uses:
        one.place = (0.5, 0.5)
    show(result)
    assert len(set(page.eval_on_selector_all("#map .dot", "dots => dots.map(dot => getComputedStyle(dot).fill)"))) == 14
    heights = sorted(page.eval_on_selector_all("#map text", "labels => labels.map(label => label.getBBox().y)"))
    assert min(lower - upper for upper, lower in pairwise(heights)) > 3.9


def test_right_to_left_lines(page, show):
    show(make_result({"bank": [("1.1", 1, 1900, "BBC ذهب الرجل إلى *البنك* في الصباح")]}))
    before, target, after = (
        page.locator(f".line {part}").bounding_box()["x"] for part in (".left", ".target", ".right")
    )
    assert before > target > after


def test_a_phone_and_hostile_text(page, show):
    page.set_viewport_size(PHONE)
    show(make_result(by="year", notes=["<img src=x>"]), "#q=onerror")
    page.click(".line summary")
    assert "</script><script>document.title='run'</script>" in page.inner_text(".line .about")
    assert (page.title(), page.locator("img").count()) == ("Senses of bank", 0)
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


@pytest.mark.parametrize("script", [{"textContent": "window.ran = 1"}, {"src": "data:text/javascript,window.ran = 1"}])
def test_the_policy_runs_no_script_but_the_pages_own(page, show, script):
    show()
    refused = """script => new Promise((resolve) => {
        addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective));
        setTimeout(resolve, 10_000);
        document.body.append(Object.assign(document.createElement("script"), script));
    })"""
    assert page.evaluate(refused, script) == "script-src-elem"
    assert page.evaluate("window.ran") is None


def test_uses_past_the_limit_are_counted_and_follow_a_merger(page, show, monkeypatch):
    monkeypatch.setattr(report, "MOST_USES_A_WORD", 20)
    show(make_result({"bank": BANK * 10}))
    assert len(line_ids(page)) == 20
    page.click("[aria-label='Merge 3']")
    answer(page, "1 shore, edge")
    assert texts(page, ".sense > .heading .size") == ["70 uses", "60 uses"]


def test_a_sample_says_what_it_is_of_and_a_sense_may_be_empty(page, show):
    result = sampled_mice()
    result.inventory.entries["mouse"].senses.append(Sense("bruise"))
    show(result, "#measure=million")
    assert texts(page, ".sense > .heading .size") == ["20 of about 1,000 uses", "20 of about 87 uses", "0 uses"]
    assert [text.split()[0] for text in texts(page, ".sense > .heading > .quiet")] == ["92%", "8%", "0%"]
    assert "3 senses in 40 of 1,087 uses" in page.text_content("#summary")
    assert "2000, 2 lender, firm: 20 of about 87 uses, 87 (73 to 87)" in texts(page, "#chart title")
