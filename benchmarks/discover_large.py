"""`discover` through the workflow on one large file and on a tenth of it: time, memory and disk, on one core."""

import argparse
import json
import os
import subprocess
import sys
from collections import defaultdict
from contextlib import suppress
from pathlib import Path

import yaml

from paraset.locations import cache_folder

# Every Python process of the run reports as it ends. Snakemake's own benchmarks sample too seldom for short jobs.
REPORTER = """import atexit, json, os, re, sys, time
def report():
    peak = int(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]) / 1024
    with open(os.environ["COSTS"], "a") as file:
        print(json.dumps([sys.argv[0], time.process_time(), peak]), file=file)
atexit.register(report)
"""
POLL_SECONDS = 5


def write_project(folder: Path, arguments: argparse.Namespace, every: int) -> None:
    """With every `every`th paragraph, the downloads that the user's cache has, and no stored reading."""
    (folder / "cache").mkdir(parents=True)
    for manifest in cache_folder().glob("*/manifest.json"):
        (folder / "cache" / manifest.parent.name).symlink_to(manifest.parent)
    paragraph = 0
    with open(arguments.corpus, "rb") as source, open(folder / "corpus.txt", "wb") as copy:
        for line in source:
            if paragraph % every == 0:
                copy.write(line)
            paragraph += not line.strip()
    settings = {name: getattr(arguments, name) for name in ("sample", "top", "sense_uses")}
    dataset = {
        "name": "large",
        "paths": ["corpus.txt"],
        "discover": settings | {"min_uses": arguments.min_uses // every},
    }
    (folder / "config.yaml").write_text(yaml.safe_dump({"datasets": [dataset], "cache_dir": str(folder / "cache")}))
    (folder / "reporter").mkdir()
    (folder / "reporter/sitecustomize.py").write_text(REPORTER)


def megabytes(folder: Path) -> float:
    """Links are not followed."""
    total = 0
    for parent, _, names in os.walk(folder):
        for name in names:
            with suppress(FileNotFoundError):
                total += os.lstat(Path(parent, name)).st_size
    return total / 2**20


def run_workflow(folder: Path) -> float:
    """Gives the most megabytes that its results took."""
    paths = os.pathsep.join(filter(None, [str(folder / "reporter"), os.environ.get("PYTHONPATH")]))
    environment = os.environ | {"PYTHONPATH": paths, "COSTS": str(folder / "costs.jsonl")}
    command = [sys.executable, "-m", "paraset", "run", "--cores", "1"]
    peak = 0.0
    with open(folder / "run.log", "w") as log:
        process = subprocess.Popen(command, cwd=folder, env=environment, stdout=log, stderr=log)
        while process.returncode is None:
            with suppress(subprocess.TimeoutExpired):
                process.wait(POLL_SECONDS)
            peak = max(peak, megabytes(folder / "results"))
    if process.returncode:
        sys.exit(f"the run failed; see {folder / 'run.log'}")
    return peak


def print_costs(folder: Path) -> None:
    by_rule = defaultdict(list)
    for program, seconds, peak in map(json.loads, (folder / "costs.jsonl").read_text().splitlines()):
        is_job = ".snakemake" in program
        by_rule[Path(program).suffixes[-2][1:] if is_job else "Snakemake"].append((seconds, peak))
    by_rule["all"] = [job for jobs in by_rule.values() for job in jobs]
    for rule, jobs in by_rule.items():
        seconds, peaks = zip(*jobs, strict=True)
        print(f"{rule:16} {len(jobs):3} processes {sum(seconds):7.1f} s {max(peaks):6.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="English text in UTF-8, with empty lines between its paragraphs")
    parser.add_argument("folder", type=Path, help="a new folder for the two runs")
    parser.add_argument("--min-uses", type=int, default=1000, help="the tenth gets a tenth of it")
    parser.add_argument("--sample", type=int, default=5)
    parser.add_argument("--top", type=int, default=2)
    parser.add_argument("--sense-uses", type=int, default=50)
    arguments = parser.parse_args()
    for name, every in (("tenth", 10), ("whole", 1)):
        folder = arguments.folder.resolve() / name
        write_project(folder, arguments, every)
        peak = run_workflow(folder)
        print(f"{name}: {(folder / 'results/logs/rank_words/large.log').read_text().splitlines()[0]}")
        print_costs(folder)
        text = (folder / "corpus.txt").stat().st_size / 2**20
        results = f"results {megabytes(folder / 'results'):.1f} (at most {peak:.1f})"
        print(f"MB on disk: text {text:.1f}, {results}, store {megabytes(folder / 'cache'):.1f}", flush=True)


if __name__ == "__main__":
    main()
