"""A finished run's time and memory by rule. Run it on the machine that made the run."""

import argparse
import re
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from itertools import groupby
from pathlib import Path

from paraset.evaluation.report.markdown import table
from paraset.pipeline.costs import PAPER_COSTS, Costs, JobCost, job_costs, job_name, probe_seconds, rule_of


def paper_jobs() -> set[str]:
    """With the default config. A results folder may also hold those of other targets."""
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "paraset", "run", "paper", "--dry-run"]
        plan = subprocess.check_output(command, cwd=folder, stderr=subprocess.STDOUT, text=True)
    return set(map(job_name, re.findall(r"^ +benchmark: (\S+)", plan, re.M)))


def totals(costs: list[JobCost]) -> list[int]:
    seconds, sampled, wall, megabytes = zip(*costs, strict=True)
    return [round(sum(seconds)), round(sum(wall)), round(max(megabytes)), len(costs), sum(sampled)]


def profile(jobs: Mapping[str, JobCost]) -> list[str]:
    by_rule = groupby(sorted(jobs, key=rule_of), rule_of)
    rules = {rule: totals([jobs[name] for name in names]) for rule, names in by_rule}
    rows = [[rule, *rules[rule]] for rule in sorted(rules, key=rules.get, reverse=True)]
    note = "A sampled job did not log its processor time, and Snakemake's figure for it may be too low."
    header = ["rule", "processor s", "wall s", "peak MB", "jobs", "sampled"]
    return table(header, [*rows, ["all", *totals(list(jobs.values()))]], note)


def processor_name() -> str:
    info = Path("/proc/cpuinfo")
    names = re.findall(r"model name\s*: (.*)", info.read_text()) if info.exists() else []
    return names[0] if names else "an unnamed processor"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("results", type=Path, help="the run's results folder")
    parser.add_argument("--paper", action="store_true", help=f"take the jobs of `paper`, and write {PAPER_COSTS.name}")
    parser.add_argument("--processor", default=processor_name(), help="its name in the docs")
    options = parser.parse_args()
    jobs = job_costs(options.results)
    wanted = paper_jobs() if options.paper else set(jobs)
    jobs = {name: cost for name, cost in jobs.items() if name in wanted}
    if not jobs:
        sys.exit(f"Error: {options.results} holds no finished job")
    print(*profile(jobs), sep="\n")
    if options.paper:
        if missing := wanted - set(jobs):
            sys.exit(f"Error: {len(missing)} jobs of `paper` have not run, such as {min(missing)}")
        Costs.of_jobs(jobs, options.processor, probe_seconds()).write()


if __name__ == "__main__":
    main()
