"""`paraset discover`: its reading beside the pattern's, and the tokens that it sends through the model."""

import argparse
import random
import tempfile
import time
from pathlib import Path

from paraset.core import Paraset
from paraset.corpus.grouping import Grouping
from paraset.corpus.options import InputOptions
from paraset.corpus.passages import stream_passages
from paraset.corpus.uses import read_uses
from paraset.discovery.census import take_census
from paraset.discovery.content_words import analyse
from paraset.discovery.corpus_sentences import read_sentences, sentences_of_priorities, write_sentences
from paraset.discovery.discovery_settings import DiscoverySettings
from paraset.discovery.sampled_uses import draw_sample
from paraset.discovery.sentence_windows import sentence_windows
from paraset.discovery.use_vectors import sampled_sentences
from paraset.encoding.encoder_files import encoder_for
from paraset.encoding.vector_reader import VectorReader
from paraset.language.tagger import retrieve_tagger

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
            windows = [one for sentence, rows in timed for one in sentence_windows(sentence, sample["slot"][rows])]
            reader = VectorReader(core.handles[0], encoder_for(core.models[0], "auto"), core.store)
            seconds = processor_seconds(reader.read, windows)
        plain = sum(len(rows) for _, rows in timed) / seconds
        name = f"by {grouping.by}" if grouping else "without groups"
        share = len(needed) / len(corpus)
        print(f"plain, {name}: {plain:.0f} uses a second, {plain / pattern:.1f} times; {share:.0%} of the sentences")


def tokens(arguments: argparse.Namespace) -> None:
    """Counts what the ranking would send through the model with the default settings. Nothing goes through it."""
    core = Paraset(arguments.model, language="en", precision="fp32")
    grouping = Grouping(arguments.by) if arguments.by else None
    settings = DiscoverySettings()
    with tempfile.TemporaryDirectory() as folder:
        files = sorted(arguments.corpus.glob("corpus/sentences/*.jsonl.gz"))
        if not files:
            files = [Path(folder, "sentences.jsonl.gz")]
            passages = stream_passages(arguments.corpus, InputOptions(encoding=arguments.encoding, exclude=["README*"]))
            write_sentences(files[0], analyse(passages, core.language, retrieve_tagger))
        words = set(take_census(read_sentences(*files), grouping).frequent(settings.min_uses))
        sample = draw_sample(read_sentences(*files), grouping, settings.sample, words)
        priorities = set(sample["priority"].tolist())
        counted = {priority for priority in priorities if priority % arguments.every == 0}
        model = core.handles[0].load()
        texts = set()
        for sentence, rows in sampled_sentences(sentences_of_priorities(files, counted), sample):
            windows = sentence_windows(sentence, sample["slot"][rows].tolist())
            texts.update(tuple(row.ids) for row in model.rows(windows))
    scale = len(priorities) / len(counted)
    print(f"{len(words):,} words, {len(sample):,} uses, {len(priorities):,} sentences")
    print(f"{len(texts) * scale:,.0f} passes, {sum(map(len, texts)) * scale:,.0f} tokens")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["speed", "tokens"])
    parser.add_argument("corpus", type=Path, help="English text; for tokens also a discovered dataset's results")
    parser.add_argument("--encoding", default="utf-8")
    parser.add_argument("--by", default="decade", help="for tokens it may be empty")
    parser.add_argument("--model")
    parser.add_argument("--uses", type=int, default=200, help="for speed: uses read with the pattern")
    parser.add_argument("--sentences", type=int, default=512, help="for speed: sentences read plainly")
    parser.add_argument("--every", type=int, default=1, help="for tokens: estimate from one sentence in this many")
    arguments = parser.parse_args()
    (speed if arguments.what == "speed" else tokens)(arguments)


if __name__ == "__main__":
    main()
