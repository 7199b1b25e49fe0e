"""The frame around every workflow script."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from paraset.errors import ParasetError, describe


@contextmanager
def logged(path: str) -> Iterator[None]:
    """Send the job's output to its log, and show a fault that the user can mend as one line, there and on screen."""
    terminal = os.dup(2)
    with open(path, "w", encoding="utf-8") as log:
        os.dup2(log.fileno(), 1)
        os.dup2(log.fileno(), 2)
    try:
        yield
    except (ParasetError, OSError) as error:
        for descriptor in (terminal, 2):
            # The disk may be full.
            with suppress(OSError):
                os.write(descriptor, f"Error: {describe(error)}\n".encode(errors="replace"))
        sys.exit(1)
