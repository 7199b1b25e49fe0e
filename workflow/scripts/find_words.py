from pathlib import Path

from paraset.corpus.options import InputOptions
from paraset.corpus.passages import stream_passages
from paraset.discovery.content_words import analyse
from paraset.discovery.corpus_sentences import write_sentences
from paraset.formats.files import write_lines
from paraset.language.base import load_language
from paraset.pipeline.job import logged
from paraset.retrieval.receipts import locate

with logged(snakemake.log[0]):
    texts = snakemake.params.texts
    notes = []
    paths = [*map(Path, texts["paths"])]
    passages = stream_passages(paths, InputOptions(**texts["options"]), notes, only=snakemake.input.files)
    sentences = analyse(passages, load_language(snakemake.params.language), lambda: locate(snakemake.input.tagger))
    write_sentences(snakemake.output.sentences, sentences)
    write_lines(snakemake.output.notes, notes)
