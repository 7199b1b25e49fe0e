from paraset.evaluation.report.substitutes_table import examples_table
from paraset.formats.files import write_lines
from paraset.formats.vectors import load_vectors
from paraset.pipeline.job import logged

with logged(snakemake.log[0]):
    words, contexts = (load_vectors(snakemake.input[0], name) for name in ("words", "contexts"))
    write_lines(snakemake.output[0], examples_table(words, contexts))
