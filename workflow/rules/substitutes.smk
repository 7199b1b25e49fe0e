rule generate_substitutes:
    input:
        unpack(lambda w: plan.generator_inputs(w.dataset, w.generator, w.shard)),
    output:
        "results/{dataset}/substitutes/{generator}/{shard}.jsonl",
    log:
        "results/logs/generate_substitutes/{dataset}/{generator}/{shard}.log",
    benchmark:
        "results/benchmarks/generate_substitutes/{dataset}/{generator}/{shard}.tsv"
    wildcard_constraints:
        generator=plan.generator_pattern(masked=False),
    conda:
        ENVIRONMENT
    params:
        code=lambda w: code_hash("generate_substitutes", plan.generator_module(w.generator)),
        generator=lambda w: plan.generators[w.generator],
        top=max(10, settings.similarity.paraset_size),
        language=lambda w: plan.entries[w.dataset].language,
        runtime={"device": "cpu", "precision": settings.precision},
    script:
        "../scripts/generate_substitutes.py"


rule generate_masked_substitutes:
    input:
        instances="results/{dataset}/instances/{shard}.jsonl",
        receipt=lambda w: f"results/resources/models/{slug(plan.generators[w.generator]['model'])}.json",
        weights=WORKFLOW / "resources/substitution_weights.yaml",
    output:
        "results/{dataset}/substitutes/{generator}/{shard}.jsonl",
    log:
        "results/logs/generate_masked_substitutes/{dataset}/{generator}/{shard}.log",
    benchmark:
        "results/benchmarks/generate_masked_substitutes/{dataset}/{generator}/{shard}.tsv"
    wildcard_constraints:
        generator=plan.generator_pattern(masked=True),
    conda:
        ENVIRONMENT
    threads: plan.neural_threads
    resources:
        **plan.gpu,
    params:
        code=code_hash("generate_substitutes", "paraset.substitutes.masked_lm"),
        generator=lambda w: plan.generators[w.generator],
        top=max(10, settings.similarity.paraset_size),
        language=lambda w: plan.entries[w.dataset].language,
        runtime={"device": settings.device, "precision": settings.precision},
    script:
        "../scripts/generate_substitutes.py"


rule read_with_model:
    input:
        instances="results/{dataset}/instances/{shard}.jsonl",
        receipt="results/resources/models/{model}.json",
    output:
        "results/{dataset}/readings/{model}/{shard}.npz",
    log:
        "results/logs/read_with_model/{dataset}/{model}/{shard}.log",
    benchmark:
        "results/benchmarks/read_with_model/{dataset}/{model}/{shard}.tsv"
    conda:
        ENVIRONMENT
    threads: plan.neural_threads
    resources:
        **plan.gpu,
    params:
        code=code_hash("read_with_model"),
        settings=asdict(settings.reading),
        language=lambda w: plan.entries[w.dataset].language,
        runtime={"device": settings.device, "precision": settings.precision},
    script:
        "../scripts/read_with_model.py"


rule write_answers:
    input:
        instances=expand("results/{{dataset}}/instances/{shard}.jsonl", shard=plan.shards),
        substitutes=lambda w: [] if w.system == "random" else plan.substitutes(w.dataset, w.system),
    output:
        best="results/{dataset}/answers/{system}.best",
        oot="results/{dataset}/answers/{system}.oot",
        gap="results/{dataset}/answers/{system}.ranked",
    log:
        "results/logs/write_answers/{dataset}/{system}.log",
    benchmark:
        "results/benchmarks/write_answers/{dataset}/{system}.tsv"
    conda:
        ENVIRONMENT
    params:
        code=code_hash("write_answers"),
        seed=settings.seed,
    script:
        "../scripts/write_answers.py"
