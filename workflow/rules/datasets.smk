rule prepare_dataset:
    input:
        receipts=lambda w: [receipt(source) for source in plan.traits(w.dataset).sources],
        files=lambda w: plan.dataset_files(w.dataset),
    output:
        shards=expand("results/{{dataset}}/instances/{shard}.jsonl", shard=plan.shards),
        truth="results/{dataset}/truth.json",
        key="results/{dataset}/gold.key",
    log:
        "results/logs/prepare_dataset/{dataset}.log",
    benchmark:
        "results/benchmarks/prepare_dataset/{dataset}.tsv"
    wildcard_constraints:
        dataset=plan.pattern(lambda name: not plan.entries[name].paths),
    conda:
        ENVIRONMENT
    params:
        code=code_hash("prepare_dataset"),
        entry=lambda w: plan.dataset_settings(w.dataset),
        shards=settings.shards,
    script:
        "../scripts/prepare_dataset.py"


rule prepare_own_dataset:
    input:
        receipts=lambda w: [receipt(source) for source in plan.traits(w.dataset).sources],
        files=lambda w: plan.dataset_files(w.dataset),
    output:
        shards=expand("results/{{dataset}}/instances/{shard}.jsonl", shard=plan.shards),
        truth="results/{dataset}/truth.json",
        key="results/{dataset}/gold.key",
    log:
        "results/logs/prepare_own_dataset/{dataset}.log",
    benchmark:
        "results/benchmarks/prepare_own_dataset/{dataset}.tsv"
    wildcard_constraints:
        dataset=plan.pattern(lambda name: plan.entries[name].paths),
    conda:
        ENVIRONMENT
    params:
        code=code_hash("prepare_own_dataset"),
        entry=lambda w: plan.dataset_settings(w.dataset),
        shards=settings.shards,
    script:
        "../scripts/prepare_own_dataset.py"


rule parse_instances:
    input:
        instances="results/{dataset}/instances/{shard}.jsonl",
        model=receipt("spacy_model"),
    output:
        "results/{dataset}/parsed/{shard}.jsonl",
    log:
        "results/logs/parse_instances/{dataset}/{shard}.log",
    benchmark:
        "results/benchmarks/parse_instances/{dataset}/{shard}.tsv"
    conda:
        ENVIRONMENT
    params:
        code=code_hash("parse_instances"),
        contexts={"kind": settings.corpus.contexts, "window": settings.corpus.window},
    script:
        "../scripts/parse_instances.py"


rule count_polysemy:
    input:
        receipt("nltk_data"),
    output:
        "results/resources/wordnet/polysemy.json",
    log:
        "results/logs/count_polysemy.log",
    benchmark:
        "results/benchmarks/count_polysemy.tsv"
    conda:
        ENVIRONMENT
    params:
        code=code_hash("count_polysemy"),
    script:
        "../scripts/count_polysemy.py"
