from paraset.core import Paraset
from paraset.encoding.readings import read_readings
from paraset.formats.json_lines import read_instances
from paraset.formats.keys import write_key
from paraset.pipeline.job import logged

with logged(snakemake.log[0]):
    readings = [read_readings(path) for path in snakemake.input.readings]
    keys = Paraset(**snakemake.params.core).keys(read_instances(snakemake.input.instances), readings)
    write_key(snakemake.output.senses, keys.senses)
    write_key(snakemake.output.subsenses, keys.subsenses)
