from paraset.evaluation.report.pca_figure import choose_uses, plot_pca
from paraset.formats.json_lines import read_instances
from paraset.formats.truth import read_truth
from paraset.formats.vectors import load_vectors
from paraset.language.base import load_language
from paraset.papers.alagic.similarity import STOP_WORDS, context_bags, embed, gold_bags, paraset_bags
from paraset.pipeline.job import logged
from paraset.retrieval.receipts import locate
from paraset.substitutes.generator import read_substitutes

with logged(snakemake.log[0]):
    files = snakemake.input
    params = snakemake.params
    truth = read_truth(files.truth)
    vectors = load_vectors(files.vectors)
    language = load_language(params.language)
    uses = choose_uses(read_instances(*files.instances), truth.senses, snakemake.wildcards.word)
    panels = {
        "Contexts": context_bags(uses, locate(files.nltk, STOP_WORDS)),
        f"Parasets ({params.generator})": paraset_bags(
            uses, read_substitutes(*files.substitutes), language, params.size
        ),
    }
    if params.gold:
        panels[f"Parasets ({params.gold})"] = gold_bags(uses, truth.substitutes, language)
    spaces = {title: embed([bags[use.id] for use in uses], vectors) for title, bags in panels.items()}
    plot_pca(snakemake.output[0], uses, truth.senses, spaces)
