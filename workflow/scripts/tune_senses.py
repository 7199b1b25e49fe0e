import yaml

from paraset.formats.files import write_lines
from paraset.formats.tsv import write_tsv
from paraset.pipeline.job import logged
from paraset.settings import Senses
from paraset.training.sense_tuning import Development, tune_senses

with logged(snakemake.log[0]):
    files = snakemake.input
    settings = Senses(**snakemake.params.settings)
    data = Development(files.instances, files.truths, files.readings, snakemake.params.first_model)
    chosen, trials = tune_senses(data, settings)
    write_tsv(snakemake.output.trials, trials)
    write_lines(snakemake.output.chosen, yaml.safe_dump({"senses": vars(chosen)}, sort_keys=False).splitlines())
