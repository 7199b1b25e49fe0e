"""Snakemake does not see edits to imported modules, so each rule takes a hash of those that its script reaches."""

from functools import cache

from paraset.code_digest import code_digest
from paraset.locations import WORKFLOW
from paraset.plugins import imported_names


def script_imports(script: str) -> list[str]:
    """What a script of `workflow/scripts` imports from Paraset."""
    names = imported_names(WORKFLOW / f"workflow/scripts/{script}.py", script)
    return [name for name in names if name.partition(".")[0] == "paraset"]


@cache
def code_hash(script: str, *loaded_by_name: str) -> str:
    """A digest of the code and shipped files that a script runs on, with the parts that the config names for it."""
    return code_digest(*script_imports(script), *(name.partition(":")[0] for name in loaded_by_name))
