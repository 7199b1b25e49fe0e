"""The web server of `paraset edit`. It listens on this machine alone, and answers only its own page."""

import logging
import secrets
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from flask import Flask, Response, abort, jsonify, request
from jinja2.utils import htmlsafe_json_dumps
from pydantic import BaseModel, ValidationError
from werkzeug.exceptions import HTTPException
from werkzeug.serving import BaseWSGIServer, make_server

from paraset.editing.edited_folder import EditedFolder, Outdated
from paraset.editing.saved_edits import WordEdits
from paraset.errors import ParasetError, describe, error_at

HOST = "127.0.0.1"
LOCK_FILE = ".paraset-edit.lock"
MOST_REQUEST_BYTES = 2**30
HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class _Saving(WordEdits):
    page: str


class _Learning(BaseModel):
    page: str
    revisions: dict[str, int]
    table: str


def _served(page: str, state: dict[str, Any]) -> str:
    """The folder's own page, which may now talk to this server, and which begins with the saved edits."""
    block = f'<script id="folder-state" type="application/json">{htmlsafe_json_dumps(state)}</script>'
    page = page.replace("default-src 'none';", "default-src 'none'; connect-src 'self';", 1)
    return page.replace("</head>", f"{block}\n</head>", 1)


def _message(text: str, status: int) -> Response:
    return Response(text, status, mimetype="text/plain")


def _check_request(port: int, token: str) -> None:
    """Another site can make a browser send requests here, also under its own host name, but it lacks the token."""
    host = request.headers.get("Host")
    if host not in (f"{HOST}:{port}", f"localhost:{port}"):
        abort(403, f"This server answers only as {HOST}:{port}.")
    if request.headers.get("Origin", f"http://{host}") != f"http://{host}":
        abort(403, "This server answers only its own page.")
    in_header = request.headers.get("Authorization", "").removeprefix("Bearer ")
    sent = request.args.get("token", "") if request.path == "/" else in_header
    if not secrets.compare_digest(sent.encode(), token.encode()):
        abort(403, "Open the whole address that paraset edit printed when it last started.")


def make_app(folder: EditedFolder, port: int, token: str) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = MOST_REQUEST_BYTES
    app.before_request(lambda: _check_request(port, token))

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.update(HEADERS)
        return response

    @app.get("/")
    def page() -> str:
        return _served(*folder.page())

    @app.get("/corrections")
    def state() -> Response:
        return jsonify(folder.state())

    @app.put("/corrections/<string(length=24):fingerprint>")
    def save(fingerprint: str) -> Response:
        sent = _Saving.model_validate(request.get_json())
        folder.save(sent.page, fingerprint, WordEdits(edits=sent.edits, undone=sent.undone, revision=sent.revision))
        return state()

    @app.post("/learn")
    def learn() -> Response:
        sent = _Learning.model_validate(request.get_json())
        folder.learn(sent.page, sent.revisions, sent.table)
        return state()

    app.register_error_handler(Outdated, lambda _: (state(), 409))
    app.register_error_handler(ValidationError, lambda _: _message("This is no request of the page's.", 400))
    app.register_error_handler(HTTPException, lambda error: _message(error.description, error.code))
    for fault in (ParasetError, OSError):
        app.register_error_handler(fault, lambda error: _message(f"Error: {describe(error)}", 422))
    return app


@contextmanager
def only_editor(folder: Path) -> Iterator[None]:
    """The system frees the lock of a process that is killed."""
    lock = FileLock(folder / LOCK_FILE, blocking=False)
    try:
        lock.acquire()
    except Timeout:
        raise error_at(folder, None, "another `paraset edit` has it open; use that one's address, or end it") from None
    try:
        yield
    finally:
        lock.release()


def listen(folder: EditedFolder, port: int = 0) -> tuple[BaseWSGIServer, str]:
    """Gives a server that is yet to be run, and the page's address. Port 0 takes any free one."""
    # Its log of requests would hold the token.
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    token = secrets.token_urlsafe()
    try:
        listener = socket.create_server((HOST, port))
    except OSError as error:
        raise ParasetError(f"port {port} can't be used ({error.strerror}); choose another --port, or none") from None
    with listener:
        port = listener.getsockname()[1]
        server = make_server(HOST, port, make_app(folder, port, token), threaded=True, fd=listener.fileno())
    return server, f"http://{HOST}:{port}/?token={token}"
