from paraset.evaluation.report.score_tables import Scores
from paraset.formats.files import write_lines
from paraset.pipeline.job import logged

with logged(snakemake.log[0]):
    files = snakemake.input
    scores = Scores(snakemake.wildcards.dataset, files.scores, files.published, snakemake.params.systems)
    shapes = {"scores": scores.overview, "table2": scores.table2, "table3": scores.table3}
    write_lines(snakemake.output[0], shapes[snakemake.wildcards.table]())
