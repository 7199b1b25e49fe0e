rule search_prior:
    input:
        matrices=expand("results/{{dataset}}/similarity/{{measure}}/{shard}.npz", shard=plan.shards),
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
        instances="results/{dataset}/instances/{shard}.jsonl",
        matrices=lambda w: f"results/{w.dataset}/similarity/{w.system.removesuffix('-wn')}/{w.shard}.npz",
        preferences=lambda w: [f"results/{w.dataset}/preferences/{w.system[:-3]}.json"] * w.system.endswith("-wn"),
    output:
        key="results/{dataset}/clusters/{system}/{shard}.key",
        convergence="results/{dataset}/clusters/{system}/{shard}.convergence.tsv",
    log:
        "results/logs/cluster_words/{dataset}/{system}/{shard}.log",
    benchmark:
        "results/benchmarks/cluster_words/{dataset}/{system}/{shard}.tsv"
    wildcard_constraints:
        system="(ctx|goldls|autols-)[^/]*",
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
        readings=lambda w: plan.readings(w.dataset, w.system, w.shard),
    output:
        "results/{dataset}/clusters/{system}/{shard}.key",
    log:
        "results/logs/induce_senses/{dataset}/{system}/{shard}.log",
    benchmark:
        "results/benchmarks/induce_senses/{dataset}/{system}/{shard}.tsv"
    wildcard_constraints:
        system=plan.paraset_pattern,
    conda:
        ENVIRONMENT
    params:
        code=code_hash("induce_senses"),
        settings=asdict(settings.senses),
    script:
        "../scripts/induce_senses.py"


rule merge_keys:
    input:
        expand("results/{{dataset}}/clusters/{{system}}/{shard}.key", shard=plan.shards),
    output:
        "results/{dataset}/keys/{system}.key",
    log:
        "results/logs/merge_keys/{dataset}/{system}.log",
    benchmark:
        "results/benchmarks/merge_keys/{dataset}/{system}.tsv"
    wildcard_constraints:
        system=f"(ctx|goldls|autols-)[^/]*|{plan.paraset_pattern}",
    localrule: True
    conda:
        ENVIRONMENT
    params:
        code=code_hash("merge_keys"),
    script:
        "../scripts/merge_keys.py"


rule write_baseline:
    input:
        expand("results/{{dataset}}/instances/{shard}.jsonl", shard=plan.shards),
    output:
        "results/{dataset}/keys/{system}.key",
    log:
        "results/logs/write_baseline/{dataset}/{system}.log",
    benchmark:
        "results/benchmarks/write_baseline/{dataset}/{system}.tsv"
    wildcard_constraints:
        system="|".join(BASELINES),
    localrule: True
    conda:
        ENVIRONMENT
    params:
        code=code_hash("write_baseline"),
        seed=settings.seed,
    script:
        "../scripts/write_baseline.py"
