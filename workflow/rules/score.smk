rule score_senses:
    input:
        unpack(lambda w: plan[w.dataset].scoring_inputs()),
    output:
        scores="results/{dataset}/scores.tsv",
        comparisons="results/{dataset}/comparisons.tsv",
    log:
        "results/logs/score_senses/{dataset}.log",
    benchmark:
        "results/benchmarks/score_senses/{dataset}.tsv"
    wildcard_constraints:
        dataset=plan.datasets_that(lambda dataset: not dataset.record.is_substitution),
    conda:
        ENVIRONMENT
    params:
        code=code_hash("score_senses"),
        systems=lambda w: signed_systems(plan[w.dataset]),
        task=lambda w: plan[w.dataset].record.task,
        bootstrap={"samples": settings.bootstrap_samples, "seed": settings.seed},
    script:
        "../scripts/score_senses.py"


rule score_substitutes:
    input:
        unpack(lambda w: plan[w.dataset].scoring_inputs()),
    output:
        scores="results/{dataset}/scores.tsv",
        comparisons="results/{dataset}/comparisons.tsv",
    log:
        "results/logs/score_substitutes/{dataset}.log",
    benchmark:
        "results/benchmarks/score_substitutes/{dataset}.tsv"
    wildcard_constraints:
        dataset=plan.datasets_that(lambda dataset: dataset.record.is_substitution),
    conda:
        ENVIRONMENT
    params:
        code=code_hash("score_substitutes"),
        systems=lambda w: signed_systems(plan[w.dataset]),
        task=lambda w: plan[w.dataset].record.task,
        bootstrap={"samples": settings.bootstrap_samples, "seed": settings.seed},
    script:
        "../scripts/score_substitutes.py"
