from paraset.formats.json_lines import read_instances
from paraset.language.base import load_language
from paraset.masked.model import MaskedModel
from paraset.masked.reader import read_instances_with
from paraset.pipeline.job import logged
from paraset.retrieval.hub import locate_model
from paraset.senses.readings import write_readings
from paraset.settings import Reading

with logged(snakemake.log[0]):
    params, instances = snakemake.params, read_instances(snakemake.input.instances)
    model = MaskedModel(locate_model(snakemake.input.receipt), **params.runtime)
    readings = read_instances_with(model, instances, load_language(params.language), Reading(**params.settings))
    write_readings(snakemake.output[0], readings)
