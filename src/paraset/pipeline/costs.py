"""What the jobs of a finished run took, and from that an estimate of how long `paper` will take."""

import math
import re
import time
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import yaml

from paraset.formats.files import PathLike, write_lines
from paraset.formats.tsv import read_tsv
from paraset.locations import WORKFLOW
from paraset.machine import usable_cpus

PAPER_COSTS = WORKFLOW / "resources/paper_costs.yaml"
LOGGED_SECONDS = re.compile(r"^Processor seconds: ([\d.]+)$", re.M)


class JobCost(NamedTuple):
    seconds: float
    """Of processor time."""
    is_sampled: bool
    """Whether it is Snakemake's figure, which misses the time after its last look at the job."""
    wall_seconds: float
    megabytes: float


def job_name(benchmark: PathLike) -> str:
    """Such as `parse_instances/ls-se/0`, from the path of the job's benchmark file."""
    return Path(benchmark).as_posix().rpartition("benchmarks/")[2].removesuffix(".tsv")


def rule_of(job: str) -> str:
    return job.partition("/")[0]


def is_download(job: str) -> bool:
    return job.startswith("retrieve_")


def _step_of(job: str) -> str:
    """The name without the shard."""
    return re.sub(r"/\d+$", "", job)


def _sampled(row: Mapping[str, str], column: str) -> float:
    """Snakemake writes a dash or NA for a job that ended before its first look."""
    return float(row[column]) if row[column][:1].isdigit() else 0.0


def job_costs(results: Path) -> dict[str, JobCost]:
    """Of each finished job in a results folder."""
    costs = {}
    for path in sorted((results / "benchmarks").rglob("*.tsv")):
        job = job_name(path)
        log = results / f"logs/{job}.log"
        logged = LOGGED_SECONDS.findall(log.read_text(encoding="utf-8", errors="replace")) if log.is_file() else []
        for row in read_tsv(path):
            seconds = float(logged[-1]) if logged else _sampled(row, "cpu_time")
            costs[job] = JobCost(seconds, not logged, _sampled(row, "s"), _sampled(row, "max_rss"))
    return costs


def _least_seconds(work: Callable[[], object]) -> float:
    seconds = []
    for _ in range(5):
        began = time.thread_time()
        work()
        seconds.append(time.thread_time() - began)
    return min(seconds)


def probe_seconds() -> float:
    """How slow one core is: the geometric mean of the times of matrix products and of a loop in Python."""
    # These are too small for BLAS to start threads.
    matrices = np.ones((16, 64, 64), np.float32)
    product = _least_seconds(lambda: [(matrices @ matrices).shape for _ in range(100)])
    return math.sqrt(product * _least_seconds(lambda: Counter(str(number % 1000) for number in range(100_000))))


def _duration(seconds: float) -> str:
    minutes = max(1, round(seconds / 60))
    return f"{minutes / 60:.1f} hours" if minutes >= 90 else f"{minutes} minute{'s' if minutes > 1 else ''}"


@dataclass(frozen=True)
class Costs:
    processor: str
    probe_seconds: float
    steps: dict[str, float]
    """The processor seconds of each step, with all its shards."""

    @classmethod
    def of_jobs(cls, jobs: Mapping[str, JobCost], processor: str, probe: float) -> "Costs":
        steps: dict[str, float] = {}
        for job, cost in jobs.items():
            if not is_download(job):
                steps[_step_of(job)] = steps.get(_step_of(job), 0) + cost.seconds
        return cls(processor, round(probe, 5), {step: round(seconds, 1) for step, seconds in steps.items()})

    @classmethod
    def read(cls, path: PathLike = PAPER_COSTS) -> "Costs":
        return cls(**yaml.safe_load(Path(path).read_text(encoding="utf-8")))

    def write(self, path: PathLike = PAPER_COSTS) -> None:
        header = "# Processor seconds of the steps of `make paper`. `make costs` writes this file from a finished run."
        write_lines(path, [header, *yaml.safe_dump(asdict(self)).splitlines()])

    def estimate(self, jobs: Iterable[str], waiting: Sequence[str], cores: int, probe: float) -> str:
        """A sentence on how long the `waiting` ones among all `jobs` will take, on a machine with this probe."""
        shards = Counter(map(_step_of, jobs))
        steps = [_step_of(job) for job in waiting if not is_download(job)]
        slowness = probe / self.probe_seconds
        seconds = [self.steps[step] / shards[step] * slowness for step in steps if step in self.steps]
        # Most jobs use one core, so many cores still wait for the longest.
        wall = max([sum(seconds) / cores, *seconds])
        text = (
            f"Estimate: about {_duration(wall)} on {cores} core{'s' if cores > 1 else ''}, downloads aside. "
            "It scales a run with the default config by a short probe of this machine, and may be off by half or more."
        )
        if unknown := len(steps) - len(seconds):
            text += f" It leaves out {unknown} of the {len(steps)} jobs, which that run did not have."
        return text


def paper_estimate(jobs: Iterable[Any], waiting: Iterable[Any], cores: int) -> str:
    """From Snakemake's jobs: all of the run, and those that are still to do."""
    names, waiting_names = ([job_name(job.benchmark) for job in some if job.benchmark] for some in (jobs, waiting))
    return Costs.read().estimate(names, waiting_names, min(cores, usable_cpus()), probe_seconds())
