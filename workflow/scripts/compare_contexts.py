from paraset.formats.arrays import write_arrays
from paraset.formats.json_lines import read_instances
from paraset.formats.vectors import load_vectors
from paraset.papers.alagic.similarity import STOP_WORDS, context_bags, similarity_matrices
from paraset.pipeline.job import logged
from paraset.retrieval.receipts import locate
from paraset.settings import Similarity

with logged(snakemake.log[0]):
    instances = read_instances(snakemake.input.instances)
    settings = Similarity(**snakemake.params.settings)
    bags = context_bags(instances, locate(snakemake.input.nltk, STOP_WORDS))
    write_arrays(
        snakemake.output[0], similarity_matrices(instances, bags, load_vectors(snakemake.input.vectors), settings)
    )
