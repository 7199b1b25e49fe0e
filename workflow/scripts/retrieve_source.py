from paraset.evaluation.datasets.source_checks import CHECKS
from paraset.pipeline.job import logged
from paraset.retrieval.receipts import obtain
from paraset.retrieval.sources import Source

with logged(snakemake.log[0]):
    params = snakemake.params
    name = snakemake.wildcards.source
    obtain(Source(**params.source), snakemake.output[0], cache=params.cache, local=params.local, check=CHECKS.get(name))
