from paraset.evaluation.datasets.wordnet_extracts import POLYSEMY_FILES, mean_polysemy
from paraset.formats.json_lines import write_records
from paraset.pipeline.job import logged
from paraset.retrieval.receipts import locate

with logged(snakemake.log[0]):
    write_records(snakemake.output[0], [mean_polysemy(locate(snakemake.input[0], POLYSEMY_FILES))])
