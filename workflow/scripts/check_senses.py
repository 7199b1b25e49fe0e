from paraset.core import Paraset
from paraset.evaluation.datasets.prepared import read_checked_entries, write_checked_key
from paraset.evaluation.scoring.provenance import Provenance
from paraset.formats.json_lines import read_instances, write_records
from paraset.pipeline.job import logged

with logged(snakemake.log[0]):
    core = Paraset(**snakemake.params.core)
    uses = read_instances(snakemake.input.instances)
    entries, closed = read_checked_entries(snakemake.input.dictionary)
    # A shard is empty if the dataset has few words.
    write_checked_key(snakemake.output.key, core.check_keys(uses, entries, closed=closed) if uses else {})
    models = (Provenance(handle.name, handle.revision, handle.precision) for handle in core.handles)
    write_records(snakemake.output.provenance, map(vars, models))
