from paraset.core import Paraset
from paraset.encoding.readings import write_readings
from paraset.evaluation.scoring.provenance import Provenance, words_of_several_pieces
from paraset.formats.json_lines import read_instances
from paraset.pipeline.job import logged

with logged(snakemake.log[0]) as show_note:
    core = Paraset(**snakemake.params.core)
    uses = read_instances(snakemake.input.instances)
    (readings,) = core.read(uses)
    write_readings(snakemake.output.readings, readings)
    (name,) = snakemake.params.core["model"]
    (model,) = core.handles
    several_pieces = words_of_several_pieces(uses, readings.pieces)
    Provenance(name, model.revision, model.precision, several_pieces).write(snakemake.output.provenance)
    if core.store.fault:
        show_note(core.store.fault)
