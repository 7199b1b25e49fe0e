from paraset.corpus.grouping import Grouping
from paraset.discovery.census import read_census
from paraset.discovery.ranking import Ranker
from paraset.discovery.shard_files import merge_samples, write_scores
from paraset.instances import stable_hash
from paraset.pipeline.job import logged

with logged(snakemake.log[0]):
    params = snakemake.params
    census = read_census(snakemake.input.census, params.grouping and Grouping(**params.grouping))
    shard = int(snakemake.wildcards.shard)
    words = [word for word in census.frequent(params.min_uses) if stable_hash(word) % params.shards == shard]
    sample, vectors = merge_samples(snakemake.input.samples, words, params.sample)
    write_scores(snakemake.output[0], Ranker(census).measure(words, sample, vectors))
