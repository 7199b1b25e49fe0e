WITH_DICTIONARY = plan.datasets_that(lambda dataset: dataset.record.has_dictionary)


rule check_senses:
    """It reads vectors through the store, and so waits its turn behind jobs that may store the same ones."""
    input:
        instances="results/{dataset}/instances/{shard}.jsonl",
        dictionary="results/{dataset}/dictionary.jsonl",
        receipts=lambda w: plan[w.dataset].model_receipts(w.system),
        head=lambda w: plan[w.dataset].head_inputs(w.system),
    output:
        key="results/{dataset}/clusters/{system}/{shard}.key",
        provenance="results/{dataset}/clusters/{system}/{shard}.json",
    log:
        "results/logs/check_senses/{dataset}/{system}/{shard}.log",
    benchmark:
        "results/benchmarks/check_senses/{dataset}/{system}/{shard}.tsv"
    wildcard_constraints:
        dataset=WITH_DICTIONARY,
        system=plan.sense_systems_that(lambda system: system.name == system.clustering),
    priority: -1
    conda:
        ENVIRONMENT
    threads: lambda w: plan.threads_for(w.dataset)
    resources:
        **plan.gpu,
    params:
        code=code_hash("check_senses"),
        core=lambda w: plan[w.dataset].core_arguments(w.system),
        head=lambda w: plan[w.dataset].head_state(w.system),
    script:
        "../scripts/check_senses.py"


rule write_first_sense:
    input:
        instances=lambda w: plan[w.dataset].instances(),
        dictionary="results/{dataset}/dictionary.jsonl",
    output:
        "results/{dataset}/keys/first-sense.key",
    log:
        "results/logs/write_first_sense/{dataset}.log",
    benchmark:
        "results/benchmarks/write_first_sense/{dataset}.tsv"
    wildcard_constraints:
        dataset=WITH_DICTIONARY,
    localrule: True
    conda:
        ENVIRONMENT
    params:
        code=code_hash("write_first_sense"),
    script:
        "../scripts/write_first_sense.py"
