PAPER_TABLES = (
    "lexsub_table3 lexsub_table4 wsi_table2 wsi_table3 semeval2013 records dictionary_senses check claims".split()
)


use rule score_senses as score_paper_senses with:
    input:
        unpack(lambda w: plan.paper[w.dataset].scoring_inputs()),
    output:
        scores="results/paper/scores/{dataset}.tsv",
        comparisons="results/paper/comparisons/{dataset}.tsv",
    log:
        "results/logs/score_paper_senses/{dataset}.log",
    benchmark:
        "results/benchmarks/score_paper_senses/{dataset}.tsv"
    wildcard_constraints:
        dataset=one_of(name for name in plan.paper if not plan[name].record.is_substitution),
    params:
        systems=lambda w: signed_systems(plan.paper[w.dataset]),


use rule score_substitutes as score_paper_substitutes with:
    input:
        unpack(lambda w: plan.paper[w.dataset].scoring_inputs()),
    output:
        scores="results/paper/scores/{dataset}.tsv",
        comparisons="results/paper/comparisons/{dataset}.tsv",
    log:
        "results/logs/score_paper_substitutes/{dataset}.log",
    benchmark:
        "results/benchmarks/score_paper_substitutes/{dataset}.tsv"
    wildcard_constraints:
        dataset=one_of(name for name in plan.paper if plan[name].record.is_substitution),
    params:
        systems=lambda w: signed_systems(plan.paper[w.dataset]),


rule tabulate_paper:
    input:
        scores=expand("results/paper/scores/{dataset}.tsv", dataset=plan.paper),
        comparisons=expand("results/paper/comparisons/{dataset}.tsv", dataset=plan.paper),
        curves=plan["erk2013"].mixing_curves(),
        published=WORKFLOW / "resources/published.tsv",
    output:
        report(expand("results/paper/{table}.md", table=PAPER_TABLES), caption="../report/table.rst", category="paper"),
    log:
        "results/logs/tabulate_paper.log",
    benchmark:
        "results/benchmarks/tabulate_paper.tsv"
    localrule: True
    conda:
        ENVIRONMENT
    params:
        code=code_hash("tabulate_paper"),
        generators=plan["erk2013"].autols,
        systems=lambda _: {name: list(map(asdict, dataset.scored_systems)) for name, dataset in plan.paper.items()},
    script:
        "../scripts/tabulate_paper.py"


rule tabulate_examples:
    input:
        embeddings_folder(settings, "paper"),
    output:
        report("results/paper/lexsub_table2.md", caption="../report/table.rst", category="paper"),
    log:
        "results/logs/tabulate_examples.log",
    benchmark:
        "results/benchmarks/tabulate_examples.tsv"
    conda:
        ENVIRONMENT
    params:
        code=code_hash("tabulate_examples"),
    script:
        "../scripts/tabulate_examples.py"


rule plot_embeddings:
    input:
        embeddings_folder(settings, "paper"),
    output:
        report("results/paper/figures/{picture}.{image}", caption="../report/embeddings.rst", category="paper"),
    log:
        "results/logs/plot_embeddings/{picture}/{image}.log",
    benchmark:
        "results/benchmarks/plot_embeddings/{picture}/{image}.tsv"
    wildcard_constraints:
        picture="gerunds|acquire",
    conda:
        ENVIRONMENT
    params:
        code=code_hash("plot_embeddings"),
    script:
        "../scripts/plot_embeddings.py"
