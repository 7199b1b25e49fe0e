from paraset.formats.arrays import read_arrays
from paraset.formats.json_lines import read_instances, read_records
from paraset.formats.keys import write_key
from paraset.formats.tsv import write_tsv
from paraset.papers.alagic.system import cluster_words
from paraset.pipeline.job import logged
from paraset.settings import Affinity

with logged(snakemake.log[0]):
    instances = read_instances(snakemake.input.instances)
    matrices = read_arrays(snakemake.input.matrices)
    preferences = next(read_records(*snakemake.input.preferences), {})
    key, convergence = cluster_words(instances, matrices, preferences, Affinity(**snakemake.params.settings))
    write_key(snakemake.output.key, key)
    write_tsv(snakemake.output.convergence, convergence, ["word", "damping", "converged"])
