from paraset.corpus.grouping import Grouping
from paraset.discovery.census import read_census
from paraset.discovery.ranking import Ranker
from paraset.discovery.shard_files import gather_vectors, write_scores
from paraset.instances import stable_hash
from paraset.pipeline.job import logged

with logged(snakemake.log[0]):
    params = snakemake.params
    census = read_census([snakemake.input.census], params.grouping and Grouping(**params.grouping))
    shard = int(snakemake.wildcards.shard)
    words = [word for word in census.uses if stable_hash(word) % params.shards == shard]
    sample, vectors = gather_vectors(snakemake.input.vectors, words)
    write_scores(snakemake.output[0], Ranker(census).measure(words, sample, vectors))
