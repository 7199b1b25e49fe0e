from paraset.formats.arrays import read_arrays
from paraset.formats.json_lines import read_records, write_records
from paraset.papers.alagic.prior import search_preferences
from paraset.pipeline.job import logged
from paraset.settings import Affinity

with logged(snakemake.log[0]):
    matrices = read_arrays(*snakemake.input.matrices)
    polysemy = next(read_records(snakemake.input.polysemy))
    write_records(snakemake.output[0], [search_preferences(matrices, polysemy, Affinity(**snakemake.params.settings))])
