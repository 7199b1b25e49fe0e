"""The loaders of the datasets with dictionary senses, and the registry's sources."""

import io
import zipfile
from dataclasses import replace

import pytest

from paraset.benchmarks import load_dataset, score_senses
from paraset.errors import ParasetError
from paraset.evaluation.datasets.dataset import Dataset
from paraset.evaluation.datasets.dwug import load_dwug, load_dwug_de_sense
from paraset.evaluation.datasets.prepared import content_hash, keyed
from paraset.evaluation.datasets.registry import DATASETS, HELD_OUT, TRAINING_PARTS
from paraset.evaluation.datasets.russe import load_russe
from paraset.evaluation.datasets.semcor_wsi import load_semcor_wsi
from paraset.evaluation.datasets.source_checks import CHECKS
from paraset.instances import Instance, gold_key
from paraset.retrieval.cache import retrieve
from paraset.retrieval.sources import load_sources

DWUG_FILES = {
    "data/Fuß/uses.csv": "lemma\tpos\tdate\tgrouping\tidentifier\tcontext\tindexes_target_token\n"
    'Fuß\tNN\t1850\t1\ta\t"Am Fuß des Bergs.\t4:7\n'
    "Fuß\tNN\t1950\t2\tb\tKalte Füße.\t6:10\n"
    "Fuß\tADJA\t1950\t2\tc\tZu Fuß.\t3:6\n",
    "clusters/opt/Fuß.csv": "identifier\tcluster\na\t0\nb\t1\nc\t-1\n",
    "stats/opt/stats_groupings.csv": "lemma\tchange_graded\nFuß\t0.75\n",
    "misc/dwug_de_sense/clusters/maj_2/Fuß.csv": "identifier\tcluster\na\t-1\nc\tsense1\n",
    "misc/dwug_de_sense/stats/opt/stats_groupings.csv": "lemma\tchange_graded\nFuß\t0\n",
}


@pytest.fixture
def dwug_source(server):
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, text in DWUG_FILES.items():
            archive.writestr(f"any/folder/{name}", text)
    server.files["dwug_de.zip"] = packed.getvalue()
    return replace(load_sources()["dwug_de"], base=server.url)


def test_dwug_from_its_archive(dwug_source, tmp_path):
    folder = retrieve(dwug_source, tmp_path)
    dataset = load_dwug(folder)
    uses = [(use.lexelt, use.target, use.gold, use.extra["grouping"]) for use in dataset.instances]
    assert uses == [("Fuß.n", "Fuß", {"0": 1}, "1"), ("Fuß.n", "Füße", {"1": 1}, "2")]
    assert dataset.change == {"Fuß.n": 0.75}
    assert gold_key(load_dwug_de_sense(folder).instances) == {"Fuß.n": {"c": {"sense1": 1}}}


def test_another_version_of_dwug_is_refused(dwug_source, tmp_path):
    with pytest.raises(ParasetError, match="expected 50 words and 8888 labelled uses, found 1 and 2"):
        retrieve(dwug_source, tmp_path, CHECKS["dwug_de"])


def test_semcor_wsi_has_spaces_for_underscores(tmp_path):
    row = '"Then , New_York gave_up .",give_up,2:40:00::,1,VB,"(16, 23)"'
    (tmp_path / "semcorwsi_dataset_all_test.csv").write_text(f"sentence,lemma,lexsn,wnsn,pos,position\n{row}\n")
    (use,) = load_semcor_wsi(tmp_path).instances
    assert (use.text, use.target, use.word, use.lexelt) == (
        "Then , New York gave up .",
        "gave up",
        "give up",
        "give_up.v",
    )


def test_russe_mends_a_position_that_is_off_by_one(tmp_path):
    (tmp_path / "bts-rnc").mkdir()
    lines = "context_id\tword\tgold_sense_id\tpositions\tcontext\n1\tжаба\t2\t5-9,0-3\tВот --жаба, да\n"
    (tmp_path / "bts-rnc/train.csv").write_text(lines, encoding="utf-8")
    assert load_russe(tmp_path).instances[0].target == "жаба"


@pytest.mark.parametrize(
    ("name", "uses", "b_cubed"),
    [("dwug-en", 8835, 0.814), ("dwug-de", 1117, 0.670), ("russe", 3491, 0.756), ("nordiachange", 1664, 0.845)],
)
def test_one_cluster_on_the_real_data(data, name, uses, b_cubed):
    dataset = load_dataset(name, data_dir=data)
    one_cluster = {word: {id: {"all": 1.0} for id in ids} for word, ids in gold_key(dataset.instances).items()}
    assert len(dataset.instances) == uses
    assert score_senses(one_cluster, dataset)["b_cubed"] == pytest.approx(b_cubed, abs=5e-4)


def test_training_and_tuning_get_their_parts_without_the_test_lemmas():
    assert all(DATASETS[name].avoids_held_out for name in TRAINING_PARTS)
    tests = "semeval2010", "semeval2013", "erk2013", "noad", "semcor-wsi", "dwug-en", "dwug-de-full"
    tests += "wsd-all", "wsd-all-new"
    assert [DATASETS[name] for name in tests] == HELD_OUT


def test_a_users_ids_fit_a_key_and_come_back():
    uses = [Instance("a b/1", word, "n", word, 0, 3, gold={"x y": 1.0}) for word in ("bat", "fan")]
    made = keyed(Dataset(uses)).instances
    assert [use.id for use in made] == ["a%20b%2F1", "a%20b%2F1:fan.n"]
    with pytest.raises(ParasetError, match="several uses of one word"):
        keyed(Dataset(uses * 2))


def test_the_datas_hash_follows_text_and_gold_and_not_the_file():
    use = Instance("1", "bat", "n", "a bat", 2, 5, gold={"animal": 1.0})
    variants = use, replace(use, source="moved.txt"), replace(use, text="A bat"), replace(use, gold={"club": 1.0})
    same, moved, *others = (content_hash(Dataset([variant])) for variant in variants)
    assert same == moved
    assert same not in others
