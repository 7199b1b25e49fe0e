"""The workflow's own costs: cores, a run with nothing to do, and a dry run for 1,000 words."""

import argparse
import sys
import tempfile
from pathlib import Path

import yaml
from measure import run

RUN = sys.executable, "-m", "paraset", "run"


def compare_cores(cores: list[int], config: list[str]) -> None:
    seconds = {}
    for count in cores:
        with tempfile.TemporaryDirectory() as folder:
            seconds[count] = run(*RUN, "all", "--cores", count, *config, cwd=folder).seconds
            speed, idle = seconds[cores[0]] / seconds[count], run(*RUN, "all", *config, cwd=folder).seconds
            print(
                f"--cores {count}: {seconds[count]:.0f} s, {speed:.2f} times the speed of {cores[0]}; "
                f"nothing to do: {idle:.1f} s",
                flush=True,
            )


def dry_run() -> None:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "text.txt").write_text("A dry run reads no text.")
        dataset = {"name": "many", "paths": ["text.txt"], "words": [f"word{number}" for number in range(1000)]}
        Path(folder, "config.yaml").write_text(yaml.safe_dump({"datasets": ["starter", dataset], "shards": 50}))
        print(f"dry run for 1,000 words and starter, in 50 shards: {run(*RUN, 'all', '-n', cwd=folder).seconds:.1f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cores", type=int, nargs="*", default=[1, 2, 8])
    parser.add_argument("--configfile", type=Path)
    options = parser.parse_args()
    dry_run()
    compare_cores(options.cores, ["--configfile", options.configfile.resolve()] if options.configfile else [])


if __name__ == "__main__":
    main()
