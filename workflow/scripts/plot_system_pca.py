from itertools import chain

from paraset.evaluation.report.pca_figure import choose_uses, plot_system_pca
from paraset.evaluation.report.system_points import (
    points_of_contexts,
    points_of_readings,
    points_of_similarities,
    shard_with,
)
from paraset.formats.json_lines import read_instances
from paraset.formats.keys import read_key
from paraset.formats.truth import read_truth
from paraset.language.base import load_language
from paraset.pipeline.job import logged
from paraset.settings import Senses
from paraset.spaces import space_for, without_substitutes

with logged(snakemake.log[0]):
    files = snakemake.input
    options = snakemake.params.space
    language = load_language(options["language"])
    gold = read_truth(files.truth).senses
    found = read_key(files.key, may_be_empty=True)
    shards = [read_instances(file) for file in files.instances]
    uses = choose_uses([*chain(*shards)], gold or found, snakemake.wildcards.word)
    shard = shard_with(uses[0].lexelt, shards)
    if files.readings:
        space = space_for(options["model"], Senses(**options["senses"]), language.code)
        space = without_substitutes(space) if options["has_dictionary"] else space
        points = points_of_readings(uses[0].lexelt, shards[shard], files.readings[shard :: len(shards)], space)
    elif files.matrices:
        uses, points = points_of_similarities(uses, files.matrices[shard])
    else:
        points = points_of_contexts(uses, language.stop_words)
    plot_system_pca(snakemake.output[0], uses, points, snakemake.params.system, found, gold)
