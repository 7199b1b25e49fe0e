"""LS-SE (McCarthy and Navigli 2007) and LS-CIC (Kremer and others 2014), as Melamud prepared them."""

from pathlib import Path

from paraset.corpus.senseval_xml import read_senseval
from paraset.evaluation.datasets.dataset import Dataset, some_of
from paraset.formats.lexsub_files import is_single_word, lexsub_lines, read_candidates, read_gold
from paraset.instances import Instance, split_lexelt

SAMPLE_SIZE = 1000


def _with_candidates(instances: list[Instance], path: Path) -> list[Instance]:
    pools = read_candidates(path)
    for instance in instances:
        # `stand.n.v` shares the pool of `stand.n`.
        pool = pools.get(instance.lexelt) or pools.get(instance.lexelt.rpartition(".")[0], [])
        instance.candidates = list(filter(is_single_word, pool))
    return instances


def _read_preprocessed(path: Path) -> list[Instance]:
    instances = []
    for _, line in lexsub_lines(path):
        item, id, position, text = line.split("\t")
        tokens = text.split()
        index = int(position)
        left = " ".join(tokens[:index])
        right = " ".join(tokens[index + 1 :])
        instances.append(Instance.between(id, *split_lexelt(item), left, tokens[index], right, lexelt=item))
    return instances


def load_ls_se(folder: Path) -> Dataset:
    """From the XML, which keeps the letter case that the preprocessed file has lost."""
    instances = list(read_senseval(folder / "lst_all.xml", errors="replace"))
    return Dataset(
        _with_candidates(instances, folder / "lst.gold.candidates"),
        substitutes=read_gold(folder / "lst_all.gold"),
        development_ids=set(read_gold(folder / "lst_trial.gold")),
    )


def load_ls_cic(folder: Path) -> Dataset:
    instances = _read_preprocessed(folder / "coinco_all.no_problematic.preprocessed")
    return Dataset(
        _with_candidates(instances, folder / "coinco.no_problematic.candidates"),
        substitutes=read_gold(folder / "coinco_all.no_problematic.gold"),
        development_ids={use.id for use in _read_preprocessed(folder / "coinco_dev.no_problematic.preprocessed")},
    )


def _some_of(dataset: Dataset, uses: list[Instance], count: int | None) -> Dataset:
    chosen = some_of(uses, count)
    return Dataset(chosen, substitutes={use.id: dataset.substitutes[use.id] for use in chosen})


def _development_part(dataset: Dataset, count: int | None) -> Dataset:
    return _some_of(dataset, [use for use in dataset.instances if use.id in dataset.development_ids], count)


def load_ls_cic_sample(folder: Path) -> Dataset:
    """A seeded sample of the test split, for systems that would take hours on all of it."""
    dataset = load_ls_cic(folder)
    return _some_of(dataset, [use for use in dataset.instances if use.id not in dataset.development_ids], SAMPLE_SIZE)


def load_ls_se_trial(folder: Path) -> Dataset:
    return _development_part(load_ls_se(folder), None)


def load_ls_cic_dev(folder: Path, instances: int | None = None) -> Dataset:
    return _development_part(load_ls_cic(folder), instances)
