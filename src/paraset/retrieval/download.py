"""One checked download."""

import hashlib
from pathlib import Path

import requests
from tqdm import tqdm

from paraset.errors import ParasetError
from paraset.formats.files import atomic

TIMEOUT_SECONDS = (30, 300)


def check_sha256(path: Path, expected: str | None, origin: object) -> None:
    with open(path, "rb") as file:
        found = hashlib.file_digest(file, "sha256").hexdigest()
    if expected and found != expected:
        raise ParasetError(f"{origin} is not the expected file: its sha256 is {found}, not {expected}")


def download(url: str, path: Path, sha256: str | None) -> None:
    try:
        with atomic(path) as scratch, requests.get(url, stream=True, timeout=TIMEOUT_SECONDS) as response:
            response.raise_for_status()
            size = int(response.headers.get("Content-Length", 0)) or None
            with open(scratch, "wb") as file, tqdm(total=size, desc=path.name, unit="B", unit_scale=True) as bar:
                for block in response.iter_content(2**20):
                    bar.update(file.write(block))
            check_sha256(scratch, sha256, url)
    except OSError as error:
        cause = error.__cause__ or error
        if isinstance(cause, requests.exceptions.ChunkedEncodingError):
            raise ParasetError(f"the download of {url} was cut off; run again") from None
        if isinstance(cause, requests.RequestException):
            raise ParasetError(f"can't download {url} ({cause}). Offline, set data_dir or cache_dir") from None
        raise
