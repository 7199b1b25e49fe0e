from pathlib import Path

from paraset.pipeline.job import logged
from paraset.retrieval.receipts import locator
from paraset.training.material import write_material
from paraset.training.sources import training_words

with logged(snakemake.log[0]):
    test_lemmas = set(Path(snakemake.input.test_lemmas).read_text("utf-8").splitlines())
    locate = locator(snakemake.input.receipts)
    words = training_words(locate, test_lemmas, other_languages=snakemake.params.other_languages)
    for shard, path in enumerate(snakemake.output):
        write_material(path, words[shard :: len(snakemake.output)])
