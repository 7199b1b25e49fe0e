from pathlib import Path

from paraset.corpus.grouping import Grouping
from paraset.corpus.options import InputOptions
from paraset.corpus.passages import stream_passages
from paraset.discovery.census import check_grouping, read_census, write_census
from paraset.discovery.shard_files import choose_sample
from paraset.formats.arrays import write_arrays
from paraset.pipeline.job import logged

with logged(snakemake.log[0]):
    params = snakemake.params
    grouping = params.grouping and Grouping(**params.grouping)
    if grouping:
        paths = [*map(Path, params.texts["paths"])]
        check_grouping(stream_passages(paths, InputOptions(**params.texts["options"])), grouping)
    census = read_census(snakemake.input.census, grouping)
    words = census.frequent(params.min_uses)
    write_census(snakemake.output.census, census.of_words(words))
    candidates = {Path(file).stem: file for file in snakemake.input.candidates}
    write_arrays(snakemake.output.sample, choose_sample(candidates, words, params.sample))
