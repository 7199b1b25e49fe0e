"""Fixtures for tests in Chromium. A test file gets them with `pytest_plugins = ["browser"]`."""

import os
import shutil

import pytest
from hand_made import make_result

from paraset.outputs.page.report import write_report


@pytest.fixture(scope="module")
def tab():
    if not shutil.which("chromium"):
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("Chromium is not on the PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=["--disable-gpu"])
        yield browser.new_page()
        browser.close()


@pytest.fixture
def page(tab):
    """Fails the test if the script throws, or if the page asks for anything but itself."""
    faults = []

    def note_request(request):
        if not request.is_navigation_request():
            faults.append(request.url)

    def note_error(error):
        faults.append(error)

    tab.on("pageerror", note_error)
    tab.on("request", note_request)
    tab.set_viewport_size({"width": 1200, "height": 800})
    yield tab
    tab.evaluate("localStorage.clear()")
    tab.remove_listener("pageerror", note_error)
    tab.remove_listener("request", note_request)
    assert faults == []


@pytest.fixture
def show(page, tmp_path):
    def open_report(result=None, address=""):
        path = tmp_path / f"report-{len(list(tmp_path.iterdir()))}.html"
        write_report(path, result or make_result())
        page.goto(path.as_uri() + address)

    return open_report
