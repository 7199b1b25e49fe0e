rule generate_substitutes:
    input:
        unpack(lambda w: plan[w.dataset].generator_inputs(w.generator, w.shard)),
    output:
        substitutes="results/{dataset}/substitutes/{generator}/{shard}.jsonl",
    log:
        "results/logs/generate_substitutes/{dataset}/{generator}/{shard}.log",
    benchmark:
        "results/benchmarks/generate_substitutes/{dataset}/{generator}/{shard}.tsv"
    wildcard_constraints:
        generator=plan.generators_that(are_masked=False),
    conda:
        ENVIRONMENT
    params:
        code=lambda w: code_hash("generate_substitutes", plan[w.dataset].generator_module(w.generator)),
        generator=lambda w: plan[w.dataset].generators[w.generator],
        top=max(10, settings.similarity.paraset_size),
        language=lambda w: plan[w.dataset].record.language,
        runtime={"device": "cpu", "precision": settings.precision},
    script:
        "../scripts/generate_substitutes.py"


rule generate_masked_substitutes:
    input:
        unpack(lambda w: plan[w.dataset].generator_inputs(w.generator, w.shard)),
    output:
        substitutes="results/{dataset}/substitutes/{generator}/{shard}.jsonl",
        provenance="results/{dataset}/substitutes/{generator}/{shard}.json",
    log:
        "results/logs/generate_masked_substitutes/{dataset}/{generator}/{shard}.log",
    benchmark:
        "results/benchmarks/generate_masked_substitutes/{dataset}/{generator}/{shard}.tsv"
    wildcard_constraints:
        generator=plan.generators_that(are_masked=True),
    priority: lambda w: plan[w.dataset].masked_priority(w.generator)
    conda:
        ENVIRONMENT
    threads: lambda w: plan.threads_for(w.dataset)
    resources:
        **plan.gpu,
    params:
        code=lambda w: code_hash("generate_substitutes", plan[w.dataset].generator_module(w.generator)),
        generator=lambda w: plan[w.dataset].generators[w.generator],
        top=max(10, settings.similarity.paraset_size),
        language=lambda w: plan[w.dataset].record.language,
        runtime={"device": settings.device, "precision": settings.precision},
        cache=lambda _: plan.cache,
    script:
        "../scripts/generate_substitutes.py"


rule read_with_model:
    """Only the uses that the store of readings lacks go through the model."""
    input:
        instances="results/{dataset}/instances/{shard}.jsonl",
        receipt="results/resources/models/{model}.json",
        head=lambda w: plan[w.dataset].encoder_inputs(plan.models[w.model]),
        earlier=lambda w: plan.earlier_readings(w.dataset, w.model),
    output:
        readings="results/{dataset}/readings/{model}/{shard}.npz",
        provenance="results/{dataset}/readings/{model}/{shard}.json",
    log:
        "results/logs/read_with_model/{dataset}/{model}/{shard}.log",
    benchmark:
        "results/benchmarks/read_with_model/{dataset}/{model}/{shard}.tsv"
    priority: 1
    conda:
        ENVIRONMENT
    threads: lambda w: plan.threads_for(w.dataset)
    resources:
        **plan.gpu,
    params:
        code=lambda w: code_hash("read_with_model", *plan[w.dataset].language_modules()),
        core=lambda w: plan[w.dataset].reading_arguments(plan.models[w.model]),
        head=lambda w: plan[w.dataset].encoder_choice(plan.models[w.model]),
        head_state=lambda w: plan[w.dataset].head_state("paraset"),
    script:
        "../scripts/read_with_model.py"


use rule read_with_model as read_without_encoder with:
    input:
        instances="results/{dataset}/instances/{shard}.jsonl",
        receipt="results/resources/models/{model}.json",
    output:
        readings="results/{dataset}/readings/{model}/unsupervised/{shard}.npz",
        provenance="results/{dataset}/readings/{model}/unsupervised/{shard}.json",
    log:
        "results/logs/read_without_encoder/{dataset}/{model}/{shard}.log",
    benchmark:
        "results/benchmarks/read_without_encoder/{dataset}/{model}/{shard}.tsv"
    priority: 0
    params:
        head="none",
        head_state="",


rule write_answers:
    input:
        instances=lambda w: plan[w.dataset].instances(),
        substitutes=lambda w: plan[w.dataset].substitutes(w.system),
    output:
        best="results/{dataset}/answers/{system}.best",
        oot="results/{dataset}/answers/{system}.oot",
        gap="results/{dataset}/answers/{system}.ranked",
    log:
        "results/logs/write_answers/{dataset}/{system}.log",
    benchmark:
        "results/benchmarks/write_answers/{dataset}/{system}.tsv"
    wildcard_constraints:
        system=one_of(plan["ls-se"].substitution_systems),
    conda:
        ENVIRONMENT
    params:
        code=code_hash("write_answers"),
        seed=settings.seed,
    script:
        "../scripts/write_answers.py"
