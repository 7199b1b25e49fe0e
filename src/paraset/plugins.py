"""Other people's parts: a generator, clusterer, language or dataset in a module of their own.

A part is named `my_package.my_module`, whose function `load` makes it, or `my_package.my_module:other_function`.
The module is installed, or lies in the working folder.
"""

import ast
import hashlib
import inspect
import os
import sys
import traceback
from collections.abc import Iterator, Mapping
from importlib import import_module, invalidate_caches
from importlib.machinery import PathFinder
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from paraset.errors import ParasetError, error_at

DEFAULT_FUNCTION = "load"
# On the import path, this is whichever folder is the working one at the time.
WORKING_FOLDER = ""


def is_plugin(name: str) -> bool:
    """Whether `name` is that of a user's module, and not a language's code or the like."""
    return "." in name or ":" in name or os.path.isfile(f"{name}.py")


def _look_in_working_folder() -> None:
    """Last, so that no file there hides an installed package."""
    if WORKING_FOLDER not in sys.path:
        sys.path.append(WORKING_FOLDER)
    invalidate_caches()


def module_file(name: str) -> Path | None:
    """The file of a part's module, found without running any of it."""
    package, *inner = name.partition(":")[0].split(".")
    if not all(part.isidentifier() for part in (package, *inner)) or package == "__main__":
        return None
    _look_in_working_folder()
    spec = find_spec(package)
    for part in inner:
        folders = list(spec.submodule_search_locations or []) if spec else []
        spec = PathFinder.find_spec(part, folders)
    return Path(spec.origin) if spec and spec.origin and spec.has_location else None


def imported_names(path: Path, module: str) -> Iterator[str]:
    """The full name of all that a module imports: `from a import b` gives `a.b`."""
    try:
        tree = ast.parse(path.read_bytes())
    except (SyntaxError, ValueError):
        return
    package = module.split(".") if path.name == "__init__.py" else module.split(".")[:-1]
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            above = package[: len(package) - node.level + 1] if node.level else []
            source = ".".join([*above, *filter(None, [node.module])])
            yield from (f"{source}.{alias.name}" for alias in node.names)


def plugin_hash(name: str) -> str:
    """A digest of a part's module, and of all that it imports from its own package or from the working folder."""
    module = name.partition(":")[0]
    own_package = module.partition(".")[0]
    files: dict[str, Path] = {}
    waiting = [module]
    while waiting:
        module = waiting.pop()
        package = module.partition(".")[0]
        is_own = package == own_package or os.path.isdir(package) or os.path.isfile(f"{package}.py")
        if is_own and module not in files:
            waiting.append(module.rpartition(".")[0])
            if path := module_file(module):
                files[module] = path
                waiting += imported_names(path, module)
    return hashlib.sha256(b"\0".join(files[module].read_bytes() for module in sorted(files))).hexdigest()[:16]


def _import(module: str) -> Any:
    if not module_file(module):
        raise ParasetError(f"there is no module {module!r}, installed or in the working folder")
    try:
        return import_module(module)
    except SyntaxError as error:
        raise error_at(error.filename or module, error.lineno, error.msg) from None
    except ImportError as error:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        raise error_at(frame.filename, frame.lineno, str(error)) from None


def load_plugin(part: Any, method: str | None, *arguments: Any) -> Any:
    """Make the part that a user named.

    Args:
        part: a name, a mapping with the name under `kind` and options for its function, or the part itself.
        method: a method that such a part must have, such as `cluster`.
        arguments: what the function gets before the options.

    Example:
        `load_plugin({"kind": "mine.clusterers", "cut": 0.3}, "cluster")` calls `mine.clusterers.load(cut=0.3)`.
    """
    if isinstance(part, str | Mapping):
        options = {"kind": part} if isinstance(part, str) else dict(part)
        if "kind" not in options:
            raise ParasetError(f"{part} lacks the key `kind`, which names a module")
        name = str(options.pop("kind"))
        module, _, function_name = name.partition(":")
        function = getattr(_import(module), function_name or DEFAULT_FUNCTION, None)
        if not callable(function):
            raise ParasetError(f"the module {module!r} has no function {function_name or DEFAULT_FUNCTION!r}")
        try:
            inspect.signature(function).bind(*arguments, **options)
        except TypeError as error:
            raise ParasetError(f"the options of {name!r} do not fit its function: {error}") from None
        part = function(*arguments, **options)
    if method and not callable(getattr(part, method, None)):
        raise ParasetError(f"a {type(part).__name__} can't serve here, as it has no method {method!r}")
    return part
