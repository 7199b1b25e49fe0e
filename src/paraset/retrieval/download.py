"""One checked download."""

import hashlib
from pathlib import Path

import requests
from requests.adapters import HTTPAdapter, Retry
from tqdm import tqdm

from paraset import __version__
from paraset.errors import DownloadError, ParasetError
from paraset.formats.files import atomic

TIMEOUT_SECONDS = (30, 300)
# Zenodo has blocked the default of `requests`.
USER_AGENT = f"paraset/{__version__}"
# The pauses are 0, 2, 4, 8 and 16 seconds, unless the server names its own. An offline machine is told at once.
RETRY = Retry(total=5, connect=0, status_forcelist=[429, *range(500, 600)], backoff_factor=1, raise_on_status=False)


def check_sha256(path: Path, expected: str | None, origin: object) -> None:
    with open(path, "rb") as file:
        found = hashlib.file_digest(file, "sha256").hexdigest()
    if expected and found != expected:
        raise ParasetError(f"{origin} is not the expected file: its sha256 is {found}, not {expected}")


def _stream_to_file(url: str, path: Path, title: str) -> None:
    with requests.Session() as session:
        session.headers["User-Agent"] = USER_AGENT
        for scheme in ("http://", "https://"):
            session.mount(scheme, HTTPAdapter(max_retries=RETRY))
        response = session.get(url, stream=True, timeout=TIMEOUT_SECONDS)
        size = int(response.headers.get("Content-Length", 0)) or None
        with response, open(path, "wb") as file:
            response.raise_for_status()
            # With `disable=None`, the bar appears only on a terminal.
            with tqdm(total=size, desc=title, unit="B", unit_scale=True, disable=None) as bar:
                for block in response.iter_content(2**20):
                    bar.update(file.write(block))


def download(url: str, path: Path, sha256: str | None) -> None:
    """Fetch a file, which appears only when it is whole and has the right checksum."""
    try:
        with atomic(path) as scratch:
            _stream_to_file(url, scratch, path.name)
            check_sha256(scratch, sha256, url)
    except OSError as error:
        cause = error.__cause__ or error
        if isinstance(cause, requests.exceptions.ChunkedEncodingError):
            raise ParasetError(f"the download of {url} was cut off; run again") from None
        if isinstance(cause, requests.RequestException):
            raise DownloadError(f"can't download {url} ({cause}). Offline, set data_dir or cache_dir") from None
        raise
