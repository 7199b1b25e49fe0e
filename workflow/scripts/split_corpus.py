from paraset.papers.melamud.open_english import CORPORA, folder_in_nltk_data
from paraset.papers.melamud.shards import read_corpus, write_shards
from paraset.pipeline.job import logged
from paraset.retrieval.receipts import locate

with logged(snakemake.log[0]):
    sources = snakemake.params.sources
    folders = [folder_in_nltk_data(name) for name in sources if name in CORPORA]
    nltk_data = locate(snakemake.input.nltk, *folders) if folders else None
    write_shards(read_corpus(sources, nltk_data, snakemake.params.encoding), snakemake.output)
