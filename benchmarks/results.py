"""Writes the figures and pictures of a finished `make paper` and `make tune` into docs/results.md and the README."""

import argparse
from pathlib import Path

from paraset.pipeline.results_page import write_results


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("results", type=Path, help="the run's results folder")
    for note in write_results(parser.parse_args().results, Path(__file__).parents[1]):
        print(f"Note: {note}")


if __name__ == "__main__":
    main()
