from paraset.pipeline.figure_plan import figure_inputs, figure_system, space_arguments


rule plot_pca:
    """Figure 1 of Alagić and others."""
    input:
        instances=lambda w: plan[w.dataset].instances(),
        substitutes=lambda w: plan[w.dataset].substitutes(plan[w.dataset].autols[0]),
        truth="results/{dataset}/truth.json",
        vectors="results/models/similarity",
        nltk=receipt("nltk_data"),
    output:
        report("results/{dataset}/figures/pca_{word}.{image}", caption="../report/pca.rst", category="{dataset}"),
    log:
        "results/logs/plot_pca/{dataset}/{word}/{image}.log",
    benchmark:
        "results/benchmarks/plot_pca/{dataset}/{word}/{image}.tsv"
    wildcard_constraints:
        dataset=plan.datasets_that(lambda dataset: dataset.record.papers_systems),
        word="[^/]+",
    conda:
        ENVIRONMENT
    params:
        code=code_hash("plot_pca"),
        gold=lambda w: plan[w.dataset].record.gold_substitutes,
        generator=lambda w: plan[w.dataset].autols[0],
        size=settings.similarity.paraset_size,
        language=lambda w: plan[w.dataset].record.language,
    script:
        "../scripts/plot_pca.py"


rule plot_system_pca:
    input:
        unpack(lambda w: figure_inputs(plan[w.dataset], figure_system(plan[w.dataset], w.get("system")))),
    output:
        report(
            "results/{dataset}/figures/{system}/pca_{word}.{image}",
            caption="../report/system_pca.rst",
            category="{dataset}",
        ),
    log:
        "results/logs/plot_system_pca/{dataset}/{system}/{word}/{image}.log",
    benchmark:
        "results/benchmarks/plot_system_pca/{dataset}/{system}/{word}/{image}.tsv"
    wildcard_constraints:
        word="[^/]+",
    conda:
        ENVIRONMENT
    params:
        code=code_hash("plot_system_pca"),
        system=lambda w: figure_system(plan[w.dataset], w.get("system")),
        space=lambda w: space_arguments(plan[w.dataset], figure_system(plan[w.dataset], w.get("system"))),
    script:
        "../scripts/plot_system_pca.py"


use rule plot_system_pca as plot_own_pca with:
    output:
        report("results/{dataset}/figures/pca_{word}.{image}", caption="../report/system_pca.rst", category="{dataset}"),
    log:
        "results/logs/plot_own_pca/{dataset}/{word}/{image}.log",
    benchmark:
        "results/benchmarks/plot_own_pca/{dataset}/{word}/{image}.tsv"
    wildcard_constraints:
        dataset=plan.datasets_that(lambda dataset: not dataset.record.papers_systems),
        word="[^/]+",
