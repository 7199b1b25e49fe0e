from paraset.evaluation.scoring.datasets import substitution_statistics, write_scores
from paraset.evaluation.scoring.provenance import note_columns, read_provenance
from paraset.evaluation.scoring.swords import swords_statistics
from paraset.evaluation.systems import System
from paraset.formats.json_lines import read_instances
from paraset.formats.lexsub_files import read_answers
from paraset.formats.truth import read_truth
from paraset.pipeline.job import logged
from paraset.retrieval.receipts import locate

with logged(snakemake.log[0]):
    files = snakemake.input
    systems = [System(**fields) for fields in snakemake.params.systems]
    truth = read_truth(files.truth)
    uses = read_instances(*files.instances)
    statistics = {}
    for number, system in enumerate(systems):
        if snakemake.params.task == "judged_substitution":
            proposals = read_answers(files.oot[number], "oot")
            nltk_data = locate(files.nltk, "corpora/wordnet/")
            statistics[system.name] = swords_statistics(proposals, truth.substitutes, uses, nltk_data)
        else:
            answers = {task: read_answers(files[task][number], task) for task in ("best", "oot", "gap")}
            statistics[system.name] = substitution_statistics(answers, truth)
    notes = note_columns(systems, truth.data_hash, read_provenance(files.provenance))
    pos_of = {use.id: use.pos for use in uses}
    write_scores(
        dict(snakemake.output), statistics, notes=notes, totals={}, pos_of=pos_of, **snakemake.params.bootstrap
    )
