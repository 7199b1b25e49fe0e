"""`induce`, `tag` and `discover` beside another checkout's, in processor time on one thread, with the model loaded."""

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


def sentences_of(text: str) -> list[str]:
    """In a long string, 5271a9e finds fewer uses, and the two versions would not do the same work."""
    return re.split(r"(?<=[.!?])\s+", text)


def timed(name: str, work, count=lambda result: len(result.uses)) -> None:
    began = time.process_time()
    result = work()
    print(name, count(result), time.process_time() - began, flush=True)


def measure_induce(options: argparse.Namespace, addresses: list[str], folder: Path) -> None:
    core = with_empty_store(folder / "induce")
    sentences = [sentence for address in addresses for sentence in sentences_of(address)]
    timed("induce", lambda: core.induce(sentences, options.words, sample=options.uses))


def measure_tag(options: argparse.Namespace, addresses: list[str], folder: Path) -> None:
    core = with_empty_store(folder / "entries")
    text = " ".join(addresses[-1].split()[: options.tagged])
    found = {core.language.lemma(word, "") for word in re.findall(r"\b[a-z]{3,}\b", text)}
    # A word needs three uses to get an entry.
    copies = [f"{text} {number}" for number in range(3)]
    ways = {"tag": {}}
    if hasattr(core.reading, "pattern_uses"):
        ways |= {"tag-frequent": {"reading.pattern_uses": 0}, "tag-encoder": {"senses.substitutes_weight": 0}}
    for name, settings in ways.items():
        maker = paraset.Paraset(settings=settings, cache=core.cache)
        inventory = maker.induce(copies, sorted(found - core.language.stop_words)).inventory
        tagger = with_empty_store(folder / name)
        tagger.tag([" ".join(addresses[0].split()[:50])], inventory)
        timed(name, partial(tagger.tag, sentences_of(text), inventory))


def measure_discover(_options: argparse.Namespace, _addresses: list[str], folder: Path) -> None:
    cache = with_empty_store(folder / "discover").cache
    files = sorted(cache_folder().glob(ADDRESSES))
    timed("discover", lambda: paraset.discover(files, by="decade", encoding="latin-1", cache=cache), lambda _: 1)


TASKS = {"induce": measure_induce, "tag": measure_tag, "discover": measure_discover}


def measure(options: argparse.Namespace) -> None:
    """Uses only what every release has."""
    addresses = [file.read_text("latin-1") for file in sorted(cache_folder().glob(ADDRESSES))]
    with tempfile.TemporaryDirectory() as folder:
        for task in options.tasks:
            TASKS[task](options, addresses, Path(folder))


def seconds_by_task(source: Path) -> dict[str, tuple[int, float]]:
    environment = os.environ | {"PYTHONPATH": str(source), "OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
    printed = subprocess.check_output([sys.executable, *sys.argv, "--measure"], env=environment, text=True)
    return {task: (int(uses), float(seconds)) for task, uses, seconds in map(str.split, printed.splitlines())}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path, help="of the other version; `make` must have fetched NLTK's data")
    parser.add_argument("--tasks", nargs="+", choices=TASKS, default=list(TASKS))
    parser.add_argument("--words", nargs="+", default=["year", "work"], help="to induce")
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
        ours_and_theirs = f"{uses} in {seconds:.1f} s, and the other {other_uses} in {other_seconds:.1f} s"
        print(f"{task}: {ours_and_theirs}; {ratio:.1f} times as fast")


if __name__ == "__main__":
    main()
