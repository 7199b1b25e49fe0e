from paraset.evaluation.baselines import baseline_key
from paraset.formats.json_lines import read_instances
from paraset.formats.keys import write_key
from paraset.pipeline.job import logged

with logged(snakemake.log[0]):
    key = baseline_key(snakemake.wildcards.system, read_instances(*snakemake.input), snakemake.params.seed)
    write_key(snakemake.output[0], dict(sorted(key.items())))
