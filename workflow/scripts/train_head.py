from paraset.pipeline.job import logged
from paraset.settings import Senses
from paraset.training.same_sense import train_head
from paraset.training.sense_tuning import Development

with logged(snakemake.log[0]):
    parts = Development(**snakemake.input).parts(snakemake.params.model)
    train_head(parts, Senses(**snakemake.params.settings)).save(snakemake.output[0])
