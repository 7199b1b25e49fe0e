WITH_DICTIONARY = plan.datasets_that(lambda dataset: dataset.record.has_dictionary)


rule check_senses:
    input:
        instances="results/{dataset}/instances/{shard}.jsonl",
        dictionary="results/{dataset}/dictionary.jsonl",
        readings=lambda w: plan[w.dataset].readings(w.system, w.shard),
        head=lambda w: plan[w.dataset].head_inputs(w.system),
    output:
        "results/{dataset}/clusters/{system}/{shard}.key",
    log:
        "results/logs/check_senses/{dataset}/{system}/{shard}.log",
    benchmark:
        "results/benchmarks/check_senses/{dataset}/{system}/{shard}.tsv"
    wildcard_constraints:
        dataset=WITH_DICTIONARY,
        system=plan.sense_systems_that(lambda system: system.name == system.clustering),
    conda:
        ENVIRONMENT
    threads: plan.neural_threads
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
