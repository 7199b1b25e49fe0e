from paraset.corpus.conll import read_conll
from paraset.formats.files import write_lines
from paraset.papers.melamud.contexts import pair_lines
from paraset.pipeline.job import logged

with logged(snakemake.log[0]):
    sentences = (sentence.tokens for sentence in read_conll(snakemake.input[0]))
    write_lines(snakemake.output[0], pair_lines(sentences, **snakemake.params.contexts))
