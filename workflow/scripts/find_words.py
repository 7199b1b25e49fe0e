from pathlib import Path

from paraset.corpus.options import InputOptions
from paraset.corpus.passages import stream_passages
from paraset.discovery.content_words import with_content_words
from paraset.discovery.corpus_sentences import split_sentences, write_sentences
from paraset.discovery.file_parts import read_part
from paraset.formats.files import write_lines
from paraset.language.base import load_language
from paraset.pipeline.job import logged
from paraset.retrieval.receipts import locate

with logged(snakemake.log[0]):
    files = snakemake.input
    params = snakemake.params
    notes = []
    if files.parts:
        sentences = read_part(files.parts, params.part, notes)
    else:
        paths = [*map(Path, params.texts["paths"])]
        options = InputOptions(**params.texts["options"])
        sentences = split_sentences(stream_passages(paths, options, notes, only=files.files))
    analysed = with_content_words(sentences, load_language(params.language), lambda: locate(files.tagger))
    write_sentences(snakemake.output.sentences, analysed)
    write_lines(snakemake.output.notes, notes)
