"""The frame around every workflow script."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from paraset.encoding.store_faults import showing_store_faults
from paraset.errors import ParasetError, describe


@contextmanager
def logged(path: str) -> Iterator[Callable[[str], None]]:
    """Send the job's output to its log, and show a fault that the user can mend as one line, there and on screen.

    It yields a function that shows a note in both places too. A fault of the store of readings is such a note.
    """
    terminal = os.dup(2)
    with open(path, "w", encoding="utf-8") as log:
        os.dup2(log.fileno(), 1)
        os.dup2(log.fileno(), 2)

    def show(line: str) -> None:
        for descriptor in (terminal, 2):
            # The disk may be full.
            with suppress(OSError):
                os.write(descriptor, f"{line}\n".encode(errors="replace"))

    def show_note(note: str) -> None:
        show(f"Note: {note}")

    try:
        with showing_store_faults(show_note):
            yield show_note
    except (ParasetError, OSError) as error:
        show(f"Error: {describe(error)}")
        sys.exit(1)
    finally:
        # Snakemake's benchmarks sample a job's processor time, and so miss much of a short job's.
        with suppress(OSError):
            os.write(2, f"\nProcessor seconds: {sum(os.times()[:4]):.2f}\n".encode())
