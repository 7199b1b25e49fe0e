"""The error that users see as a message and not as a traceback."""

from numbers import Integral
from os import PathLike


class ParasetError(ValueError):
    """A fault in the input, the settings or the machine that the user can mend."""


class DownloadError(ParasetError):
    """A server that could not be reached, or that refused."""


def error_at(path: str | PathLike[str], line: int | None, cause: str) -> ParasetError:
    place = f"{path}, line {line}" if line else f"{path}"
    return ParasetError(f"{place}: {cause}")


def describe(error: ParasetError | OSError) -> str:
    """One line for the terminal or a log."""
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    return str(error)


def check_count(name: str, count: object) -> None:
    """Refuse an argument that is neither None nor a whole number from 1 up."""
    if count is not None and (isinstance(count, bool) or not isinstance(count, Integral) or int(count) < 1):
        raise ParasetError(f"{name} must be 1 or more, and a whole number; it is {count!r}")
