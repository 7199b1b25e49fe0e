import yaml

from paraset.formats.files import write_lines
from paraset.formats.tsv import write_tsv
from paraset.pipeline.job import logged
from paraset.senses.head import head_for
from paraset.settings import Senses
from paraset.training.sense_tuning import Development, tune_senses

with logged(snakemake.log[0]):
    files = snakemake.input
    settings = Senses(**snakemake.params.settings)
    head = head_for(snakemake.params.first_model, settings)
    data = Development(files.instances, files.truths, files.readings)
    chosen, trials = tune_senses(data, snakemake.params.models, settings, head)
    write_tsv(snakemake.output.trials, trials)
    write_lines(snakemake.output.chosen, yaml.safe_dump({"senses": vars(chosen)}, sort_keys=False).splitlines())
