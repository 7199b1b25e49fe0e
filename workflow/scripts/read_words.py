from pathlib import Path

from paraset.discovery.shard_files import write_vectors
from paraset.discovery.use_vectors import read_sample
from paraset.encoding.encoder_files import encoder_for
from paraset.encoding.handle import ModelHandle
from paraset.encoding.store import ReadingStore
from paraset.encoding.vector_reader import VectorReader
from paraset.formats.arrays import read_arrays
from paraset.pipeline.job import logged

with logged(snakemake.log[0]):
    sample = read_arrays(snakemake.input.sample)[snakemake.wildcards.text_shard]
    options = snakemake.params.reader
    model = ModelHandle(options["model"], device=options["device"], precision=options["precision"])
    reader = VectorReader(model, encoder_for(model.name, options["head"]), ReadingStore(Path(options["cache"])))
    vectors = read_sample(snakemake.input.sentences, sample, reader)
    write_vectors(snakemake.output[0], sample, vectors)
