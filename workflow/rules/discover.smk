from paraset.pipeline.discovery_plan import DiscoveryPlan

discovery = {name: DiscoveryPlan(dataset) for name, dataset in plan.datasets.items() if dataset.is_discovery}
DISCOVERED = plan.datasets_that(lambda dataset: dataset.is_discovery)


rule find_words:
    input:
        unpack(lambda w: discovery[w.dataset].text_inputs(w.shard)),
    output:
        sentences="results/{dataset}/corpus/sentences/{shard}.jsonl.gz",
        notes="results/{dataset}/corpus/notes/{shard}.txt",
    log:
        "results/logs/find_words/{dataset}/{shard}.log",
    benchmark:
        "results/benchmarks/find_words/{dataset}/{shard}.tsv"
    wildcard_constraints:
        dataset=DISCOVERED,
    conda:
        ENVIRONMENT
    params:
        code=lambda w: code_hash("find_words", *plan[w.dataset].modules()),
        texts=lambda w: discovery[w.dataset].texts(),
        state=lambda w: discovery[w.dataset].text_state(w.shard),
        language=lambda w: plan[w.dataset].record.language,
    script:
        "../scripts/find_words.py"


rule read_words:
    input:
        sentences=rules.find_words.output.sentences,
        models=lambda w: discovery[w.dataset].model_inputs(),
    output:
        census="results/{dataset}/corpus/census/{shard}.json",
        sample="results/{dataset}/corpus/samples/{shard}.npz",
    log:
        "results/logs/read_words/{dataset}/{shard}.log",
    benchmark:
        "results/benchmarks/read_words/{dataset}/{shard}.tsv"
    wildcard_constraints:
        dataset=DISCOVERED,
    conda:
        ENVIRONMENT
    threads: plan.neural_threads
    resources:
        **plan.gpu,
    params:
        code=code_hash("read_words"),
        texts=lambda w: discovery[w.dataset].texts(),
        grouping=lambda w: discovery[w.dataset].grouping,
        sample=lambda w: discovery[w.dataset].settings.sample,
        reader=lambda w: discovery[w.dataset].plain_arguments(),
    script:
        "../scripts/read_words.py"


rule score_words:
    input:
        census=lambda w: discovery[w.dataset].of_corpus_shards("census/{}.json"),
        samples=lambda w: discovery[w.dataset].of_corpus_shards("samples/{}.npz"),
    output:
        "results/{dataset}/word_scores/{shard}.jsonl",
    log:
        "results/logs/score_words/{dataset}/{shard}.log",
    benchmark:
        "results/benchmarks/score_words/{dataset}/{shard}.tsv"
    wildcard_constraints:
        dataset=DISCOVERED,
    conda:
        ENVIRONMENT
    params:
        code=code_hash("score_words"),
        grouping=lambda w: discovery[w.dataset].grouping,
        min_uses=lambda w: discovery[w.dataset].settings.min_uses,
        sample=lambda w: discovery[w.dataset].settings.sample,
        shards=settings.text_shards,
    script:
        "../scripts/score_words.py"


rule rank_words:
    input:
        scores=expand("results/{{dataset}}/word_scores/{shard}.jsonl", shard=plan.shards),
        census=lambda w: discovery[w.dataset].of_corpus_shards("census/{}.json"),
        samples=lambda w: discovery[w.dataset].of_corpus_shards("samples/{}.npz"),
        sentences=lambda w: discovery[w.dataset].of_corpus_shards("sentences/{}.jsonl.gz"),
        notes=lambda w: discovery[w.dataset].of_corpus_shards("notes/{}.txt"),
        models=lambda w: discovery[w.dataset].model_inputs(),
    output:
        words="results/{dataset}/discover/words.tsv",
        page="results/{dataset}/discover/report.html",
        senses=directory("results/{dataset}/discover/senses"),
    log:
        "results/logs/rank_words/{dataset}.log",
    benchmark:
        "results/benchmarks/rank_words/{dataset}.tsv"
    wildcard_constraints:
        dataset=DISCOVERED,
    conda:
        ENVIRONMENT
    threads: plan.most_threads
    resources:
        **plan.gpu,
    params:
        code=code_hash("rank_words"),
        grouping=lambda w: discovery[w.dataset].grouping,
        settings=lambda w: asdict(discovery[w.dataset].settings),
        core=lambda w: discovery[w.dataset].core_arguments(),
        definitions=lambda w: plan[w.dataset].entry.model_dump(include={"define", "definer"}),
    script:
        "../scripts/rank_words.py"


rule tag_corpus:
    input:
        sentences=rules.find_words.output.sentences,
        senses=rules.rank_words.output.senses,
    output:
        text="results/{dataset}/corpus/tagged/{shard}.txt.gz",
        pairs="results/{dataset}/corpus/pairs/{shard}.txt.gz",
    log:
        "results/logs/tag_corpus/{dataset}/{shard}.log",
    benchmark:
        "results/benchmarks/tag_corpus/{dataset}/{shard}.tsv"
    wildcard_constraints:
        dataset=DISCOVERED,
    conda:
        ENVIRONMENT
    threads: plan.neural_threads
    resources:
        **plan.gpu,
    params:
        code=code_hash("tag_corpus"),
        core=lambda w: discovery[w.dataset].core_arguments(),
        window=settings.corpus.window,
    script:
        "../scripts/tag_corpus.py"


rule train_sense_vectors:
    input:
        pairs=lambda w: discovery[w.dataset].of_corpus_shards("pairs/{}.txt.gz"),
        start=[],
    output:
        directory("results/{dataset}/sense_vectors/embeddings"),
    log:
        "results/logs/train_sense_vectors/{dataset}.log",
    benchmark:
        "results/benchmarks/train_sense_vectors/{dataset}.tsv"
    wildcard_constraints:
        dataset=DISCOVERED,
    conda:
        ENVIRONMENT
    threads: min(settings.threads, plan.most_threads)
    params:
        code=code_hash("train_embeddings"),
        settings=asdict(settings.embeddings),
    script:
        "../scripts/train_embeddings.py"


rule export_sense_vectors:
    input:
        vectors=rules.train_sense_vectors.output[0],
        senses=rules.rank_words.output.senses,
    output:
        word2vec=multiext("results/{dataset}/sense_vectors/vectors", ".txt", ".bin"),
        neighbours="results/{dataset}/sense_vectors/neighbours.tsv",
    log:
        "results/logs/export_sense_vectors/{dataset}.log",
    benchmark:
        "results/benchmarks/export_sense_vectors/{dataset}.tsv"
    wildcard_constraints:
        dataset=DISCOVERED,
    conda:
        ENVIRONMENT
    params:
        code=code_hash("export_sense_vectors"),
    script:
        "../scripts/export_sense_vectors.py"


rule sense_vectors:
    """A vector for each sense of the top words, for every dataset without `words`."""
    input:
        expand("results/{dataset}/sense_vectors/neighbours.tsv", dataset=discovery),
