"""Whether a run suggests WordNet's definitions, which come only inside a large download."""

from functools import cache
from pathlib import Path

from paraset.describe.glosses import Glossary
from paraset.engine import Engine
from paraset.language.wordnet import FOLDER_IN_NLTK_DATA, WordNet
from paraset.retrieval.cache import folder_of, retrieve_checked
from paraset.retrieval.sources import load_sources

SOURCE = "nltk_data"
OFFER = "--glosses suggests a WordNet definition for each sense, after a download of 496 MB"


@cache
def _glossary(cache_folder: Path) -> Glossary:
    return Glossary(WordNet(retrieve_checked(SOURCE, cache_folder, FOLDER_IN_NLTK_DATA)))


def glossary_for(engine: Engine) -> tuple[Glossary | None, list[str]]:
    """Give the glossary, if there is to be one, and any notes. It is never downloaded unasked."""
    if engine.glosses is False:
        return None, []
    if engine.language.code != "en":
        return None, ["glosses are for English only"] if engine.glosses else []
    cached = folder_of(load_sources()[SOURCE], engine.cache) / FOLDER_IN_NLTK_DATA
    if engine.glosses is None and not cached.is_dir():
        return None, [OFFER]
    return _glossary(engine.cache), []
