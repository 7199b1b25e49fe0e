from pathlib import Path

from paraset.corpus.grouping import Grouping
from paraset.corpus.options import InputOptions
from paraset.corpus.passages import stream_passages
from paraset.discovery.census import check_grouping, take_census, write_census
from paraset.discovery.corpus_sentences import read_sentences
from paraset.discovery.sampled_uses import draw_sample
from paraset.discovery.shard_files import write_sample
from paraset.discovery.use_vectors import read_sample
from paraset.encoding.encoder_files import encoder_for
from paraset.encoding.handle import ModelHandle
from paraset.encoding.store import ReadingStore
from paraset.encoding.vector_reader import VectorReader
from paraset.pipeline.job import logged

with logged(snakemake.log[0]):
    params = snakemake.params
    file = snakemake.input.sentences
    grouping = params.grouping and Grouping(**params.grouping)
    if grouping:
        paths = [*map(Path, params.texts["paths"])]
        check_grouping(stream_passages(paths, InputOptions(**params.texts["options"])), grouping)
    write_census(snakemake.output.census, take_census(read_sentences(file), grouping))
    # Every word is sampled, since one that is rare here may be frequent in the whole corpus.
    sample = draw_sample(read_sentences(file), grouping, params.sample)
    options = params.reader
    model = ModelHandle(options["model"], device=options["device"], precision=options["precision"])
    reader = VectorReader(model, encoder_for(model.name, options["head"]), ReadingStore(Path(options["cache"])))
    vectors = read_sample(read_sentences(file), sample, reader, options["window"])
    write_sample(snakemake.output.sample, sample, vectors)
