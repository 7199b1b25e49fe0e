import yaml

from paraset.formats.files import write_lines
from paraset.formats.json_lines import read_records
from paraset.formats.truth import read_truth
from paraset.pipeline.job import logged
from paraset.training.substitution_tuning import Examples, fitted_weights, substitution_ablation

with logged(snakemake.log[0]):
    files = snakemake.input
    golds = [read_truth(path).substitutes for path in files.truths]
    examples = Examples([read_records(*files.trial), read_records(*files.coinco)], golds)
    write_lines(snakemake.output.weights, yaml.safe_dump(fitted_weights(examples), sort_keys=False).splitlines())
    write_lines(snakemake.output.ablation, substitution_ablation(examples))
