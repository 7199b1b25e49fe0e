from paraset.formats.arrays import read_arrays, write_arrays
from paraset.papers.alagic.similarity import fuse
from paraset.pipeline.job import logged

with logged(snakemake.log[0]):
    write_arrays(snakemake.output[0], fuse(*map(read_arrays, snakemake.input)))
