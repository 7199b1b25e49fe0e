"""Snakemake does not see edits to imported modules, so each rule takes a hash of those that its script reaches."""

from functools import cache

from paraset.code_digest import code_digest, our_imports
from paraset.locations import WORKFLOW


@cache
def code_hash(script: str, *loaded_by_name: str) -> str:
    """A digest of the code and shipped files that a script runs on, with the parts that the config names for it."""
    imported = our_imports(WORKFLOW / f"workflow/scripts/{script}.py")
    return code_digest(*imported, *(name.partition(":")[0] for name in loaded_by_name))
