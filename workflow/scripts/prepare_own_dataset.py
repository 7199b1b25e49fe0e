from pathlib import Path

from paraset.corpus.columns import without_gold_columns
from paraset.engine import Engine
from paraset.evaluation.datasets.dataset import Dataset
from paraset.pipeline.config import DatasetEntry
from paraset.pipeline.job import logged
from paraset.pipeline.preparing import prepare
from paraset.steps.finding import find_uses

with logged(snakemake.log[0]) as show_note:
    loading = snakemake.params.loading
    entry = DatasetEntry(**loading["entry"])
    engine = Engine(language=loading["record"]["language"], cache=snakemake.params.cache)
    finding = find_uses(engine, [*map(Path, entry.paths)], entry.input_options)
    dataset = Dataset([without_gold_columns(use, entry.input_options) for use in finding.uses], notes=finding.notes)
    for note in prepare(dataset, entry, loading["seed"], **snakemake.output):
        show_note(f"{entry.name}: {note}")
