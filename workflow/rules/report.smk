REPORT_OPTIONS = {"corrections", "senses", "collocates", "export", "glosses", "define", "definer", "dictionary"}


rule tabulate_scores:
    input:
        scores="results/{dataset}/scores.tsv",
        published=WORKFLOW / "resources/published.tsv",
    output:
        report("results/{dataset}/tables/{table}.md", caption="../report/table.rst", category="{dataset}"),
    log:
        "results/logs/tabulate_scores/{dataset}/{table}.log",
    benchmark:
        "results/benchmarks/tabulate_scores/{dataset}/{table}.tsv"
    wildcard_constraints:
        table="scores|table2|table3",
    localrule: True
    conda:
        ENVIRONMENT
    params:
        code=code_hash("tabulate_scores"),
        systems=lambda w: list(map(asdict, plan[w.dataset].scored_systems)),
    script:
        "../scripts/tabulate_scores.py"


rule plot_mixing_curve:
    input:
        curves=lambda w: plan[w.dataset].mixing_curves(),
        first="results/{dataset}/mixing.tsv",
    output:
        report(
            "results/{dataset}/figures/mixing_curve.{image}",
            caption="../report/mixing_curve.rst",
            category="{dataset}",
        ),
    log:
        "results/logs/plot_mixing_curve/{dataset}/{image}.log",
    benchmark:
        "results/benchmarks/plot_mixing_curve/{dataset}/{image}.tsv"
    conda:
        ENVIRONMENT
    params:
        code=code_hash("plot_mixing_curve"),
        gold=lambda w: plan[w.dataset].record.gold_substitutes,
        generators=lambda w: plan[w.dataset].autols,
    script:
        "../scripts/plot_mixing_curve.py"


rule describe_senses:
    input:
        instances=lambda w: plan[w.dataset].instances(),
        finding="results/{dataset}/finding.json",
        readings=lambda w: plan[w.dataset].all_readings("paraset", "npz"),
        provenance=lambda w: plan[w.dataset].all_readings("paraset", "json"),
        head=lambda w: plan[w.dataset].head_inputs("paraset"),
        corrections=lambda w: plan[w.dataset].corrections(),
        dictionary=lambda w: plan[w.dataset].dictionary(),
        sources=lambda w: plan[w.dataset].report_sources(),
    output:
        assignments="results/{dataset}/senses/assignments.tsv",
        senses="results/{dataset}/senses/senses.tsv",
        inventory="results/{dataset}/senses/inventory.json",
        page=report("results/{dataset}/senses/report.html", caption="../report/senses.rst", category="{dataset}"),
    log:
        "results/logs/describe_senses/{dataset}.log",
    benchmark:
        "results/benchmarks/describe_senses/{dataset}.tsv"
    conda:
        ENVIRONMENT
    params:
        code=code_hash("describe_senses"),
        core=lambda w: plan[w.dataset].core_arguments("paraset"),
        head=lambda w: plan[w.dataset].head_state("paraset"),
        corrections=lambda w: file_states(plan[w.dataset].corrections()),
        options=lambda w: plan[w.dataset].entry.model_dump(include=REPORT_OPTIONS),
    script:
        "../scripts/describe_senses.py"
