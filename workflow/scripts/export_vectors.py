from paraset.formats.vectors import load_vectors, write_word2vec
from paraset.pipeline.job import logged

with logged(snakemake.log[0]):
    write_word2vec(snakemake.output[0], load_vectors(snakemake.input[0], snakemake.wildcards.table))
