"""`paraset edit`: its server on this machine, and its page in Chromium."""

import json
import shutil
from contextlib import contextmanager
from pathlib import Path
from threading import Thread

import pytest
from page_actions import answer, table_of, texts

import paraset
from paraset.editing.edited_folder import EditedFolder
from paraset.editing.saved_edits import FILE_NAME
from paraset.editing.server import listen, make_app, only_editor
from paraset.outputs.page import report

pytest_plugins = ["browser"]

WORD = "0" * 24
EDITS = {"edits": [{"kind": "move", "uses": [0], "to": "none", "summary": "</script>"}], "undone": []}
OWN = {"Host": "127.0.0.1:8000", "Origin": "http://127.0.0.1:8000", "Authorization": "Bearer secret"}


@pytest.fixture
def folder(model, sentences, tmp_path, monkeypatch):
    monkeypatch.setattr(report, "MOST_USES_A_WORD", 20)
    result = paraset.induce(sentences, "bank", senses=3, model=model, language="en", collocates="none")
    result.save(tmp_path / "out", export=["tei"])
    return tmp_path / "out"


def client_of(folder):
    return make_app(EditedFolder(folder), 8000, "secret").test_client()


def save(client, revision=0, headers=OWN):
    page = client.get("/corrections", headers=OWN).json["page"]
    return client.put(f"/corrections/{WORD}", json={**EDITS, "page": page, "revision": revision}, headers=headers)


@contextmanager
def serving(folder):
    server, address = listen(EditedFolder(folder))
    Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
    try:
        yield address
    finally:
        server.shutdown()


def test_only_its_own_page_is_answered(folder):
    client = client_of(folder)
    for other in [{"Host": "example.org:8000"}, {"Origin": "http://example.org"}, {"Origin": "null"}]:
        assert save(client, headers=OWN | other).status_code == 403
        assert client.get("/?token=secret", headers=OWN | other).status_code == 403
    for token in ["", "Bearer wröng"]:
        assert save(client, headers=OWN | {"Authorization": token}).status_code == 403
    assert client.get("/", headers=OWN).status_code == 403
    assert client.get("/assignments.tsv", headers=OWN).status_code == 404
    assert client.put(f"/corrections/{WORD}", json={"edits": 3}, headers=OWN).status_code == 400
    assert not (folder / FILE_NAME).exists()


def test_a_saved_edit_is_on_the_disk_and_no_older_tab_replaces_it(folder):
    assert save(client_of(folder)).status_code == 200
    restarted = client_of(folder)
    assert EditedFolder(folder).stray_words() == 1
    refused = save(restarted)
    assert (refused.status_code, refused.json["words"]) == (409, {WORD: {**EDITS, "revision": 1}})
    unaware = {"page": refused.json["page"], "revisions": {}, "table": ""}
    assert restarted.post("/learn", json=unaware, headers=OWN).status_code == 409
    failed = restarted.post("/learn", json=unaware | {"revisions": {WORD: 1}}, headers=OWN)
    assert (failed.status_code, failed.text[:6]) == (422, "Error:")
    assert '"summary": "\\u003c/script' in restarted.get("/?token=secret", headers=OWN).text


def test_learning_that_was_cut_short_is_finished(folder, monkeypatch):
    monkeypatch.setattr(report, "MOST_USES_A_WORD", 100)
    paraset.learn(folder / "assignments.tsv", model=paraset.Inventory.load(folder).models, collocates="none").save(
        whole := folder.parent / "whole"
    )
    table = table_of(whole / "assignments.tsv").assign(sense="one", subsense="").to_csv(sep="\t")
    replace = Path.replace

    def die_at_senses(path, target):
        if target == whole / "senses.tsv":
            raise KeyboardInterrupt
        return replace(path, target)

    edited = EditedFolder(whole)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Path, "replace", die_at_senses)
        edited.learn(edited.state()["page"], {}, table)
    assert "\tone\t" not in (whole / "senses.tsv").read_text()
    assert [EditedFolder(whole).finish_learning() for _ in range(2)] == [True, False]
    assert "\tone\t" in (whole / "senses.tsv").read_text()


def test_folders_that_cannot_be_edited(folder, cli, tmp_path):
    def refuses(path, message):
        with pytest.raises(SystemExit, match=message):
            cli("edit", path, "--no-browser")

    refuses(tmp_path, "it has no report.html")
    refuses(shutil.copytree(Path(__file__).parent / "stored/output-1", tmp_path / "old"), "from another release")
    with only_editor(folder):
        refuses(folder, "another `paraset edit` has it open")
    (folder / FILE_NAME).write_text('{"format": "paraset-corrections", "version": 3}')
    refuses(folder, "needs a newer Paraset")
    (folder / FILE_NAME).write_text("{")
    refuses(folder, "saved corrections are damaged")
    with (folder / "senses.tsv").open("a") as file:
        file.write("mine\n")
    refuses(folder, "senses.tsv.*edited since")


def test_two_tabs_edit_and_learn_in_place(tab, folder):
    before = table_of(folder / "assignments.tsv")
    with serving(folder) as address, tab.context.browser.new_context() as context:
        first, second = context.new_page(), context.new_page()
        # The second tab's clock stands still, so it does not hear of the first's change.
        second.add_init_script("window.setTimeout = () => 0")
        for page, name in [(first, "mine"), (second, "theirs")]:
            page.goto(address)
            page.click("[aria-label='Rename 1']")
            page.fill("#edit-name", name)
        with first.expect_response(lambda response: response.request.method == "PUT"):
            answer(first)
        (saved,) = json.loads((folder / FILE_NAME).read_bytes())["words"].values()
        assert saved["edits"][0]["name"] == "mine"
        answer(second)
        second.wait_for_selector("#saving-fault:has-text('Another tab changed this word first')")
        assert texts(second, ".sense h2 bdi")[0] == "mine"

        second.click("[aria-label='Merge 3']")
        answer(second, "– no sense")
        first.wait_for_selector("[aria-label='Merge 3']", state="detached")
        second.click("#learn")
        second.check("[name=keep][value=all]")
        second.click("#download-submit")
        second.wait_for_selector("#status:has-text('Learned again')", timeout=120_000)
        first.wait_for_selector("#undo:disabled")
    after = table_of(folder / "assignments.tsv")
    assert after.sense.equals(before.sense.replace({"bank.1": "mine", "bank.3": "none"}))
    assert set(after.labelled_by[after.sense == "none"]) == {"person"}
    assert json.loads((folder / FILE_NAME).read_bytes())["words"] == {}
    assert "mine" in (folder / "entries.tei.xml").read_text()
