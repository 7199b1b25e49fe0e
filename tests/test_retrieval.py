import errno
import hashlib
import io
import tarfile
import zipfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from types import SimpleNamespace

import huggingface_hub.errors
import pytest

from paraset import __version__
from paraset.errors import ParasetError
from paraset.evaluation.datasets.semeval import CHECKS
from paraset.formats.files import atomic
from paraset.language.records import MULTILINGUAL_MODELS
from paraset.retrieval import download, hub
from paraset.retrieval.cache import check_local_copy, retrieve, verify
from paraset.retrieval.sources import Source, load_sources
from paraset.settings import PRESETS


def zipped(files):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return buffer.getvalue()


def tarred(files, mode="w:gz"):
    with tarfile.open(fileobj=(buffer := io.BytesIO()), mode=mode) as archive:
        for name, content in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(content)
            archive.addfile(entry, io.BytesIO(content))
    return buffer.getvalue()


def semeval2013_archive(instances=4664):
    ids = [(f"w{number % 50}.n", f"w.{number}") for number in range(instances)]
    xml = (
        f'<lexelt item="{word}"><instance id="{id}"><context>a <head>w</head></context></instance></lexelt>'
        for word, id in ids
    )
    key = "\n".join(f"{word} {id} s/4" for word, id in ids)
    return zipped(
        {"top/any/semeval-2013-task-13-test-data.senseval2.xml": "\n".join(xml), "top/keys/gold/all.key": key}
    )


def files_in(cache):
    return [path for path in cache.rglob("*") if path.suffix != ".lock"]


@pytest.fixture
def source(server):
    body = server.files["a.tar.bz2"] = tarred(
        {"lib/keep/x.xml": b"<text>a\n<other>\n", "lib/keep/../../../out": b"", "skip": b""}, "w:bz2"
    )
    files = {"a.tar.bz2": {"url": "a.tar.bz2", "sha256": hashlib.sha256(body).hexdigest()}}
    return Source("some", "", "", files, server.url, keep={"lib/(keep/.+)": r"\1"}, only_lines={".*xml": "<text>"})


def test_runs_that_share_a_cache_fetch_once(server, source, tmp_path):
    with ThreadPoolExecutor(4) as pool:
        (folder,) = set(pool.map(lambda _: retrieve(source, tmp_path), range(4)))
    assert len(server.requests) == 1
    assert sorted(path.name for path in files_in(tmp_path) if path.is_file()) == ["manifest.json", "x.xml"]
    assert (folder / "keep/x.xml").read_text() == "<text>a\n"


def test_a_damaged_cache_file_is_named(source, tmp_path):
    folder = retrieve(source, tmp_path)
    (folder / "keep/x.xml").write_text("<text>b\n")
    with pytest.raises(ParasetError, match=r"x\.xml is damaged or missing; delete"):
        verify(folder, "keep/")


@pytest.mark.parametrize(("fault", "message"), [("cut", "cut off"), ("wrong", "its sha256 is"), ("absent", "404")])
def test_a_bad_download_leaves_nothing(server, source, tmp_path, fault, message):
    server.cut = fault == "cut"
    server.files = {"cut": server.files, "wrong": {"a.tar.bz2": b"other"}, "absent": {}}[fault]
    with pytest.raises(ParasetError, match=message):
        retrieve(source, tmp_path)
    assert not files_in(tmp_path)


@pytest.mark.parametrize(
    ("body", "message"),
    [(semeval2013_archive(4000), "found 50 and 4000"), (b"<html>", "no archive")],
    ids=["short", "page"],
)
def test_an_archive_without_a_checksum_is_checked_by_content(server, tmp_path, body, message):
    source, name = replace(load_sources()["semeval2013"], base=server.url), "SemEval-2013-Task-13-test-data.zip"
    server.files[name] = body
    with pytest.raises(ParasetError, match=message):
        retrieve(source, tmp_path, CHECKS["semeval2013"])
    assert not files_in(tmp_path)
    server.files[name] = semeval2013_archive()
    assert (retrieve(source, tmp_path, CHECKS["semeval2013"]) / "keys/gold/all.key").exists()


@pytest.fixture
def no_pauses(monkeypatch):
    monkeypatch.setattr(download.RETRY, "backoff_factor", 0)


def test_a_busy_server_is_asked_again_under_our_own_name(server, source, tmp_path, no_pauses):
    server.refusals = [429, 500, 503]
    assert (retrieve(source, tmp_path) / "keep/x.xml").exists()
    assert server.agents == [f"paraset/{__version__}"] * 4


@pytest.mark.parametrize(("status", "requests"), [(502, 6), (403, 1)])
def test_a_server_that_keeps_refusing(server, source, tmp_path, no_pauses, status, requests):
    server.refusals = [status] * 10
    with pytest.raises(ParasetError, match=f"can't download .*{status}"):
        retrieve(source, tmp_path)
    assert len(server.requests) == requests


def test_a_conda_channel_on_a_mirror_with_no_bar_off_a_terminal(server, source, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("CONDA_CHANNEL_ALIAS", server.url)
    server.files["forge/a.tar.bz2"] = server.files.pop("a.tar.bz2")
    assert (retrieve(replace(source, base=None, channel="forge"), tmp_path) / "keep/x.xml").exists()
    assert capsys.readouterr().err == ""


WHOLE_MODEL = ["config.json", "tokenizer.json", "model.safetensors"]
SHARDS = ["model.safetensors.index.json", "model-1.safetensors", "model-2.safetensors"]


@pytest.fixture
def hub_calls(monkeypatch, tmp_path):
    """Stands in for Hugging Face: records each call, and raises what `faults` has for a model.

    The cache has the files `cached` of every model, and a download adds `published` unless it is `offline`.
    """
    calls = SimpleNamespace(made=[], faults={}, cached=WHOLE_MODEL, published=WHOLE_MODEL, offline=False)

    def snapshot_download(repository, *, revision, local_files_only=False, **_):
        calls.made.append((repository, revision, local_files_only))
        if repository in calls.faults:
            raise calls.faults[repository]
        folder = tmp_path / "snapshots" / (revision if len(revision) == 40 else "2" * 40)
        folder.mkdir(parents=True, exist_ok=True)
        for name in calls.cached + ([] if local_files_only or calls.offline else calls.published):
            (folder / name).write_text('{"weight_map": {"a": "model-1.safetensors", "b": "model-2.safetensors"}}')
        return str(folder)

    def model_info(repository, *, revision):
        if calls.offline:
            raise ConnectionError("no network")

    monkeypatch.setattr(huggingface_hub, "snapshot_download", snapshot_download)
    monkeypatch.setattr(huggingface_hub, "model_info", model_info)
    hub._snapshot.cache_clear()
    yield calls
    hub._snapshot.cache_clear()


def test_the_presets_models_are_pinned_and_need_no_network_once_cached(hub_calls):
    names = {name for presets in (PRESETS, MULTILINGUAL_MODELS) for names in presets.values() for name in names}
    assert all(hub.model_revision(hub.fetch_model(name)) == hub.PINNED_REVISIONS[name] for name in names)
    assert [offline for _, _, offline in hub_calls.made] == [True] * len(names)
    assert hub.model_revision(hub.fetch_model("FacebookAI/roberta-base@v2")) == "2" * 40
    assert hub_calls.made[-1] == ("FacebookAI/roberta-base", "v2", False)


@pytest.mark.parametrize(
    ("cached", "rest"),
    [
        (["config.json", "tokenizer.json"], ["model.safetensors"]),
        (["config.json", "model.safetensors"], ["tokenizer.json"]),
        (["config.json", "tokenizer.json", *SHARDS[:2]], SHARDS[2:]),
    ],
)
def test_the_rest_of_a_partly_cached_model_is_downloaded(hub_calls, cached, rest):
    hub_calls.cached, hub_calls.published = cached, rest
    assert {file.name for file in hub.fetch_model("FacebookAI/roberta-base").iterdir()} == {*cached, *rest}


def test_missing_weights_are_blamed_on_the_network_only_if_it_is_down(hub_calls):
    hub_calls.cached = hub_calls.published = ["config.json", "tokenizer.json"]
    assert hub.fetch_model("FacebookAI/roberta-large").is_dir()
    hub_calls.offline = True
    with pytest.raises(ParasetError, match=r"its download failed \(no network"):
        hub.fetch_model("FacebookAI/roberta-base")


def test_a_model_trained_anew_in_a_folder_called_snapshots_has_a_new_revision(tmp_path):
    folder = tmp_path / "snapshots/latest"
    folder.mkdir(parents=True)
    before = hub.model_revision(folder)
    (folder / "model.safetensors").write_text("weights")
    assert hub.model_revision(folder) != before


@pytest.mark.parametrize(
    ("kind", "message"),
    [
        ("GatedRepoError", "is gated: accept its terms"),
        ("RepositoryNotFoundError", "check the spelling"),
        ("RevisionNotFoundError", "no such revision"),
    ],
)
def test_a_model_that_hugging_face_refuses(hub_calls, kind, message):
    response = SimpleNamespace(headers={}, request=None)
    hub_calls.faults["some/model"] = getattr(huggingface_hub.errors, kind)("refused", response=response)
    with pytest.raises(ParasetError, match=message):
        hub.fetch_model("some/model")


def test_a_local_copy_is_checked(tmp_path):
    (tmp_path / "lst_all.xml").write_text("changed")
    with pytest.raises(ParasetError, match=r"lst_all\.xml is not the expected file"):
        check_local_copy(load_sources()["lexsub"], tmp_path)


@pytest.mark.parametrize("name", ["semeval2010", "lexsub", "erk2013"])
def test_the_benchmarks_through_a_server(server, data, tmp_path, name):
    source, folder = replace(load_sources()[name], base=server.url), data / name
    if name == "semeval2010":
        inside = {
            part: {f"x/{path.relative_to(folder)}": path.read_bytes() for path in (folder / part).rglob("*.*")}
            for part in ("test_data", "evaluation")
        }
        server.files = {"test_data.tar.gz": tarred(inside["test_data"]), "evaluation.zip": zipped(inside["evaluation"])}
    else:
        server.files = {entry["url"]: (folder / file).read_bytes() for file, entry in source.files.items()}
    fetched = retrieve(source, tmp_path, CHECKS.get(name))
    files = [path for path in fetched.rglob("*.*") if path.name != "manifest.json"]
    assert len(files) >= len(source.files)
    assert all(path.read_bytes() == (folder / path.relative_to(fetched)).read_bytes() for path in files)


def test_a_full_disk_names_the_file_and_keeps_the_old_one(tmp_path):
    (tmp_path / "out").write_text("old")
    with pytest.raises(OSError, match=r"No space left on device: '.*/out'"), atomic(tmp_path / "out") as scratch:
        scratch.write_text("new")
        raise OSError(errno.ENOSPC, "No space left on device")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]
