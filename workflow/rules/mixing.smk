rule mix_substitutes:
    """Here a shard is a share of the ratios, since the prior needs all words."""
    input:
        instances=expand("results/{{dataset}}/instances/{shard}.jsonl", shard=plan.shards),
        substitutes=lambda w: plan.substitutes(w.dataset, plan.autols(w.dataset)[0]),
        contexts=expand("results/{{dataset}}/similarity/ctx/{shard}.npz", shard=plan.shards),
        truth="results/{dataset}/truth.json",
        vectors="results/models/similarity",
        polysemy=rules.count_polysemy.output[0],
    output:
        "results/{dataset}/mixing/{shard}.tsv",
    log:
        "results/logs/mix_substitutes/{dataset}/{shard}.log",
    benchmark:
        "results/benchmarks/mix_substitutes/{dataset}/{shard}.tsv"
    conda:
        ENVIRONMENT
    params:
        code=code_hash("mix_substitutes"),
        ratios=lambda w: settings.mixing.ratios[int(w.shard) :: settings.shards],
        repeats=settings.mixing.repeats,
        similarity=asdict(settings.similarity),
        affinity=asdict(settings.affinity),
        seed=settings.seed,
        language=lambda w: plan.entries[w.dataset].language,
    script:
        "../scripts/mix_substitutes.py"


rule summarise_mixing:
    input:
        expand("results/{{dataset}}/mixing/{shard}.tsv", shard=plan.shards),
    output:
        "results/{dataset}/mixing.tsv",
    log:
        "results/logs/summarise_mixing/{dataset}.log",
    benchmark:
        "results/benchmarks/summarise_mixing/{dataset}.tsv"
    localrule: True
    conda:
        ENVIRONMENT
    params:
        code=code_hash("summarise_mixing"),
    script:
        "../scripts/summarise_mixing.py"
