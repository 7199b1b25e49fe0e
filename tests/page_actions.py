"""What the tests of the pages read and do."""

import pandas as pd

PHONE = {"width": 360, "height": 700}


def texts(page, selector):
    return page.locator(selector).all_text_contents()


def line_ids(page):
    return page.eval_on_selector_all(".line > input", "boxes => boxes.map(box => box.ariaLabel.slice(7))")


def answer(page, choice=None, name=None):
    if choice:
        page.select_option("#edit-choice", label=choice)
    if name:
        page.fill("#edit-name", name)
    page.click("#edit-form .primary")


def table_of(path):
    return pd.read_csv(path, sep="\t", dtype=str, keep_default_na=False).set_index("id")
