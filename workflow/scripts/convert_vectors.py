from paraset.formats.vectors import load_vectors, save_vectors
from paraset.papers.alagic.sample_vectors import SAMPLE_VECTORS
from paraset.pipeline.job import logged
from paraset.retrieval.receipts import locate

with logged(snakemake.log[0]):
    files = {table: snakemake.input[table] for table in ("words", "contexts") if snakemake.input.get(table)}
    if not files:
        files = {"words": locate(snakemake.input.nltk, SAMPLE_VECTORS) / SAMPLE_VECTORS}
    save_vectors(snakemake.output[0], {table: load_vectors(path, table) for table, path in files.items()}, {})
