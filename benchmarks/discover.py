"""`paraset discover`: its reading beside the pattern's, and its memory at ten times the text."""

import argparse
import os
import random
import sys
import tempfile
import time
from pathlib import Path

from measure import run

from paraset.core import Paraset
from paraset.corpus.grouping import Grouping
from paraset.corpus.options import InputOptions
from paraset.corpus.passages import stream_passages
from paraset.corpus.uses import read_uses
from paraset.discovery.census import take_census
from paraset.discovery.content_words import analyse
from paraset.discovery.discovery_settings import DiscoverySettings
from paraset.discovery.sampled_uses import draw_sample
from paraset.discovery.use_vectors import sampled_sentences
from paraset.formats.files import files_under
from paraset.language.tagger import retrieve_tagger

COPIES = 10
WORDS_OF_PATTERN = ["program", "state", "power", "year", "make", "great"]


def processor_seconds(work, *arguments) -> float:
    began = time.process_time()
    work(*arguments)
    return time.process_time() - began


def speed(arguments: argparse.Namespace) -> None:
    """Each way reads a random part of what it would read in a real run, into an empty store."""
    options = InputOptions(encoding=arguments.encoding)
    usual = Paraset(arguments.model, language="en")
    corpus = list(analyse(stream_passages(arguments.corpus, options), usual.language, retrieve_tagger))
    uses = read_uses(
        arguments.corpus, InputOptions(words=WORDS_OF_PATTERN, encoding=arguments.encoding), usual.language
    )
    timed_uses = random.Random(0).sample(uses.uses, arguments.uses + 4)
    settings = DiscoverySettings()
    for grouping in (Grouping(arguments.by), None):
        words = set(take_census(corpus, grouping).frequent(settings.min_uses))
        sample = draw_sample(corpus, grouping, settings.sample, words)
        needed = list(sampled_sentences(corpus, sample))
        timed = random.Random(0).sample(needed, arguments.sentences)
        with tempfile.TemporaryDirectory() as cache:
            core = Paraset(arguments.model, language="en", cache=cache)
            if grouping:
                # The first uses wait for the model to load.
                core.read(timed_uses[:4])
                pattern = arguments.uses / processor_seconds(core.read, timed_uses[4:])
                print(f"with the pattern: {pattern:.1f} uses a second", flush=True)
            sampled = [sentence.use(slot) for sentence, rows in timed for slot in sample["slot"][rows].tolist()]
            seconds = processor_seconds(core.word_reader().vectors, sampled)
        plain = sum(len(rows) for _, rows in timed) / seconds
        name = f"by {grouping.by}" if grouping else "without groups"
        share = len(needed) / len(corpus)
        print(f"plain, {name}: {plain:.0f} uses a second, {plain / pattern:.1f} times; {share:.0%} of the sentences")


def write_copies(arguments: argparse.Namespace, folder: Path, copies: int) -> None:
    """Each copy has every line's words in another order, so its sentences are new and its vocabulary is not."""
    generator = random.Random(0)
    folder.mkdir()
    for file in files_under([arguments.corpus]):
        lines = [line.split() for line in file.read_text(arguments.encoding).splitlines()]
        for copy in range(copies):
            text = "\n\n".join(" ".join(generator.sample(words, len(words))) for words in lines)
            (folder / f"{file.stem}-{copy}.txt").write_text(text, "utf-8")


def memory(arguments: argparse.Namespace) -> None:
    with tempfile.TemporaryDirectory() as folder:
        # The shuffled sentences stay out of the user's store.
        os.environ["PARASET_CACHE"] = str(Path(folder, "cache"))
        peaks = []
        for copies in (1, COPIES):
            text = Path(folder, f"text-{copies}")
            write_copies(arguments, text, copies)
            options = ["--by", arguments.by, "--top", 0, "--permutations", 99, "--language", arguments.language]
            options += ["--model", arguments.model] if arguments.model else []
            options += ["--min-uses", DiscoverySettings.min_uses * copies, "--out", Path(folder, "out")]
            peaks.append(run(sys.executable, "-m", "paraset", "discover", text, *options, threads=1).megabytes)
            print(f"{copies} times the text: {peaks[-1]:.0f} MB", flush=True)
        print(f"ratio: {peaks[1] / peaks[0]:.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["speed", "memory"])
    parser.add_argument("corpus", type=Path, help="a folder of English text files with a year in their names")
    parser.add_argument("--encoding", default="utf-8")
    parser.add_argument("--by", default="decade")
    parser.add_argument("--model")
    parser.add_argument("--language", default="en", help="for memory; `xx` runs no tagger")
    parser.add_argument("--uses", type=int, default=200, help="for speed: uses read with the pattern")
    parser.add_argument("--sentences", type=int, default=512, help="for speed: sentences read plainly")
    arguments = parser.parse_args()
    (speed if arguments.what == "speed" else memory)(arguments)


if __name__ == "__main__":
    main()
