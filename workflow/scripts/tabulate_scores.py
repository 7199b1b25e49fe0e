from paraset.formats.files import write_lines
from paraset.pipeline.job import logged
from paraset.report.tables import Scores

with logged(snakemake.log[0]):
    scores = Scores(snakemake.wildcards.dataset, snakemake.input.scores, snakemake.input.published)
    shapes = {"scores": scores.overview, "table2": scores.table2, "table3": scores.table3}
    write_lines(snakemake.output[0], shapes[snakemake.wildcards.table]())
