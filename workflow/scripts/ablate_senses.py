from paraset.formats.files import write_lines
from paraset.pipeline.job import logged
from paraset.senses.head import head_for
from paraset.settings import Senses
from paraset.training.sense_tuning import Development, sense_ablation

with logged(snakemake.log[0]):
    files = snakemake.input
    settings = Senses(**snakemake.params.settings)
    head = head_for(snakemake.params.first_model, settings)
    data = Development(files.instances, files.truths, files.readings)
    write_lines(snakemake.output[0], sense_ablation(data, snakemake.params.models, settings, head))
