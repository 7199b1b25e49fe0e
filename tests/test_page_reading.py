"""The pages in Chromium: links, findings, the chart, the map and the concordance say what is so."""

from itertools import combinations
from math import dist

import pytest
from hand_made import BANK, make_result, use_of
from page_actions import PHONE, answer, line_ids, table_of, texts
from page_downloads import saved

from paraset.corpus.grouping import Grouping
from paraset.discovery.census import Census
from paraset.discovery.ranking import RankedWord, Ranker
from paraset.outputs.discovery import Discovery

pytest_plugins = ["browser"]

PERIODS = ["mid 20th century", "late 20th century", "early 21st century"]


def follow(page, address):
    page.evaluate(
        "address => new Promise((done) => { onhashchange = () => done(); location.hash = address; })", address
    )
    return page.text_content("#address-fault"), line_ids(page)


def centres(page, selector):
    return page.eval_on_selector_all(
        selector, "dots => dots.map((dot) => [dot.cx.baseVal.value, dot.cy.baseVal.value])"
    )


def test_a_link_finds_what_it_names_or_says_so(page, show):
    show(make_result({"shore": BANK[:4], "bank": BANK}))
    assert follow(page, "word=gnu&sense=shore.1")[0] == "This page has no word “gnu”, and shows shore instead."
    assert follow(page, "word=bank&sense=bank.9") == ("bank has no sense “bank.9” on this page.", [])
    for address in ("sense=bank.2.1", "word=Bank&sense=2.1", "word=bank&sense=bank.2/bank.2.1"):
        assert follow(page, address) == ("", ["u6", "u7", "u8"])
    page.click("#move-found")
    answer(page, "a new sense", "high street")
    page.click("[aria-label='Rename 4']")
    answer(page, name="branch")
    assert page.locator(".sense > .heading .size").last.get_attribute("href") == "#word=bank&sense=branch"
    for name in ("branch", "high+street"):
        assert follow(page, f"word=bank&sense={name}") == ("", ["u6", "u7", "u8"])


def test_findings_follow_corrections_and_equal_points_lie_apart(page, show):
    rows = [(f"{sense}.1", 1, period, "a *bank*") for period, sense in zip(PERIODS, "123", strict=True)] * 12
    page.set_viewport_size(PHONE)
    show(make_result({"bank": rows}, Grouping("year", permutations=99)))
    assert "3 row, tier appears in early 21st century" in texts(page, "#findings li")
    assert texts(page, "#chart .groups > g") == PERIODS
    assert min(dist(*pair) for pair in combinations(centres(page, "#chart circle"), 2)) > 9
    page.click("#chart a[aria-label^='mid 20th century, 2 lender']")
    assert page.input_value("#filter-sense") == "bank.2"
    page.click("[aria-label='Merge 3']")
    answer(page, "2 lender, firm")
    assert "row, tier (now merged into 2 lender, firm) appears in early 21st century" in texts(page, "#findings li")


def test_identical_dots_lie_apart_and_show_their_source(page, show):
    result = make_result()
    for one in result.uses:
        one.place = (1, 1)
    show(result)
    assert min(dist(*pair) for pair in combinations(centres(page, "#map .dot"), 2)) > 1.09
    page.locator("#map .dot").nth(1).click(force=True)
    assert texts(page, "#pointed .source") == ["letters/1900.txt, line 2"]


def test_sorting_searching_doubt_and_saved_lines(page, show):
    lefts = ["the river", "Anna’s", "a well-known", "Bob 's"]
    rows = [("1.1", 0.6 if left == "the river" else 0.9, 1905, f"{left} *bank*") for left in lefts]
    show(make_result({"bank": [*rows, ("2.1", 0.9, 1955, "zero *bank*")]}, "decade"), "#sort=left")
    assert line_ids(page) == ["u2", "u4", "u1", "u3", "u5"]
    assert texts(page, ".line .rival") == ["or 2 lender, firm"]
    for query in ('"river bank"', "“river bank”", "'river'"):
        page.fill("#filter-q", query)
        assert line_ids(page) == ["u1"]
    page.click("#move-found")
    answer(page, "2 lender, firm")
    page.fill("#filter-q", "")
    lines = table_of(saved(page, "#save-lines").path())
    assert lines.loc[["u1", "u2"], ["confidence", "group"]].values.tolist() == [
        ["1", "1900-1909"],
        ["0.9", "1900-1909"],
    ]


@pytest.fixture
def words_page(tmp_path):
    census = Census(Grouping("year"))
    census.tokens.update(dict.fromkeys(PERIODS, 10**6))
    ranked = [
        RankedWord(name, 13_000, 0.4, [], change=0.25, change_low=0.1, change_high=0.3, p_value=q, q_value=q)
        for name, q in [("bank", 0.001), ("shore", 0.5)]
    ]
    sides = [[use_of("the *bank*", source="a.txt", line=1, extra={"year": period})] for period in PERIODS[::2]]
    Discovery(ranked, Ranker(census), {"bank": sides, "shore": sides}, make_result(by="year")).save(tmp_path / "out")
    return (tmp_path / "out/report.html").as_uri()


def test_the_list_of_words_on_a_phone_and_the_ways_back(page, words_page):
    page.set_viewport_size(PHONE)
    page.goto(words_page)
    page.check("#significant")
    page.click("#words td > button")
    assert texts(page, ".ends h2") == PERIODS[::2]
    edges = page.eval_on_selector_all("#words td", "cells => cells.map((cell) => cell.getBoundingClientRect().right)")
    assert max(edges) <= PHONE["width"]
    assert page.locator("td.change").is_visible()
    page.click("#words a")
    page.wait_for_selector(".sense")
    page.go_back()
    page.wait_for_selector(".details")
    assert (page.is_checked("#significant"), texts(page, "#words td > button")) == (True, ["bank"])
    page.go_forward()
    page.click("#words-link[href$='#open=bank']")
    page.wait_for_selector(".details")
    assert texts(page, "#words td > button") == ["bank", "shore"]
