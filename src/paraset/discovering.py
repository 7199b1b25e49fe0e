"""`paraset.discover`: every frequent word of a corpus, ranked by ambiguity and by change."""

import tempfile
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any, Unpack

from tqdm import tqdm

from paraset.core import Paraset
from paraset.corpus.grouping import Grouping
from paraset.corpus.options import InputKeywords, InputOptions, shows_input_options
from paraset.corpus.passages import input_files, stream_passages
from paraset.corpus.uses import Texts
from paraset.discovery.census import check_grouping, take_census
from paraset.discovery.conclusion import rank_with_uses, ranking_notes
from paraset.discovery.content_words import analyse
from paraset.discovery.corpus_sentences import read_sentences, write_sentences
from paraset.discovery.discovery_settings import DiscoverySettings
from paraset.discovery.ranking import RankedWord, Ranker
from paraset.discovery.sampled_uses import draw_sample
from paraset.discovery.use_vectors import read_sample
from paraset.encoding.encoder_files import encoder_for
from paraset.encoding.loaded import Models
from paraset.encoding.vector_reader import VectorReader
from paraset.errors import ParasetError
from paraset.formats.files import PathLike
from paraset.formats.scratch import scratch_folder
from paraset.language.base import language_notes
from paraset.outputs.discovery import Discovery
from paraset.retrieval.cache import retrieve_checked
from paraset.settings import DEFAULT_PRESET, Precision


def conclude(
    core: Paraset,
    ranker: Ranker,
    words: Sequence[RankedWord],
    sentence_files: Sequence[PathLike],
    settings: DiscoverySettings,
) -> Discovery:
    """The last stage, here and in the workflow: rank the scored words, and induce the senses of those at the top."""
    ranking, top = rank_with_uses(ranker, words, sentence_files, settings)
    senses = core.induce_uses(top) if top.uses else None
    return Discovery(**vars(ranking), senses=senses, notes=ranking_notes(ranker, ranking.ranked))


@shows_input_options
def discover(
    texts: Texts,
    *,
    by: str | Grouping | None = None,
    min_uses: int = DiscoverySettings.min_uses,
    sample: int = DiscoverySettings.sample,
    top: int = DiscoverySettings.top,
    sense_uses: int = DiscoverySettings.sense_uses,
    model: Models = None,
    preset: str = DEFAULT_PRESET,
    language: Any = None,
    settings: Mapping[str, Any] | None = None,
    generator: Any = None,
    clusterer: Any = None,
    glosses: bool | None = None,
    define: bool = False,
    definer: PathLike | None = None,
    device: str = "cpu",
    precision: Precision = "auto",
    cache: PathLike | None = None,
    progress: bool = False,
    **input_options: Unpack[InputKeywords],
) -> Discovery:
    """Rank every frequent content word of a corpus by ambiguity and by change, and find the top words' senses.

    Args:
        texts: Paths of files or folders, a list of strings, or a DataFrame.
        by: A column of groups, such as `year`, or a `Grouping`. Without it, words are ranked by ambiguity alone.
        min_uses: A word with fewer uses is not ranked.
        sample: The most uses of a word that are read in each group.
        top: Senses are induced for this many words at the top of the list.
        sense_uses: The most uses of such a word from which its senses are induced.
        model, preset, language, settings, generator, clusterer, glosses, device, precision, cache, progress:
            As for `Paraset`.
        define, definer: Have a model write the definitions, as for `Paraset`.
        input_options: As for `find`, such as `encoding` and `exclude`.

    Example:
        >>> found = paraset.discover("speeches/", by="decade")
        >>> found.words.head()
        >>> found.save("speeches-words/")
    """
    limits = DiscoverySettings(min_uses=min_uses, sample=sample, top=top, sense_uses=sense_uses)
    options = InputOptions.of(None, input_options)
    grouping = Grouping.of(by) if by else None
    if options.words or options.pos or options.forms:
        raise ParasetError("discover ranks every frequent word; to study chosen words, use induce")
    core = Paraset(
        model,
        preset=preset,
        language=language,
        settings=settings,
        generator=generator,
        clusterer=clusterer,
        glosses=glosses,
        define=define,
        definer=definer,
        device=device,
        precision=precision,
        cache=cache,
        progress=progress,
    ).for_texts(texts, options)
    if grouping:
        check_grouping(stream_passages(texts, options), grouping)
    notes: list[str] = []
    tagger = partial(retrieve_checked, "spacy_model", core.cache)
    core.store.try_again()
    reader = VectorReader(core.handles[0], encoder_for(core.models[0], core.senses_settings.head), core.store)
    hidden = None if core.progress else True
    # The sentences wait in a temporary file, and never in memory.
    with scratch_folder(Path(tempfile.gettempdir())) as folder:
        file = Path(folder, "sentences.jsonl.gz")
        sentences = analyse(stream_passages(texts, options, notes), core.language, tagger)
        write_sentences(file, tqdm(sentences, "finding words", unit=" sentences", disable=hidden))
        census = take_census(read_sentences(file), grouping)
        words = census.frequent(min_uses)
        ranker = Ranker(census)
        sampled = draw_sample(read_sentences(file), grouping, sample, set(words))
        vectors = read_sample(file, sampled, reader, progress=core.progress)
        faults = core.store.notes()
        scored = list(tqdm(ranker.measure(words, sampled, vectors), "scoring", len(words), unit="word", disable=hidden))
        ranker.shuffle_on(scored, lambda _: (sampled, vectors))
        discovery = conclude(core, ranker, scored, [file], limits)
    faults += [note for note in core.store.notes() if note not in faults]
    discovery.notes = [*notes, *language_notes(core.language), *core.choice_notes(), *discovery.notes, *faults]
    discovery.inputs = [Path(file).resolve() for file in input_files(texts, options)]
    return discovery
