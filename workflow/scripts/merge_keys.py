from paraset.formats.keys import read_key, write_key
from paraset.pipeline.job import logged

with logged(snakemake.log[0]):
    words = {word: labels for shard in snakemake.input for word, labels in read_key(shard, may_be_empty=True).items()}
    write_key(snakemake.output[0], dict(sorted(words.items())))
