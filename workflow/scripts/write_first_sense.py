from paraset.evaluation.baselines import first_sense_key
from paraset.evaluation.datasets.prepared import read_checked_entries, write_checked_key
from paraset.formats.json_lines import read_instances
from paraset.pipeline.job import logged

with logged(snakemake.log[0]):
    entries, _ = read_checked_entries(snakemake.input.dictionary)
    key = first_sense_key(read_instances(*snakemake.input.instances), entries)
    write_checked_key(snakemake.output[0], key)
