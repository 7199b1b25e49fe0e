from pathlib import Path

from paraset.language.base import load_language
from paraset.pipeline.config import DatasetEntry
from paraset.pipeline.job import logged
from paraset.pipeline.own_dataset import load_own_dataset
from paraset.pipeline.preparing import prepare

with logged(snakemake.log[0]) as show_note:
    loading = snakemake.params.loading
    entry = DatasetEntry(**loading["entry"])
    language = load_language(loading["record"]["language"])
    dataset, options = load_own_dataset(entry, language, Path(snakemake.params.cache))
    entry = entry.model_copy(update={"input_options": options})
    for note in prepare(dataset, entry, loading["seed"], **snakemake.output):
        show_note(f"{entry.name}: {note}")
