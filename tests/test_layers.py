"""The order of the packages, as docs/architecture.md gives it. Imports inside functions and for types count too."""

import ast
import re
from graphlib import TopologicalSorter

from paraset.locations import PACKAGE, WORKFLOW

GUIDE = (WORKFLOW / "docs/architecture.md").read_text(encoding="utf-8")
LAYOUT = GUIDE.partition("## The packages")[2].partition("\n## ")[0]
ORDER = [
    name.removesuffix(".py").strip("/").replace("/", ".")
    for first_cell in re.findall(r"^\| (`.*?) \|", LAYOUT, re.M)
    for name in re.findall(r"`(.*?)`", first_cell)
]
FILES = {
    ".".join(path.relative_to(PACKAGE).with_suffix("").parts).removesuffix(".__init__"): path
    for path in PACKAGE.rglob("*.py")
    if path != PACKAGE / "__init__.py" and "_workflow" not in path.parts
}


def imports_of(module):
    names = []
    for node in ast.walk(ast.parse(FILES[module].read_bytes())):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{module} has a relative import"
            names += [node.module, *(f"{node.module}.{alias.name}" for alias in node.names)]
    return {name.removeprefix("paraset.") for name in names if name.startswith("paraset.")} & FILES.keys()


def place_of(module):
    holders = [name for name in ORDER if f"{module}.".startswith(f"{name}.")]
    assert holders, f"docs/architecture.md gives {module} no place"
    return ORDER.index(max(holders, key=len))


def test_a_module_imports_only_what_comes_before_it():
    imports = [(module, imported) for module in FILES for imported in imports_of(module)]
    assert ("core", "senses.induction") in imports
    assert [(module, imported) for module, imported in imports if place_of(imported) > place_of(module)] == []


def test_no_files_import_each_other():
    assert set(TopologicalSorter({module: imports_of(module) for module in FILES}).static_order()) == FILES.keys()


def test_the_guide_lists_no_package_that_is_gone():
    assert set(ORDER) <= FILES.keys()


def test_scripts_and_benchmarks_import_only_what_is_there():
    """No other test runs the benchmarks, or the scripts that need a large download."""
    scripts = [*WORKFLOW.glob("benchmarks/*.py"), *WORKFLOW.glob("workflow/scripts/*.py")]
    for script in scripts:
        for node in ast.walk(ast.parse(script.read_bytes())):
            if isinstance(node, ast.ImportFrom) and node.module.partition(".")[0] == "paraset":
                exec(ast.unparse(node), {})
    assert len(scripts) > 50
