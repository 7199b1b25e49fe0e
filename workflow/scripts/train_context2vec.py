from paraset.formats.vectors import load_vectors
from paraset.papers.context2vec.training import train_context2vec
from paraset.pipeline.job import logged
from paraset.settings import Context2Vec

with logged(snakemake.log[0]):
    out = snakemake.output[0]
    start = load_vectors(snakemake.input.start) if snakemake.input.start else None
    settings = Context2Vec(**snakemake.params.settings)
    checkpoint = f"{out}.checkpoint.npz"
    train_context2vec(
        snakemake.input.parsed, out, settings, start=start, checkpoint=checkpoint, **snakemake.params.runtime
    )
