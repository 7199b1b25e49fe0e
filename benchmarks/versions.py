"""`induce` and `tag` beside another checkout's, in processor time on one thread, with the model loaded already."""

import argparse
import os
import re
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

import paraset
from paraset.locations import cache_folder

ADDRESSES = "nltk_data-*/corpora/state_union/*.txt"
WARM_UP = ["She sat on the bank of the river.", "The bank raised its rates.", "Two banks refused her a loan."]


def with_empty_store(folder: Path) -> "paraset.Paraset":
    """Beside the downloads that are there already."""
    folder.mkdir()
    for download in cache_folder().glob("*/"):
        if not download.name.startswith("readings"):
            (folder / download.name).symlink_to(download)
    core = paraset.Paraset(cache=folder)
    core.induce(WARM_UP, "bank")
    return core


def timed(name: str, work) -> None:
    began = time.process_time()
    result = work()
    print(name, len(result.uses), time.process_time() - began, flush=True)


def measure(options: argparse.Namespace) -> None:
    """Uses only what every release has."""
    addresses = [file.read_text("latin-1") for file in sorted(cache_folder().glob(ADDRESSES))]
    text = [" ".join(addresses[-1].split()[: options.tagged])]
    with tempfile.TemporaryDirectory() as folder:
        core = with_empty_store(Path(folder, "induce"))
        if options.words:
            timed("induce", lambda: core.induce(addresses, options.words, sample=options.uses))
        found = {core.language.lemma(word, "") for word in re.findall(r"\b[a-z]{3,}\b", text[0])}
        # A word needs three uses to get an entry.
        copies = [f"{text[0]} {number}" for number in range(3)]
        ways = {"tag": {}}
        if hasattr(core.reading, "pattern_uses"):
            ways["tag-frequent"] = {"reading.pattern_uses": 0}
        for name, settings in ways.items():
            maker = paraset.Paraset(settings=settings, cache=core.cache)
            inventory = maker.induce(copies, sorted(found - core.language.stop_words)).inventory
            tagger = with_empty_store(Path(folder, name))
            tagger.tag([" ".join(addresses[0].split()[:50])], inventory)
            timed(name, partial(tagger.tag, text, inventory))


def seconds_by_task(source: Path) -> dict[str, tuple[int, float]]:
    environment = os.environ | {"PYTHONPATH": str(source), "OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
    printed = subprocess.check_output([sys.executable, *sys.argv, "--measure"], env=environment, text=True)
    return {task: (int(uses), float(seconds)) for task, uses, seconds in map(str.split, printed.splitlines())}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path, help="of the other version; `make` must have fetched NLTK's data")
    parser.add_argument("--words", nargs="*", default=["year", "work"], help="to induce")
    parser.add_argument("--uses", type=int, default=1000, help="of each")
    parser.add_argument("--tagged", type=int, default=1000, help="running words, whose content words are tagged")
    parser.add_argument("--measure", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.measure:
        measure(options)
        return
    ours = seconds_by_task(Path(__file__).parents[1] / "src")
    theirs = seconds_by_task(options.checkout / "src")
    for task, (uses, seconds) in ours.items():
        other_uses, other_seconds = theirs.get(task) or theirs["tag"]
        ratio = uses / seconds / (other_uses / other_seconds)
        print(f"{task}: {uses} uses, {uses / seconds:.0f} a second, {ratio:.1f} times the other's")


if __name__ == "__main__":
    main()
