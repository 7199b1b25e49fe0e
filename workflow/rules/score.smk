rule score_senses:
    input:
        truth="results/{dataset}/truth.json",
        assignments=lambda w: [f"results/{w.dataset}/keys/{system}.key" for system in plan.systems(w.dataset)],
    output:
        scores="results/{dataset}/scores.tsv",
        comparisons="results/{dataset}/comparisons.tsv",
    log:
        "results/logs/score_senses/{dataset}.log",
    benchmark:
        "results/benchmarks/score_senses/{dataset}.tsv"
    wildcard_constraints:
        dataset=plan.pattern(lambda name: plan.traits(name).task != "substitution"),
    conda:
        ENVIRONMENT
    params:
        code=code_hash("score_senses"),
        systems=lambda w: {system: plan.notes(w.dataset, system) for system in plan.systems(w.dataset)},
        bootstrap={"samples": settings.bootstrap_samples, "seed": settings.seed},
        graded=lambda w: plan.traits(w.dataset).task == "graded_senses",
    script:
        "../scripts/score_senses.py"


rule score_substitutes:
    input:
        truth="results/{dataset}/truth.json",
        instances=expand("results/{{dataset}}/instances/{shard}.jsonl", shard=plan.shards),
        best=lambda w: [f"results/{w.dataset}/answers/{system}.best" for system in plan.systems(w.dataset)],
        oot=lambda w: [f"results/{w.dataset}/answers/{system}.oot" for system in plan.systems(w.dataset)],
        gap=lambda w: [f"results/{w.dataset}/answers/{system}.ranked" for system in plan.systems(w.dataset)],
    output:
        scores="results/{dataset}/scores.tsv",
        comparisons="results/{dataset}/comparisons.tsv",
    log:
        "results/logs/score_substitutes/{dataset}.log",
    benchmark:
        "results/benchmarks/score_substitutes/{dataset}.tsv"
    wildcard_constraints:
        dataset=plan.pattern(lambda name: plan.traits(name).task == "substitution"),
    conda:
        ENVIRONMENT
    params:
        code=code_hash("score_substitutes"),
        systems=lambda w: {system: plan.notes(w.dataset, system) for system in plan.systems(w.dataset)},
        bootstrap={"samples": settings.bootstrap_samples, "seed": settings.seed},
    script:
        "../scripts/score_substitutes.py"
