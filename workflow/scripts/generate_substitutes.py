from paraset.formats.json_lines import read_instances
from paraset.pipeline.job import logged
from paraset.retrieval.hub import locate_model
from paraset.substitutes.generator import Resources, load_generator, write_substitutes

with logged(snakemake.log[0]):
    params, receipt = snakemake.params, snakemake.input.get("receipt")
    model = locate_model(receipt) if receipt else snakemake.input.model or ""
    generator = load_generator(Resources(model, language=params.language, **params.runtime), **params.generator)
    write_substitutes(snakemake.output[0], generator.generate(read_instances(snakemake.input.instances), params.top))
