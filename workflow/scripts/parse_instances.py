from paraset.formats.json_lines import read_instances, write_instances
from paraset.papers.melamud.annotation import annotate
from paraset.papers.melamud.parser import Parser
from paraset.pipeline.job import logged
from paraset.retrieval.receipts import locate

with logged(snakemake.log[0]):
    parser = Parser(locate(snakemake.input.model))
    instances = read_instances(snakemake.input.instances)
    write_instances(snakemake.output[0], annotate(instances, parser, **snakemake.params.contexts))
