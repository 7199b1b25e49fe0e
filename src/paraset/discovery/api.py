"""`paraset.discover`: every frequent word of a corpus, ranked by ambiguity and by change."""

import tempfile
from dataclasses import fields
from pathlib import Path
from typing import Any

from tqdm import tqdm

from paraset.core import Paraset
from paraset.corpus.grouping import Grouping
from paraset.corpus.options import InputOptions
from paraset.corpus.passages import input_files, stream_passages
from paraset.corpus.uses import Texts
from paraset.discovery.census import check_grouping, take_census
from paraset.discovery.conclusion import conclude
from paraset.discovery.content_words import analyse
from paraset.discovery.ranking import Ranker
from paraset.discovery.result import Discovery
from paraset.discovery.sample import draw_sample
from paraset.discovery.sentences import read_sentences, write_sentences
from paraset.discovery.settings import DiscoverySettings
from paraset.discovery.vectors import SentenceReader, read_sample
from paraset.errors import ParasetError
from paraset.formats.scratch import scratch_folder


def discover_in(
    core: Paraset, texts: Texts, options: InputOptions, grouping: Grouping | None, settings: DiscoverySettings
) -> Discovery:
    """Runs every stage in this process. The sentences wait in a temporary file, and never in memory."""
    if options.words or options.pos or options.forms:
        raise ParasetError("discover ranks every frequent word; to study chosen words, use induce")
    core = core.for_texts(texts, options)
    if grouping:
        check_grouping(stream_passages(texts, options), grouping)
    notes: list[str] = []
    hidden = None if core.progress else True
    with scratch_folder(Path(tempfile.gettempdir())) as folder:
        file = Path(folder, "sentences.jsonl.gz")
        sentences = analyse(stream_passages(texts, options, notes), core.language, core.tagger)
        write_sentences(file, tqdm(sentences, "finding words", unit=" sentences", disable=hidden))
        census = take_census(read_sentences(file), grouping)
        words = census.frequent(settings.min_uses)
        ranker = Ranker(census)
        sample = draw_sample(read_sentences(file), grouping, settings.sample, set(words))
        vectors = read_sample(read_sentences(file), sample, SentenceReader.of(core), progress=core.progress)
        faults = [core.store.fault] if core.store.fault else []
        scored = tqdm(ranker.measure(words, sample, vectors), "scoring", len(words), unit="word", disable=hidden)
        discovery = conclude(core, ranker, list(scored), [file], settings)
    discovery.notes = [*notes, *core.language_notes(), *discovery.notes, *faults]
    discovery.inputs = [Path(file).resolve() for file in input_files(texts, options)]
    return discovery


def discover(
    texts: Texts,
    *,
    by: str | Grouping | None = None,
    min_uses: int = DiscoverySettings.min_uses,
    sample: int = DiscoverySettings.sample,
    top: int = DiscoverySettings.top,
    sense_uses: int = DiscoverySettings.sense_uses,
    **options: Any,
) -> Discovery:
    """Rank every frequent content word of a corpus by ambiguity and by change, and find the top words' senses.

    Args:
        texts: Paths of files or folders, a list of strings, or a DataFrame.
        by: A column of groups, such as `year`, or a `Grouping`. Without it, words are ranked by ambiguity alone.
        min_uses: A word with fewer uses is not ranked.
        sample: The most uses of a word that are read in each group.
        top: Senses are induced for this many words at the top of the list.
        sense_uses: The most uses of such a word from which its senses are induced.
        **options: The arguments of `Paraset`, such as `model` and `language`, and the reading options of `induce`,
            such as `encoding` and `exclude`.

    Example:
        >>> found = paraset.discover("speeches/", by="decade")
        >>> found.words.head()
        >>> found.save("speeches-words/")
    """
    settings = DiscoverySettings(min_uses=min_uses, sample=sample, top=top, sense_uses=sense_uses)
    reading = {field.name: options.pop(field.name) for field in fields(InputOptions) if field.name in options}
    return discover_in(Paraset(**options), texts, InputOptions(**reading), Grouping.of(by) if by else None, settings)
