"""A digest of the code and the shipped files behind a result, so that an edit to them leaves nothing stale."""

import hashlib
import re
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from paraset.formats.files import files_under
from paraset.locations import PACKAGE, WORKFLOW
from paraset.plugins import plugin_hash

# Settings and downloads count by their values, and the others shape no result. `known_models` picks shipped weights.
NEUTRAL = re.compile(
    r"paraset\.(settings|pipeline\.(config|job)|retrieval(?!\.known_models)|encoding\.(store\w*|progress)"
    r"|__version__|code_digest|errors|locations|machine|plugins)\b"
)
# Parsing every module would add a second to each start of Snakemake. A test checks that this pattern misses nothing.
IMPORT = re.compile(r"^ *(?:from (paraset[\w.]*) import (\([^)]*\)|.*)|import (paraset[\w.]*))", re.M)
SHIPPED_RESOURCE = re.compile(r'"(resources/[\w./-]+)')


def _is_ours(name: str) -> bool:
    return name.partition(".")[0] == "paraset"


@cache
def _file_of(name: str) -> Path:
    """The file of a module, or of the module that holds `name`. A wrong import is left to fail where it runs."""
    path = PACKAGE.joinpath(*name.split(".")[1:])
    files = (file for file in (path / "__init__.py", path.with_suffix(".py")) if file.is_file())
    return next(files, None) or _file_of(name.rpartition(".")[0])


@cache
def our_imports(file: Path) -> list[str]:
    """The full name of all that a file imports from Paraset: `from paraset.a import b` gives `paraset.a.b`."""
    names = []
    for source, listed, module in IMPORT.findall(file.read_text(encoding="utf-8")):
        names += [module] if module else [f"{source}.{name}" for name in re.findall(r"\w+", listed)]
    return names


def source_files(names: Iterable[str]) -> set[Path]:
    """The files of those of the modules that are ours, and of all that they import, directly or not."""
    reached: set[Path] = set()
    waiting = list(names)
    while waiting:
        name = waiting.pop()
        if _is_ours(name) and not NEUTRAL.match(name) and (file := _file_of(name)) not in reached:
            reached.add(file)
            waiting += our_imports(file)
    return reached


def _data_files(module: Path) -> Iterator[Path]:
    """What a module reads of the files that Paraset ships: those under `resources`, and those beside it."""
    source = module.read_text(encoding="utf-8")
    named = [WORKFLOW / name for name in SHIPPED_RESOURCE.findall(source)]
    # A name that an f-string completes stands for its whole folder.
    named = [path if path.exists() else path.parent for path in named]
    if "__file__" in source or "PackageLoader" in source:
        beside = (path for path in sorted(module.parent.iterdir()) if not (path / "__init__.py").exists())
        named += (path for path in beside if path.suffix != ".py" and path.name != "__pycache__")
    yield from files_under(path for path in named if path.exists())


@cache
def _module_digest(module: Path) -> bytes:
    return hashlib.sha256(b"\0".join(file.read_bytes() for file in [module, *_data_files(module)])).digest()


def code_digest(*modules: str) -> str:
    """Of modules, ours or a user's, with what they import and the shipped files that they read. None is run."""
    digests = sorted(map(_module_digest, source_files(modules)))
    digests += (plugin_hash(name).encode() for name in modules if not _is_ours(name))
    return hashlib.sha256(b"".join(digests)).hexdigest()[:16]
