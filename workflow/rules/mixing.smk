rule mix_substitutes:
    """Here a shard is a share of the ratios, since the prior needs all words."""
    input:
        instances=lambda w: plan[w.dataset].instances(),
        substitutes=lambda w: plan[w.dataset].substitutes(w.generator),
        contexts=lambda w: plan[w.dataset].matrices("ctx"),
        truth="results/{dataset}/truth.json",
        vectors="results/models/similarity",
        polysemy=rules.count_polysemy.output[0],
    output:
        "results/{dataset}/mixing/{generator}/{shard}.tsv",
    log:
        "results/logs/mix_substitutes/{dataset}/{generator}/{shard}.log",
    benchmark:
        "results/benchmarks/mix_substitutes/{dataset}/{generator}/{shard}.tsv"
    wildcard_constraints:
        generator=one_of(settings.generators),
    conda:
        ENVIRONMENT
    params:
        code=code_hash("mix_substitutes"),
        ratios=lambda w: settings.mixing.ratios[int(w.shard) :: len(plan[w.dataset].shards)],
        repeats=settings.mixing.repeats,
        similarity=asdict(settings.similarity),
        affinity=asdict(settings.affinity),
        seed=settings.seed,
        language=lambda w: plan[w.dataset].record.language,
    script:
        "../scripts/mix_substitutes.py"


rule summarise_mixing:
    input:
        lambda w: plan[w.dataset].mixing_shards(w.generator),
    output:
        "results/{dataset}/mixing/{generator}.tsv",
    log:
        "results/logs/summarise_mixing/{dataset}/{generator}.log",
    benchmark:
        "results/benchmarks/summarise_mixing/{dataset}/{generator}.tsv"
    localrule: True
    conda:
        ENVIRONMENT
    params:
        code=code_hash("summarise_mixing"),
    script:
        "../scripts/summarise_mixing.py"


rule copy_first_curve:
    input:
        lambda w: plan[w.dataset].mixing_curves()[0],
    output:
        "results/{dataset}/mixing.tsv",
    log:
        "results/logs/copy_first_curve/{dataset}.log",
    localrule: True
    conda:
        ENVIRONMENT
    shell:
        "cp {input:q} {output:q} 2> {log:q}"
