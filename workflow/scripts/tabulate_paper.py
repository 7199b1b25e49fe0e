from pathlib import Path

from paraset.evaluation.datasets.registry import CHECK_TESTS, DICTIONARY_TESTS, SUBSTITUTION_TESTS
from paraset.evaluation.report.claims import claims_table
from paraset.evaluation.report.measure_headings import AT_NATURAL_FREQUENCIES, OF_THE_TASKS
from paraset.evaluation.report.score_tables import Scores, paraset_tables, prediction_table, ranking_table
from paraset.formats.files import write_lines
from paraset.formats.tsv import read_tsv
from paraset.pipeline.job import logged

with logged(snakemake.log[0]):
    files = snakemake.input
    systems = snakemake.params.systems
    scores = {
        name: Scores(name, path, files.published, systems[name])
        for name, path in zip(systems, files.scores, strict=True)
    }
    comparisons = dict(zip(systems, map(read_tsv, files.comparisons), strict=True))
    curves = dict(zip(snakemake.params.generators, map(read_tsv, files.curves), strict=True))
    lexsub = [scores["ls-se"], scores["ls-cic"]]
    graded = scores["semeval2013"]
    with_records = [scores[name] for name in ("semeval2010", "semeval2013", *SUBSTITUTION_TESTS)]
    natural = [scores[name] for name in DICTIONARY_TESTS if name in scores]
    tables = {
        "lexsub_table3": ranking_table(lexsub),
        "lexsub_table4": prediction_table(lexsub),
        "wsi_table2": scores["semeval2010"].table2(),
        "wsi_table3": scores["erk2013"].table3(),
        "semeval2013": graded.with_intervals(graded.names("papers", "baseline"), OF_THE_TASKS),
        "records": paraset_tables(with_records, OF_THE_TASKS),
        "dictionary_senses": paraset_tables(natural, [*AT_NATURAL_FREQUENCIES, "clusters"]),
        "check": paraset_tables(map(scores.get, CHECK_TESTS), ["ari", *OF_THE_TASKS]),
        "claims": claims_table(comparisons, curves),
    }
    for path in snakemake.output:
        write_lines(path, tables[Path(path).stem])
