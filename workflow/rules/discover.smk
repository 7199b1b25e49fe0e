from paraset.pipeline.discovery_plan import DiscoveryPlan

discovery = {name: DiscoveryPlan(dataset) for name, dataset in plan.datasets.items() if dataset.is_discovery}
DISCOVERED = plan.datasets_that(lambda dataset: dataset.is_discovery)


wildcard_constraints:
    text_shard=r"\d+|[0-9a-f]{8}-\d+-\d+",


rule cut_file:
    input:
        unpack(lambda w: discovery[w.dataset].cut_inputs(f"{w.file}-{w.parts}")),
    output:
        temp(directory("results/{dataset}/corpus/parts/{file}-{parts}")),
    log:
        "results/logs/cut_file/{dataset}/{file}-{parts}.log",
    benchmark:
        "results/benchmarks/cut_file/{dataset}/{file}-{parts}.tsv"
    wildcard_constraints:
        dataset=DISCOVERED,
        file="[0-9a-f]{8}",
        parts=r"\d+",
    conda:
        ENVIRONMENT
    params:
        code=code_hash("cut_file"),
        texts=lambda w: discovery[w.dataset].texts(),
        state=lambda w: discovery[w.dataset].text_state(f"{w.file}-{w.parts}-0"),
    script:
        "../scripts/cut_file.py"


rule find_words:
    input:
        unpack(lambda w: discovery[w.dataset].text_inputs(w.text_shard)),
    output:
        sentences="results/{dataset}/corpus/sentences/{text_shard}.jsonl.gz",
        notes="results/{dataset}/corpus/notes/{text_shard}.txt",
    log:
        "results/logs/find_words/{dataset}/{text_shard}.log",
    benchmark:
        "results/benchmarks/find_words/{dataset}/{text_shard}.tsv"
    wildcard_constraints:
        dataset=DISCOVERED,
    conda:
        ENVIRONMENT
    params:
        code=lambda w: code_hash("find_words", *plan[w.dataset].modules()),
        texts=lambda w: discovery[w.dataset].texts(),
        state=lambda w: discovery[w.dataset].text_state(w.text_shard),
        part=lambda w: discovery[w.dataset].text_shard(w.text_shard).part,
        language=lambda w: plan[w.dataset].record.language,
    script:
        "../scripts/find_words.py"


rule count_words:
    input:
        sentences=rules.find_words.output.sentences,
    output:
        census="results/{dataset}/corpus/census/{text_shard}.jsonl",
        candidates="results/{dataset}/corpus/candidates/{text_shard}.npz",
    log:
        "results/logs/count_words/{dataset}/{text_shard}.log",
    benchmark:
        "results/benchmarks/count_words/{dataset}/{text_shard}.tsv"
    wildcard_constraints:
        dataset=DISCOVERED,
    conda:
        ENVIRONMENT
    params:
        code=code_hash("count_words"),
        grouping=lambda w: discovery[w.dataset].grouping,
        sample=lambda w: discovery[w.dataset].settings.sample,
    script:
        "../scripts/count_words.py"


rule sample_words:
    input:
        census=lambda w: discovery[w.dataset].of_corpus_shards("census/{}.jsonl"),
        candidates=lambda w: discovery[w.dataset].of_corpus_shards("candidates/{}.npz"),
    output:
        census="results/{dataset}/corpus/census.jsonl",
        sample="results/{dataset}/corpus/sample.npz",
    log:
        "results/logs/sample_words/{dataset}.log",
    benchmark:
        "results/benchmarks/sample_words/{dataset}.tsv"
    wildcard_constraints:
        dataset=DISCOVERED,
    conda:
        ENVIRONMENT
    params:
        code=code_hash("sample_words"),
        texts=lambda w: discovery[w.dataset].texts(),
        grouping=lambda w: discovery[w.dataset].grouping,
        min_uses=lambda w: discovery[w.dataset].settings.min_uses,
        sample=lambda w: discovery[w.dataset].settings.sample,
    script:
        "../scripts/sample_words.py"


rule read_words:
    input:
        sentences=rules.find_words.output.sentences,
        sample=rules.sample_words.output.sample,
        models=lambda w: discovery[w.dataset].model_inputs(),
    output:
        "results/{dataset}/corpus/vectors/{text_shard}.npz",
    log:
        "results/logs/read_words/{dataset}/{text_shard}.log",
    benchmark:
        "results/benchmarks/read_words/{dataset}/{text_shard}.tsv"
    wildcard_constraints:
        dataset=DISCOVERED,
    conda:
        ENVIRONMENT
    threads: plan.neural_threads
    resources:
        **plan.gpu,
    params:
        code=code_hash("read_words"),
        reader=lambda w: discovery[w.dataset].plain_arguments(),
    script:
        "../scripts/read_words.py"


rule score_words:
    input:
        census=rules.sample_words.output.census,
        vectors=lambda w: discovery[w.dataset].of_corpus_shards("vectors/{}.npz"),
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
        shards=settings.text_shards,
    script:
        "../scripts/score_words.py"


rule rank_words:
    input:
        scores=expand("results/{{dataset}}/word_scores/{shard}.jsonl", shard=plan.shards),
        census=rules.sample_words.output.census,
        vectors=lambda w: discovery[w.dataset].of_corpus_shards("vectors/{}.npz"),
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
        text="results/{dataset}/corpus/tagged/{text_shard}.txt.gz",
        pairs="results/{dataset}/corpus/pairs/{text_shard}.txt.gz",
    log:
        "results/logs/tag_corpus/{dataset}/{text_shard}.log",
    benchmark:
        "results/benchmarks/tag_corpus/{dataset}/{text_shard}.tsv"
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
