from pathlib import Path

from paraset.core import Paraset
from paraset.corpus.grouping import Grouping
from paraset.discovering import conclude
from paraset.discovery.census import read_census
from paraset.discovery.discovery_settings import DiscoverySettings
from paraset.discovery.ranking import Ranker
from paraset.discovery.shard_files import gather_vectors, read_scores
from paraset.pipeline.job import logged

with logged(snakemake.log[0]) as show:
    params = snakemake.params
    files = snakemake.input
    ranker = Ranker(read_census([files.census], params.grouping and Grouping(**params.grouping)))
    settings = DiscoverySettings(**params.settings)
    words = read_scores(files.scores)
    ranker.shuffle_on(words, lambda names: gather_vectors(files.vectors, names))
    discovery = conclude(Paraset(**params.core, **params.definitions), ranker, words, files.sentences, settings)
    of_reading = (note for file in files.notes for note in Path(file).read_text("utf-8").splitlines())
    discovery.notes[:0] = dict.fromkeys(of_reading)
    Path(snakemake.output.senses).mkdir()
    discovery.write(Path(snakemake.output.words).parent)
    print(discovery)
    for note in discovery.notes:
        show(note)
