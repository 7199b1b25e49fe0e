"""A wordnet for a language: NLTK's WordNet if the cache has it, or else a small download from the wordnet's makers."""

import os
import time
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from paraset.errors import DownloadError, ParasetError, describe
from paraset.formats.files import write_lines
from paraset.language.wordnet import FOLDER_IN_NLTK_DATA, WordNet
from paraset.language.wordnet_files import write_wordnet_files
from paraset.retrieval.cache import folder_of, retrieve, retrieve_checked, verify
from paraset.retrieval.sources import Source, load_sources

MIRROR_VARIABLE = "PARASET_WORDNET_MIRROR"
RETRY_AFTER_SECONDS = 24 * 3600
PRINCETON = "WordNet 3.0"
OMW_NAMES = {"ar": "arb", "zh": "cmn", "ms": "zsm", "no": "nb"}
OMW_LANGUAGES = "ar bg ca da el en es eu fi fr gl he hr id is it ja lt ms nb nl nn no pl ro sk sl sq sv th zh"
# Each language's project and version in `wn`'s index. The English one is WordNet 3.0, as NLTK's is.
PROJECTS = {code: (f"omw-{OMW_NAMES.get(code, code)}", "2.0") for code in OMW_LANGUAGES.split()} | {
    "de": ("odenet", "1.4"),
    "pt": ("own-pt", "1.0.0"),
}


class NamedWordNet(NamedTuple):
    name: str
    wordnet: WordNet


class _WordNetSource(Source):
    """Its address is looked up only for a download, since `wn` is slow to import."""

    def address(self, file: str) -> str:
        import wn

        project, version = file.split(":")
        address: str = wn.config.index[project]["versions"][version]["resource_urls"][0]
        mirror = os.environ.get(MIRROR_VARIABLE)
        return f"{mirror.rstrip('/')}/{address.rpartition('/')[2]}" if mirror else address


def _source(code: str) -> Source:
    project, version = PROJECTS[code]
    return _WordNetSource(f"wordnet-{project}", "", "", {"download": {"url": f"{project}:{version}"}})


def _convert(folder: Path) -> None:
    """Replaces the download by the files that `WordNet` reads, and keeps its licence."""
    from wn import lmf, project

    try:
        for package in project.iterpackages(folder / "download"):
            write_wordnet_files(lmf.load(package.resource_file(), progress_handler=None)["lexicons"][0], folder)
            if licence := package.license():
                (folder / "LICENSE").write_bytes(licence.read_bytes())
    except OSError:
        raise
    except Exception as error:
        # A damaged file may fail in `wn`, in the XML parser, or in any of the decompressors.
        raise ParasetError("what was downloaded is no wordnet") from error
    (folder / "download").unlink()


@lru_cache(4)
def _opened(code: str, folder: Path) -> NamedWordNet:
    verify(folder)
    return NamedWordNet(PRINCETON if code == "en" else " ".join(PROJECTS[code]), WordNet(folder, ""))


@lru_cache(1)
def _of_nltk(cache: Path) -> NamedWordNet:
    return NamedWordNet(PRINCETON, WordNet(retrieve_checked("nltk_data", cache, FOLDER_IN_NLTK_DATA)))


def cached_wordnet(code: str, cache: Path) -> NamedWordNet | None:
    """The language's wordnet, if the cache has one."""
    if code == "en" and (folder_of(load_sources()["nltk_data"], cache) / FOLDER_IN_NLTK_DATA).is_dir():
        return _of_nltk(cache)
    if code in PROJECTS and (folder := folder_of(_source(code), cache)).is_dir():
        return _opened(code, folder)
    return None


def obtain_wordnet(code: str, cache: Path, *, insist: bool = False) -> NamedWordNet:
    """The language's wordnet, which is downloaded if need be. A download that failed is not tried again for a day.

    With `insist` it is, and English then falls back on NLTK's data, which comes from another server but is 496 MB.
    """
    if cached := cached_wordnet(code, cache):
        return cached
    if code not in PROJECTS:
        raise ParasetError("Paraset knows no open wordnet of this language")
    failure = cache / f"{_source(code).name}.failed"
    if not insist and failure.is_file() and time.time() - failure.stat().st_mtime < RETRY_AFTER_SECONDS:
        raise ParasetError(failure.read_text("utf-8").strip())
    try:
        return _opened(code, retrieve(_source(code), cache, _convert))
    except (ParasetError, OSError) as error:
        if insist and code == "en":
            return _of_nltk(cache)
        cause = "the download failed" if isinstance(error, DownloadError) else describe(error)
        message = f"the wordnet {' '.join(PROJECTS[code])} could not be had: {cause}"
        with suppress(OSError):
            write_lines(failure, [message])
        raise ParasetError(message) from None
