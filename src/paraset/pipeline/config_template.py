"""The commented config that `paraset init` writes, made from the settings' own fields and docstrings."""

import ast
import inspect
import json
import textwrap
from collections.abc import Iterator
from dataclasses import is_dataclass
from itertools import pairwise
from typing import Any

import yaml

from paraset.pipeline.config import Section
from paraset.pipeline.config_loading import load_config
from paraset.settings import HeadSettings, Senses

HEADER = "# Every setting, with its default. A config needs only the keys that it changes."
INDENT = "  "


def _docstrings(section: type) -> dict[str, str]:
    """The text under each field of a class."""
    definition = ast.parse(textwrap.dedent(inspect.getsource(section))).body[0]
    assert isinstance(definition, ast.ClassDef)
    docstrings = {}
    for field, after in pairwise(definition.body):
        if isinstance(field, ast.AnnAssign) and isinstance(after, ast.Expr) and isinstance(after.value, ast.Constant):
            docstrings[ast.unparse(field.target)] = inspect.cleandoc(str(after.value.value))
    return docstrings


def _on_one_line(value: Any) -> str:
    # Through JSON, since YAML would mark a tuple as Python's, and a list that it has seen with an anchor.
    in_a_list = yaml.safe_dump(json.loads(json.dumps([value])), default_flow_style=True, sort_keys=False, width=10**6)
    return in_a_list.strip()[1:-1]


def _lines(section: Any, values: dict[str, Any]) -> Iterator[list[str]]:
    """For each field, its comment and its value."""
    docstrings = _docstrings(type(section))
    for name, value in values.items():
        if isinstance(section, Senses) and hasattr(HeadSettings, name):
            continue
        lines = [f"# {line}" for line in docstrings.get(name, "").splitlines()]
        inner = getattr(section, name)
        if isinstance(inner, Section) or is_dataclass(inner):
            lines += [f"{name}:", *(INDENT + line for field in _lines(inner, value) for line in field)]
        elif isinstance(value, dict) and any(isinstance(item, dict | list) for item in value.values()):
            lines += [f"{name}:", *(f"{INDENT}{key}: {_on_one_line(item)}" for key, item in value.items())]
        else:
            lines.append(f"{name}: {_on_one_line(value)}")
        yield lines


def config_template() -> list[str]:
    config = load_config({})
    values = config.model_dump(exclude={"datasets"})
    datasets = [entry.name for entry in config.datasets]
    return [HEADER, *(line for field in _lines(config, {"datasets": datasets, **values}) for line in ["", *field])]
