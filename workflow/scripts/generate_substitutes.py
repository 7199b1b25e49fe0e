from paraset.encoding.handle import ModelHandle
from paraset.evaluation.scoring.provenance import Provenance
from paraset.formats.json_lines import read_instances
from paraset.pipeline.job import logged
from paraset.retrieval.hub import locate_model
from paraset.retrieval.receipts import locate
from paraset.substitutes.generator import Resources, checked_substitutes, load_generator, write_substitutes

with logged(snakemake.log[0]):
    files = snakemake.input
    params = snakemake.params
    model = locate_model(files.receipt) if files.receipt else files.model or ""
    nltk_data = str(locate(files.nltk, "corpora/wordnet/")) if files.nltk else ""
    resources = Resources(
        model, language=params.language, nltk_data=nltk_data, cache=params.get("cache", ""), **params.runtime
    )
    generator = load_generator(resources, **params.generator)
    substitutes = checked_substitutes(generator, read_instances(files.instances), params.top)
    write_substitutes(snakemake.output.substitutes, substitutes)
    if files.receipt:
        handle = ModelHandle(model, **params.runtime)
        Provenance(params.generator["model"], handle.revision, handle.precision).write(snakemake.output.provenance)
