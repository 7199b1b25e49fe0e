import yaml

from paraset.formats.files import write_lines
from paraset.formats.json_lines import read_instances, read_records
from paraset.formats.truth import read_truth
from paraset.pipeline.job import logged
from paraset.retrieval.receipts import locate
from paraset.training.substitution_tuning import Examples, fitted_weights, wordnet_ablation

with logged(snakemake.log[0]):
    files = snakemake.input
    golds = [read_truth(path).substitutes for path in files.truths]
    examples = Examples([read_records(*files.trial), read_records(*files.swords)], golds)
    weights = fitted_weights(examples)
    write_lines(snakemake.output.weights, yaml.safe_dump(weights, sort_keys=False).splitlines())
    nltk_data = locate(files.nltk, "corpora/wordnet/")
    write_lines(snakemake.output.ablation, wordnet_ablation(examples, read_instances(*files.swords_uses), nltk_data))
