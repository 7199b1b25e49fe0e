"""Timing whole processes."""

import os
import subprocess
import sys
from typing import NamedTuple

# A child's peak memory starts from its parent's, so the command gets a small parent of its own.
LAUNCHER = """import resource, subprocess, sys, time
began = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
print(time.perf_counter() - began, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024)"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def run(*command: object, threads: int | None = None, cwd: str | None = None) -> Cost:
    """Wall time and peak resident memory."""
    limits = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"), str(threads)) if threads else {}
    launch = [sys.executable, "-c", LAUNCHER, *map(str, command)]
    return Cost(*map(float, subprocess.check_output(launch, env=os.environ | limits, cwd=cwd).split()))
