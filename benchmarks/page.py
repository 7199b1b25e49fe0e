"""How the cost of report.html grows with its uses and words: `python benchmarks/page.py`. Needs Chromium.

Each figure is the CPU time of the page's main thread, and its ratio to that of a page of 200 uses.
"""

import random
import shutil
import string
import tempfile
from pathlib import Path

import numpy as np
from playwright.sync_api import sync_playwright
from tabulate import tabulate

from paraset.describe.map import MAP_POINTS
from paraset.instances import Instance
from paraset.outputs.page.report import write_report
from paraset.outputs.result import Result
from paraset.senses.assignments import Assignment
from paraset.senses.entry import Entry, Sense
from paraset.senses.inventory import Inventory
from paraset.settings import Reading, Senses

SIZES = [(1, 200), (1, 10_000), (300, 100)]
SENSES = 4
WORDS_A_SIDE = 40
TASKS = {
    "search": lambda page: page.fill("#filter-q", "a*"),
    "sort": lambda page: page.select_option("#filter-sort", "left"),
    "move": lambda page: page.dispatch_event("#uncertain button", "click"),
}


def make_sense(id, subsenses=()):
    return Sense(id, "label", 1, ["substitute"], [], 0.5, [], list(subsenses))


def make_result(word_count, use_count):
    """Random words, with senses given out at random."""
    generator = random.Random(0)
    vocabulary = ["".join(generator.choices(string.ascii_lowercase, k=5)) for _ in range(5000)]
    entries = {}
    assignments = []
    for word in vocabulary[:word_count]:
        senses = [make_sense(f"{word}.{number}", [make_sense(f"{word}.{number}.1")]) for number in range(SENSES)]
        entries[word] = Entry(word, "", senses)
        for number in range(use_count):
            left, right = (" ".join(generator.choices(vocabulary, k=WORDS_A_SIDE)) for _ in range(2))
            use = Instance.between(f"{word}-{number}", word, "", left, word, right, source="text.txt", line=number)
            sense, runner_up = generator.sample(senses, 2)
            confidence = 1 - generator.random() ** 8 / 2
            one = Assignment(use, sense, confidence, runner_up, confidence, [], sense.subsenses[0], np.ones(1))
            if number < MAP_POINTS:
                one.place = (generator.random(), generator.random())
            assignments.append(one)
    return Result(Inventory(["model"], "en", Reading(), Senses(), entries), assignments)


def seconds_by_task(browser, path):
    page = browser.new_page()
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})
    seconds = {}
    for name, task in {"open": lambda page: page.goto(path.as_uri(), timeout=0), **TASKS}.items():
        task(page)
        page.evaluate("new Promise(drawn => requestAnimationFrame(() => setTimeout(drawn)))")
        metrics = {one["name"]: one["value"] for one in session.send("Performance.getMetrics")["metrics"]}
        seconds[name] = metrics["TaskDuration"] - sum(seconds.values())
    page.close()
    return seconds


def main():
    rows = []
    baseline = {}
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        path = Path(folder, "report.html")
        for word_count, use_count in SIZES:
            write_report(path, make_result(word_count, use_count))
            seconds = seconds_by_task(browser, path)
            baseline = baseline or seconds
            cells = {name: f"{spent:.2f} s ({spent / baseline[name]:.1f}x)" for name, spent in seconds.items()}
            rows.append({"words": word_count, "uses a word": use_count, "MB": path.stat().st_size / 1e6, **cells})
    print(tabulate(rows, headers="keys", tablefmt="github", floatfmt=".1f"))


if __name__ == "__main__":
    main()
