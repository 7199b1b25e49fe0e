from paraset.change.graded import graded_changes
from paraset.core import Paraset
from paraset.encoding.readings import read_readings
from paraset.formats.json_lines import read_instances, write_records
from paraset.pipeline.job import logged

with logged(snakemake.log[0]):
    changes = {}
    if uses := read_instances(snakemake.input.instances):
        core = Paraset(**snakemake.params.core)
        readings = [read_readings(path) for path in snakemake.input.readings]
        vectors = core.space.vectors(readings)
        changes = graded_changes(uses, vectors, snakemake.params.groups)
    write_records(snakemake.output[0], [{"clustering": snakemake.wildcards.system, "changes": changes}])
