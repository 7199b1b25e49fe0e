rule gather_evidence:
    input:
        instances="results/{dataset}/instances/{shard}.jsonl",
        receipt="results/resources/models/{model}.json",
        nltk=lambda w: receipt("nltk_data") if w.evidence == "wordnet-evidence" else [],
    output:
        "results/{dataset}/{evidence}/{model}/{shard}.jsonl",
    log:
        "results/logs/gather_evidence/{dataset}/{evidence}/{model}/{shard}.log",
    benchmark:
        "results/benchmarks/gather_evidence/{dataset}/{evidence}/{model}/{shard}.tsv"
    wildcard_constraints:
        evidence="evidence|wordnet-evidence",
    conda:
        ENVIRONMENT
    threads: lambda w: plan.threads_for(w.dataset)
    resources:
        **plan.gpu,
    params:
        code=code_hash("gather_evidence"),
        runtime={"device": settings.device, "precision": settings.precision},
    script:
        "../scripts/gather_evidence.py"


rule tune_substitution:
    input:
        truths=["results/ls-se-trial/truth.json", "results/ls-cic-dev/truth.json"],
        trial=plan["ls-se-trial"].evidence("evidence", "fast"),
        coinco=plan["ls-cic-dev"].evidence("evidence", "fast"),
    output:
        weights="results/tune/substitution_weights.yaml",
        ablation="results/tune/substitution_ablation.md",
    log:
        "results/logs/tune_substitution.log",
    benchmark:
        "results/benchmarks/tune_substitution.tsv"
    conda:
        ENVIRONMENT
    params:
        code=code_hash("tune_substitution"),
    script:
        "../scripts/tune_substitution.py"


rule tune_wordnet_substitution:
    input:
        truths=["results/ls-se-trial/truth.json", "results/swords-dev/truth.json"],
        trial=plan["ls-se-trial"].evidence("wordnet-evidence", "best"),
        swords=plan["swords-dev"].evidence("wordnet-evidence", "best"),
        swords_uses=plan["swords-dev"].instances(),
        nltk=receipt("nltk_data"),
    output:
        weights="results/tune/substitution_weights_wordnet.yaml",
        ablation="results/tune/substitution_ablation_wordnet.md",
    log:
        "results/logs/tune_wordnet_substitution.log",
    benchmark:
        "results/benchmarks/tune_wordnet_substitution.tsv"
    conda:
        ENVIRONMENT
    params:
        code=code_hash("tune_wordnet_substitution"),
    script:
        "../scripts/tune_wordnet_substitution.py"
