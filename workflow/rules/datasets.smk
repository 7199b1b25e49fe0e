HELD_OUT_SOURCES = sorted({source for record in HELD_OUT for source in record.sources})


rule prepare_dataset:
    input:
        unpack(lambda w: plan[w.dataset].inputs()),
    output:
        shards=expand("results/{{dataset}}/instances/{shard}.jsonl", shard=range(settings.loaded_shards)),
        truth="results/{dataset}/truth.json",
        key="results/{dataset}/gold.key",
        finding="results/{dataset}/finding.json",
        dictionary="results/{dataset}/dictionary.jsonl",
    log:
        "results/logs/prepare_dataset/{dataset}.log",
    benchmark:
        "results/benchmarks/prepare_dataset/{dataset}.tsv"
    wildcard_constraints:
        dataset=plan.datasets_that(lambda dataset: not dataset.entry.is_own_text),
    conda:
        ENVIRONMENT
    params:
        code=lambda w: code_hash("prepare_dataset", *plan[w.dataset].modules()),
        loading=lambda w: plan[w.dataset].loading(),
        files=lambda w: file_states(plan[w.dataset].user_files()),
        shards=settings.loaded_shards,
    script:
        "../scripts/prepare_dataset.py"


rule prepare_own_dataset:
    input:
        unpack(lambda w: plan[w.dataset].inputs()),
    output:
        shards=expand("results/{{dataset}}/instances/{shard}.jsonl", shard=range(settings.text_shards)),
        truth="results/{dataset}/truth.json",
        key="results/{dataset}/gold.key",
        finding="results/{dataset}/finding.json",
        dictionary="results/{dataset}/dictionary.jsonl",
    log:
        "results/logs/prepare_own_dataset/{dataset}.log",
    benchmark:
        "results/benchmarks/prepare_own_dataset/{dataset}.tsv"
    wildcard_constraints:
        dataset=plan.datasets_that(lambda dataset: dataset.entry.is_own_text),
    conda:
        ENVIRONMENT
    params:
        code=lambda w: code_hash("prepare_own_dataset", *plan[w.dataset].modules()),
        loading=lambda w: plan[w.dataset].loading(),
        files=lambda w: file_states(plan[w.dataset].user_files()),
        shards=settings.text_shards,
        cache=lambda _: plan.cache,
    script:
        "../scripts/prepare_own_dataset.py"


rule list_test_lemmas:
    """The lemmas of the sense test sets, which training and tuning leave out."""
    input:
        [receipt(source) for source in HELD_OUT_SOURCES],
    output:
        TEST_LEMMAS,
    log:
        "results/logs/list_test_lemmas.log",
    benchmark:
        "results/benchmarks/list_test_lemmas.tsv"
    conda:
        ENVIRONMENT
    params:
        code=code_hash("list_test_lemmas", *(record.loader for record in HELD_OUT)),
    script:
        "../scripts/list_test_lemmas.py"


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
