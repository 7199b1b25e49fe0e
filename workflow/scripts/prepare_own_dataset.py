from pathlib import Path

from paraset.corpus.finding import find_uses
from paraset.evaluation.datasets.dataset import Dataset
from paraset.language.base import load_language
from paraset.pipeline.config import DatasetEntry
from paraset.pipeline.job import logged
from paraset.pipeline.preparing import prepare

with logged(snakemake.log[0]) as show_note:
    loading = snakemake.params.loading
    entry = DatasetEntry(**loading["entry"])
    language = load_language(loading["record"]["language"])
    finding = find_uses([*map(Path, entry.paths)], entry.input_options, language, Path(snakemake.params.cache))
    dataset = Dataset(finding.uses, notes=finding.notes)
    for note in prepare(dataset, entry, loading["seed"], **snakemake.output):
        show_note(f"{entry.name}: {note}")
