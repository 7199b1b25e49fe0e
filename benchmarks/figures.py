"""How often the intervals and the tests err, in simulations whose truth is known."""

import argparse
import sys
from pathlib import Path

import numpy as np

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from simulations import flagged_words, score_rates


def scores(trials: int) -> None:
    print("| words | false alarms | intervals that hold the score |\n| --- | --- | --- |")
    for words in (7, 10, 30, 100):
        alarms, held = score_rates(words, trials)
        print(f"| {words} | {alarms:.1%} | {held:.1%} |", flush=True)


def discover(words: int, changed: int, corpora: int) -> None:
    trials = [flagged_words(words, changed, seed) for seed in range(corpora)]
    for name, flagged in zip(["first round", "shuffling on"], zip(*trials, strict=True), strict=True):
        found = sum(np.count_nonzero(some < changed) for some in flagged)
        false = [np.count_nonzero(some >= changed) for some in flagged]
        rate = np.mean([count / max(1, len(some)) for count, some in zip(false, flagged, strict=True)])
        print(f"{name}: {found} of {changed * corpora} found, {sum(false)} false, false discovery rate {rate:.1%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["scores", "discover"])
    parser.add_argument("--trials", type=int, default=1000, help="Pairs of equal systems, for `scores`.")
    parser.add_argument("--words", type=int, default=20_000)
    parser.add_argument("--changed", type=int, default=3)
    parser.add_argument("--corpora", type=int, default=1)
    arguments = parser.parse_args()
    if arguments.what == "scores":
        scores(arguments.trials)
    else:
        discover(arguments.words, arguments.changed, arguments.corpora)


if __name__ == "__main__":
    main()
