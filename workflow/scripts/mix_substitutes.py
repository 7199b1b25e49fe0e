from paraset.evaluation.scoring.mixing_curve import repeat_rows
from paraset.formats.arrays import read_arrays
from paraset.formats.json_lines import read_instances, read_records
from paraset.formats.truth import read_truth
from paraset.formats.tsv import write_tsv
from paraset.formats.vectors import load_vectors
from paraset.language.base import load_language
from paraset.papers.alagic.mixing import Mixing
from paraset.papers.alagic.similarity import gold_bags, paraset_bags
from paraset.pipeline.job import logged
from paraset.settings import Affinity, Similarity
from paraset.substitutes.generator import read_substitutes

with logged(snakemake.log[0]):
    files = snakemake.input
    params = snakemake.params
    instances = read_instances(*files.instances)
    truth = read_truth(files.truth)
    language = load_language(params.language)
    similarity = Similarity(**params.similarity)
    mixing = Mixing(
        instances,
        gold=gold_bags(instances, truth.substitutes, language),
        automatic=paraset_bags(instances, read_substitutes(*files.substitutes), language, similarity.paraset_size),
        contexts=read_arrays(*files.contexts),
        vectors=load_vectors(files.vectors),
        polysemy=next(read_records(files.polysemy)),
        similarity=similarity,
        affinity=Affinity(**params.affinity),
    )
    keys = {ratio: mixing.keys(ratio, params.repeats, params.seed) for ratio in params.ratios}
    write_tsv(
        snakemake.output[0], (row for ratio in keys for row in repeat_rows(ratio, keys[ratio], truth, params.seed))
    )
