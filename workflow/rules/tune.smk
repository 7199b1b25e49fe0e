TUNED = plan[SENSE_DEVELOPMENT[0]]
TUNED_MODELS = [slug(model) for model in TUNED.sense_systems["paraset"].models]


rule tune_senses:
    input:
        **plan.labelled_readings(SENSE_DEVELOPMENT, TUNED_MODELS),
        head=TUNED.head_inputs("paraset"),
    output:
        trials="results/tune/sense_trials.tsv",
        chosen="results/tune/senses.yaml",
    log:
        "results/logs/tune_senses.log",
    benchmark:
        "results/benchmarks/tune_senses.tsv"
    conda:
        ENVIRONMENT
    params:
        code=code_hash("tune_senses"),
        first_model=settings.presets[settings.preset][0],
        settings=asdict(settings.senses),
    script:
        "../scripts/tune_senses.py"


rule ablate_senses:
    input:
        **plan.labelled_readings(SENSE_DEVELOPMENT, TUNED_MODELS),
        head=TUNED.head_inputs("paraset"),
    output:
        "results/tune/sense_ablation.md",
    log:
        "results/logs/ablate_senses.log",
    benchmark:
        "results/benchmarks/ablate_senses.tsv"
    conda:
        ENVIRONMENT
    params:
        code=code_hash("ablate_senses"),
        first_model=settings.presets[settings.preset][0],
        settings=asdict(settings.senses),
    script:
        "../scripts/ablate_senses.py"
