"""Checking the settings that a user gives in Python or with `--set`."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict, fields
from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationError

from paraset.errors import ParasetError
from paraset.settings import HeadSettings, Reading, Senses

SECTIONS = {"reading": Reading, "senses": Senses}


class _Settings(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)
    reading: Reading
    senses: Senses


def _dotted(settings: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    for key, value in settings.items():
        section = asdict(value) if isinstance(value, Reading | Senses) else value
        if isinstance(section, Mapping):
            yield from ((f"{key}.{name}", inner) for name, inner in section.items())
        else:
            yield str(key), value


def _keys(section: str) -> list[str]:
    return [f"{section}.{field.name}" for field in fields(SECTIONS[section])]


def with_sense_settings(settings: Mapping[str, Any] | None, **shortcuts: Any) -> dict[str, Any]:
    """Add the settings that have an argument of their own, where it was given."""
    if not isinstance(settings, Mapping | None):
        raise ParasetError('settings must be a mapping, such as {"senses.seed": 1}')
    given = {f"senses.{name}": value for name, value in shortcuts.items() if value is not None}
    return {**(settings or {}), **given}


def checked_settings(settings: Mapping[str, Any] | None) -> tuple[Reading, Senses]:
    """Fill in the defaults around `{"senses": {"seed": 1}}` or `{"senses.seed": 1}`."""
    known = [key for section in SECTIONS for key in _keys(section)]
    sections: dict[str, dict[str, Any]] = {section: {} for section in SECTIONS}
    for key, value in _dotted(with_sense_settings(settings)):
        if key not in known:
            raise ParasetError(f"unknown setting {key!r}; there are: {', '.join(known)}")
        section, _, name = key.partition(".")
        # pydantic would take True for 1.
        if isinstance(value, bool) and not isinstance(getattr(SECTIONS[section], name), bool):
            raise ParasetError(f"the setting {key} can't be {value}")
        sections[section][name] = value
    try:
        checked = _Settings.model_validate(sections)
    except ValidationError as error:
        fault = error.errors()[0]
        key = ".".join(map(str, fault["loc"][:2]))
        raise ParasetError(f"the setting {key} can't be {fault['input']!r}: {fault['msg'].lower()}") from None
    return checked.reading, checked.senses


def idle_settings_notes(settings: Senses) -> list[str]:
    """Say which of the settings that only a `paraset-head` reads were changed."""
    changed = [f"senses.{one.name}" for one in fields(HeadSettings) if getattr(settings, one.name) != one.default]
    remedy = "`granularity` makes senses coarser or finer"
    return [f"without a `paraset-head` 1 file, {', '.join(changed)} can have no effect; {remedy}"] if changed else []
