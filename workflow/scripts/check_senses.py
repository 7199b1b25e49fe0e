from paraset.core import Paraset
from paraset.encoding.readings import read_readings
from paraset.evaluation.datasets.prepared import read_checked_entries, write_checked_key
from paraset.formats.json_lines import read_instances
from paraset.pipeline.job import logged

with logged(snakemake.log[0]):
    uses = read_instances(snakemake.input.instances)
    readings = [read_readings(path) for path in snakemake.input.readings]
    entries, closed = read_checked_entries(snakemake.input.dictionary)
    # A shard is empty if the dataset has few words.
    key = Paraset(**snakemake.params.core).check_keys(uses, entries, readings, closed=closed) if uses else {}
    write_checked_key(snakemake.output[0], key)
