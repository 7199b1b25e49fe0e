# It leaves out `Paraset`, which imports every stage: a fix to any would then rerun this job.
from paraset.encoding.readings import read_readings
from paraset.formats.json_lines import read_instances
from paraset.formats.keys import write_key
from paraset.language.base import load_language
from paraset.pipeline.job import logged
from paraset.plugins import load_plugin
from paraset.senses.keys import induce_keys
from paraset.settings import Senses
from paraset.spaces import other_clusters, space_for

with logged(snakemake.log[0]):
    options = snakemake.params.core
    settings = Senses(**options["settings"]["senses"])
    space = space_for(options["model"][0], settings, load_language(options["language"]).code)
    clusters = other_clusters(options["clusterer"] and load_plugin(options["clusterer"], "cluster"), space)
    readings = [read_readings(path) for path in snakemake.input.readings]
    keys = induce_keys(read_instances(snakemake.input.instances), readings, space, settings, clusters)
    write_key(snakemake.output.senses, keys.senses)
    write_key(snakemake.output.subsenses, keys.subsenses)
