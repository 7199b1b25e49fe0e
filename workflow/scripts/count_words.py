from paraset.corpus.grouping import Grouping
from paraset.discovery.census import take_census, write_census
from paraset.discovery.corpus_sentences import read_sentences
from paraset.discovery.sampled_uses import draw_sample
from paraset.discovery.shard_files import write_candidates
from paraset.pipeline.job import logged

with logged(snakemake.log[0]):
    params = snakemake.params
    file = snakemake.input.sentences
    grouping = params.grouping and Grouping(**params.grouping)
    write_census(snakemake.output.census, take_census(read_sentences(file), grouping))
    write_candidates(snakemake.output.candidates, draw_sample(read_sentences(file), grouping, params.sample))
