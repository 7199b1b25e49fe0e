from paraset.corpus.conll import conll_lines
from paraset.formats.files import write_lines
from paraset.papers.melamud.parser import Parser, parse_shard
from paraset.pipeline.job import logged
from paraset.retrieval.receipts import locate

with logged(snakemake.log[0]):
    parser = Parser(locate(snakemake.input.model))
    write_lines(snakemake.output[0], conll_lines(parse_shard(snakemake.input.text, parser)))
