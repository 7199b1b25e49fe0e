"""Snakemake does not see edits to imported modules, so each rule takes a hash of those its script reaches."""

import hashlib
import re
from functools import cache
from pathlib import Path

from paraset.locations import PACKAGE, WORKFLOW

IMPORT = re.compile(rb"^\s*from (paraset\.[\w.]+) import", re.M)
# The values of settings reach a rule as parameters; the others hold no logic that shapes a result.
NEUTRAL = {"paraset.settings", "paraset.errors", "paraset.locations", "paraset.machine", "paraset.pipeline.job"}


def _file_of(module: str) -> Path:
    return PACKAGE.joinpath(*module.split(".")[1:]).with_suffix(".py")


@cache
def _imports(path: Path) -> frozenset[str]:
    return frozenset(name.decode() for name in IMPORT.findall(path.read_bytes())) - NEUTRAL


def modules_of(script: str, *loaded_by_name: str) -> set[str]:
    reached: set[str] = set()
    waiting = [*_imports(WORKFLOW / f"workflow/scripts/{script}.py"), *loaded_by_name]
    while waiting:
        if (module := waiting.pop()) not in reached:
            reached.add(module)
            waiting += _imports(_file_of(module))
    return reached


@cache
def code_hash(script: str, *loaded_by_name: str) -> str:
    sources = (_file_of(module).read_bytes() for module in sorted(modules_of(script, *loaded_by_name)))
    return hashlib.sha256(b"\0".join(sources)).hexdigest()[:16]
