from paraset.pipeline.job import logged
from paraset.retrieval.hub import obtain_model

with logged(snakemake.log[0]):
    obtain_model(snakemake.params.name, snakemake.output[0])
