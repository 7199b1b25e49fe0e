from paraset.formats.files import write_lines
from paraset.pipeline.job import logged
from paraset.settings import Senses
from paraset.training.sense_tuning import Development, sense_ablation

with logged(snakemake.log[0]):
    files = snakemake.input
    settings = Senses(**snakemake.params.settings)
    data = Development(files.instances, files.truths, files.readings, snakemake.params.first_model)
    write_lines(snakemake.output[0], sense_ablation(data, settings))
