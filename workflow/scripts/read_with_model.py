# It leaves out `Paraset`, which imports every stage: a fix to any would then rerun this job.
from pathlib import Path

from paraset.encoding.encoder_files import encoder_for, reading_for
from paraset.encoding.handle import ModelHandle
from paraset.encoding.model_reader import ModelReader
from paraset.encoding.readings import write_readings
from paraset.encoding.store import ReadingStore
from paraset.evaluation.scoring.provenance import Provenance, words_of_several_pieces
from paraset.formats.json_lines import read_instances
from paraset.language.base import load_language
from paraset.pipeline.job import logged
from paraset.settings import Reading

with logged(snakemake.log[0]):
    options = snakemake.params.core
    (name,) = options["model"]
    model = ModelHandle(name, device=options["device"], precision=options["precision"])
    settings = reading_for(Reading(**options["settings"]["reading"]), snakemake.params.head)
    store = ReadingStore(Path(options["cache"]))
    language = load_language(options["language"], method=settings.method)
    reader = ModelReader(model, language, settings, store, encoder_for(name, snakemake.params.head))
    uses = read_instances(snakemake.input.instances)
    readings = reader.read(uses)
    write_readings(snakemake.output.readings, readings)
    several_pieces = words_of_several_pieces(uses, readings.pieces)
    Provenance(name, model.revision, model.precision, several_pieces).write(snakemake.output.provenance)
