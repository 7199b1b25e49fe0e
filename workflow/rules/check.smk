WITH_DICTIONARY = plan.datasets_that(lambda dataset: dataset.record.has_dictionary)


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
