from paraset.core import Paraset
from paraset.discovery.corpus_sentences import read_sentences
from paraset.discovery.sense_corpus import tagged_lines, top_inventory, window_pairs
from paraset.formats.files import write_lines
from paraset.pipeline.job import logged

with logged(snakemake.log[0]):
    inventory = top_inventory(snakemake.input.senses)
    core = Paraset(**snakemake.params.core)
    sentences = read_sentences(snakemake.input.sentences)
    lines = tagged_lines(lambda uses: core.tag_uses(uses, inventory).uses, sentences, inventory)
    write_lines(snakemake.output.text, lines)
    write_lines(snakemake.output.pairs, window_pairs(snakemake.output.text, snakemake.params.window))
