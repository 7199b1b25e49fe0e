import os
import random
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from hypothesis import settings
from tiny import TOPICS, sentence, write_cache, write_masked_model

from paraset import code_digest
from paraset.cli.main import main
from paraset.locations import WORKFLOW

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")
os.environ.setdefault("OMP_NUM_THREADS", "1")
# Otherwise each of the workflow's hundreds of jobs compiles Paraset's modules again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


@pytest.fixture(autouse=True, scope="session")
def private_cache(tmp_path_factory):
    os.environ["PARASET_CACHE"] = str(tmp_path_factory.mktemp("cache"))
    # No address at all, so that a download of the parser fails at once.
    os.environ["CONDA_CHANNEL_ALIAS"] = "offline:"
    os.environ["PARASET_WORDNET_MIRROR"] = "offline:"


@pytest.fixture(autouse=True, scope="module")
def forgotten_plugins(tmp_path_factory):
    """Files of tests give their users' modules the same names, and Python would keep the first one."""
    yield
    temporary = str(tmp_path_factory.getbasetemp())
    for name, module in list(sys.modules.items()):
        if str(getattr(module, "__dict__", {}).get("__file__")).startswith(temporary):
            del sys.modules[name]


@pytest.fixture(scope="session")
def model(tmp_path_factory):
    return write_masked_model(tmp_path_factory.mktemp("model"))


@pytest.fixture(scope="session")
def _filled_cache(tmp_path_factory):
    folder = tmp_path_factory.mktemp("filled-cache")
    write_cache(folder)
    return folder


@pytest.fixture
def tiny_tagger(_filled_cache, monkeypatch):
    """Makes the cache one that has a tiny spaCy model, which tags every word as a noun."""
    monkeypatch.setenv("PARASET_CACHE", str(_filled_cache))


@pytest.fixture
def edit_source(monkeypatch):
    """Makes a file of the project seem edited to the digests of code."""
    edited = set()
    read_bytes = Path.read_bytes
    monkeypatch.setattr(Path, "read_bytes", lambda path: read_bytes(path) + b"\n" * (path in edited))

    def edit(name):
        assert (WORKFLOW / name).is_file()
        edited.add(WORKFLOW / name)
        code_digest._module_digest.cache_clear()

    yield edit
    code_digest._module_digest.cache_clear()


@pytest.fixture
def sentences():
    """24 sentences with `bank`, of the river and of money in turn."""
    generator = random.Random(0)
    return [sentence(generator, topic, "bank") for topic in list(TOPICS) * 12]


@pytest.fixture(scope="session")
def data():
    if not os.environ.get("PARASET_DATA"):
        pytest.skip("PARASET_DATA does not name a copy of the benchmarks")
    return Path(os.environ["PARASET_DATA"])


@pytest.fixture
def cli(monkeypatch, capsys):
    """Runs the command in this process, and returns its output; a failure raises SystemExit with the message."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["paraset", *map(str, arguments)])
        capsys.readouterr()
        try:
            main()
        except SystemExit as stop:
            if stop.code:
                raise
        return capsys.readouterr().out

    return run


@pytest.fixture
def server():
    """Serves `files` on this machine. With `cut` it sends half of each; with `stall` it then waits.

    The statuses in `refusals` are sent first, one a request.
    """

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            httpd.requests.append(self.path)
            httpd.agents.append(self.headers["User-Agent"])
            if httpd.refusals:
                return self.send_error(httpd.refusals.pop(0))
            if (body := httpd.files.get(self.path[1:])) is None:
                return self.send_error(404)
            self.send_response(200)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body[: len(body) // 2] if httpd.cut or httpd.stall else body)
            if httpd.stall:
                finished.wait(60)

        def log_message(self, *_):
            pass

    httpd, finished = ThreadingHTTPServer(("127.0.0.1", 0), Handler), threading.Event()
    httpd.files, httpd.requests, httpd.cut, httpd.stall = {}, [], False, False
    httpd.agents, httpd.refusals = [], []
    httpd.url = f"http://127.0.0.1:{httpd.server_port}"
    threading.Thread(target=httpd.serve_forever, args=(0.05,), daemon=True).start()
    yield httpd
    finished.set()
    httpd.shutdown()
    httpd.server_close()


def pytest_collection_modifyitems(items):
    """The longest file starts first, so that the others run beside it."""
    items.sort(key=lambda item: item.path.name != "test_workflow.py")
