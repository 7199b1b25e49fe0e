from paraset.encoding.model import MaskedModel
from paraset.formats.json_lines import read_instances, write_records
from paraset.language.english import English
from paraset.language.wordnet import WordNet
from paraset.pipeline.job import logged
from paraset.retrieval.hub import locate_model
from paraset.retrieval.receipts import locate
from paraset.substitutes.evidence import EvidenceGatherer
from paraset.substitutes.thesaurus import Thesaurus

with logged(snakemake.log[0]):
    files = snakemake.input
    model = MaskedModel(locate_model(files.receipt), **snakemake.params.runtime)
    thesaurus = Thesaurus(WordNet(locate(files.nltk, "corpora/wordnet/")), English()) if files.nltk else None
    instances = read_instances(files.instances)
    evidence = EvidenceGatherer(model, English(), thesaurus).gather(instances, top=10)
    write_records(snakemake.output[0], (one.as_record(use) for use, one in zip(instances, evidence, strict=True)))
