ENCODER_MODELS = one_of(map(short_name, plan.models.values()))
# Each is read in a few minutes, and is the most work that an interrupt loses.
ENCODER_SHARDS = range(8)


rule choose_training_words:
    input:
        receipts=lambda w: [receipt(source) for source in plan.encoder_sources(w.name)],
        test_lemmas=TEST_LEMMAS,
    output:
        expand("results/heads/{{name}}/words/{shard}.jsonl", shard=ENCODER_SHARDS),
    log:
        "results/logs/choose_training_words/{name}.log",
    benchmark:
        "results/benchmarks/choose_training_words/{name}.tsv"
    wildcard_constraints:
        name=ENCODER_MODELS,
    conda:
        ENVIRONMENT
    params:
        code=code_hash("choose_training_words"),
        other_languages=lambda w: plan.trains_other_languages(w.name),
    script:
        "../scripts/choose_training_words.py"


rule read_training_words:
    input:
        words="results/heads/{name}/words/{shard}.jsonl",
        receipt=lambda w: model_receipt(plan.head_model(w.name)),
    output:
        directory("results/heads/{name}/surroundings/{shard}"),
    log:
        "results/logs/read_training_words/{name}/{shard}.log",
    benchmark:
        "results/benchmarks/read_training_words/{name}/{shard}.tsv"
    wildcard_constraints:
        name=ENCODER_MODELS,
    conda:
        ENVIRONMENT
    threads: plan.neural_threads
    resources:
        **plan.gpu,
    params:
        code=code_hash("read_training_words"),
        model=lambda w: plan.head_model(w.name),
        runtime={"device": settings.device, "precision": settings.precision},
    script:
        "../scripts/read_training_words.py"


rule train_head:
    input:
        words=rules.choose_training_words.output,
        surroundings=expand("results/heads/{{name}}/surroundings/{shard}", shard=ENCODER_SHARDS),
    output:
        "results/heads/{name}.safetensors",
    log:
        "results/logs/train_head/{name}.log",
    benchmark:
        "results/benchmarks/train_head/{name}.tsv"
    wildcard_constraints:
        name=ENCODER_MODELS,
    conda:
        ENVIRONMENT
    threads: min(settings.threads, plan.most_threads)
    resources:
        **plan.gpu,
    params:
        code=code_hash("train_head"),
        model=lambda w: plan.head_model(w.name),
        device=settings.device,
        precision=settings.precision,
        settings=asdict(settings.encoder),
    script:
        "../scripts/train_head.py"
