from paraset.formats.arrays import write_arrays
from paraset.formats.json_lines import read_instances
from paraset.formats.truth import read_truth
from paraset.formats.vectors import load_vectors
from paraset.language.base import load_language
from paraset.papers.alagic.similarity import gold_bags, similarity_matrices
from paraset.pipeline.job import logged
from paraset.settings import Similarity

with logged(snakemake.log[0]):
    instances = read_instances(snakemake.input.instances)
    settings = Similarity(**snakemake.params.settings)
    bags = gold_bags(instances, read_truth(snakemake.input.truth).substitutes, load_language(snakemake.params.language))
    write_arrays(
        snakemake.output[0], similarity_matrices(instances, bags, load_vectors(snakemake.input.vectors), settings)
    )
