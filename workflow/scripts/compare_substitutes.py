from paraset.formats.arrays import write_arrays
from paraset.formats.json_lines import read_instances
from paraset.formats.vectors import load_vectors
from paraset.language.base import load_language
from paraset.papers.alagic.similarity import paraset_bags, similarity_matrices
from paraset.pipeline.job import logged
from paraset.settings import Similarity
from paraset.substitutes.generator import read_substitutes

with logged(snakemake.log[0]):
    instances = read_instances(snakemake.input.instances)
    settings = Similarity(**snakemake.params.settings)
    substitutes = read_substitutes(snakemake.input.substitutes)
    language = load_language(snakemake.params.language)
    bags = paraset_bags(instances, substitutes, language, settings.paraset_size)
    write_arrays(
        snakemake.output[0], similarity_matrices(instances, bags, load_vectors(snakemake.input.vectors), settings)
    )
