from paraset.formats.vectors import load_vectors
from paraset.papers.melamud.trainer import train
from paraset.pipeline.job import logged
from paraset.settings import SkipGram

with logged(snakemake.log[0]):
    out = snakemake.output[0]
    start = load_vectors(snakemake.input.start) if snakemake.input.start else None
    settings = SkipGram(**snakemake.params.settings)
    checkpoint = f"{out}.checkpoint.npz"
    train(snakemake.input.pairs, out, settings, threads=snakemake.threads, start=start, checkpoint=checkpoint)
