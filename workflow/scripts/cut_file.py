from pathlib import Path

from paraset.corpus.options import InputOptions
from paraset.corpus.passages import stream_passages
from paraset.discovery.file_parts import write_parts
from paraset.pipeline.job import logged

with logged(snakemake.log[0]):
    texts = snakemake.params.texts
    notes = []
    paths = [*map(Path, texts["paths"])]
    passages = stream_passages(paths, InputOptions(**texts["options"]), notes, only=snakemake.input.files)
    write_parts(snakemake.output[0], passages, int(snakemake.wildcards.parts), notes)
