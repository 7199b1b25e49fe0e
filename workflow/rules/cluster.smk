rule search_prior:
    input:
        matrices=lambda w: plan[w.dataset].matrices(w.measure),
        polysemy=rules.count_polysemy.output[0],
    output:
        "results/{dataset}/preferences/{measure}.json",
    log:
        "results/logs/search_prior/{dataset}/{measure}.log",
    benchmark:
        "results/benchmarks/search_prior/{dataset}/{measure}.tsv"
    conda:
        ENVIRONMENT
    params:
        code=code_hash("search_prior"),
        settings=asdict(settings.affinity),
    script:
        "../scripts/search_prior.py"


rule cluster_words:
    input:
        unpack(lambda w: plan[w.dataset].similarity_inputs(w.system, w.shard)),
        instances="results/{dataset}/instances/{shard}.jsonl",
    output:
        key="results/{dataset}/clusters/{system}/{shard}.key",
        convergence="results/{dataset}/clusters/{system}/{shard}.convergence.tsv",
    log:
        "results/logs/cluster_words/{dataset}/{system}/{shard}.log",
    benchmark:
        "results/benchmarks/cluster_words/{dataset}/{system}/{shard}.tsv"
    wildcard_constraints:
        system=plan.sense_systems_that(lambda system: system.similarity),
    conda:
        ENVIRONMENT
    params:
        code=code_hash("cluster_words"),
        settings=asdict(settings.affinity),
    script:
        "../scripts/cluster_words.py"


rule induce_senses:
    input:
        instances="results/{dataset}/instances/{shard}.jsonl",
        readings=lambda w: plan[w.dataset].readings(w.system, w.shard),
        head=lambda w: plan[w.dataset].head_inputs(w.system),
    output:
        senses="results/{dataset}/clusters/{system}/{shard}.key",
        subsenses="results/{dataset}/clusters/{system}/{shard}.subsenses.key",
    log:
        "results/logs/induce_senses/{dataset}/{system}/{shard}.log",
    benchmark:
        "results/benchmarks/induce_senses/{dataset}/{system}/{shard}.tsv"
    wildcard_constraints:
        dataset=plan.datasets_that(lambda dataset: not dataset.record.has_dictionary),
        system=plan.sense_systems_that(lambda system: system.name == system.clustering),
    conda:
        ENVIRONMENT
    params:
        code=lambda w: code_hash("induce_senses", *plan[w.dataset].clusterers(w.system)),
        core=lambda w: plan[w.dataset].core_arguments(w.system),
        head=lambda w: plan[w.dataset].head_state(w.system),
    script:
        "../scripts/induce_senses.py"


rule measure_change:
    input:
        instances="results/{dataset}/instances/{shard}.jsonl",
        readings=lambda w: plan[w.dataset].readings(w.system, w.shard),
        head=lambda w: plan[w.dataset].head_inputs(w.system),
    output:
        "results/{dataset}/change/{system}/{shard}.json",
    log:
        "results/logs/measure_change/{dataset}/{system}/{shard}.log",
    benchmark:
        "results/benchmarks/measure_change/{dataset}/{system}/{shard}.tsv"
    wildcard_constraints:
        system=plan.sense_systems_that(lambda system: system.name == system.clustering),
    conda:
        ENVIRONMENT
    params:
        code=code_hash("measure_change"),
        core=lambda w: plan[w.dataset].core_arguments(w.system),
        head=lambda w: plan[w.dataset].head_state(w.system),
        groups=lambda w: plan[w.dataset].record.groups,
    script:
        "../scripts/measure_change.py"


rule merge_keys:
    input:
        lambda w: plan[w.dataset].key_shards(w.system),
    output:
        "results/{dataset}/keys/{system}.key",
    log:
        "results/logs/merge_keys/{dataset}/{system}.log",
    benchmark:
        "results/benchmarks/merge_keys/{dataset}/{system}.tsv"
    wildcard_constraints:
        system=plan.sense_systems_that(lambda system: system.family != "baseline"),
    localrule: True
    conda:
        ENVIRONMENT
    params:
        code=code_hash("merge_keys"),
    script:
        "../scripts/merge_keys.py"


rule write_baseline:
    input:
        lambda w: plan[w.dataset].instances(),
    output:
        "results/{dataset}/keys/{system}.key",
    log:
        "results/logs/write_baseline/{dataset}/{system}.log",
    benchmark:
        "results/benchmarks/write_baseline/{dataset}/{system}.tsv"
    wildcard_constraints:
        system=plan.sense_systems_that(lambda system: system.family == "baseline"),
    localrule: True
    conda:
        ENVIRONMENT
    params:
        code=code_hash("write_baseline"),
        seed=settings.seed,
    script:
        "../scripts/write_baseline.py"
