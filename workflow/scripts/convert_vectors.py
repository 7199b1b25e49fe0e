from paraset.formats.vectors import load_vectors, save_vectors
from paraset.pipeline.job import logged
from paraset.retrieval.receipts import locate

with logged(snakemake.log[0]):
    files = {table: snakemake.input.get(table) for table in ("words", "contexts") if snakemake.input.get(table)}
    sample = "models/word2vec_sample/pruned.word2vec.txt"
    files = files or {"words": locate(snakemake.input.nltk, sample) / sample}
    save_vectors(snakemake.output[0], {table: load_vectors(path, table) for table, path in files.items()}, {})
