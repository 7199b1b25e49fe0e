"""Steps that download a file from the page."""


def saved(page, button):
    with page.expect_download() as download:
        page.click(button)
    return download.value


def corrections(page, keep="sure"):
    page.click("#download")
    page.check(f"[name=keep][value={keep}]")
    return saved(page, "#download-form .primary")
