from paraset.pipeline.job import logged
from paraset.settings import Senses
from paraset.training.labelled_readings import LabelledReadings
from paraset.training.same_sense import train_head

with logged(snakemake.log[0]):
    parts = LabelledReadings(**snakemake.input).parts(snakemake.params.model)
    train_head(parts, Senses(**snakemake.params.settings)).save(snakemake.output[0])
