import re
import subprocess
import sys

import numpy as np
import pytest
import yaml

from paraset.errors import ParasetError
from paraset.evaluation.report.pca_figure import plot_system_pca
from paraset.evaluation.report.system_points import points_of_similarities
from paraset.formats.arrays import write_arrays
from paraset.formats.vectors import Vectors
from paraset.instances import Instance
from paraset.papers.alagic.similarity import embed, similarity_matrices
from paraset.pipeline.config_loading import load_config
from paraset.pipeline.figure_plan import figure_system
from paraset.pipeline.plan import Plan
from paraset.settings import Similarity

USES = [Instance.between(f"use{number}", "bank", "n", f"{number} on the", "bank", ".") for number in range(9)]


@pytest.fixture
def own_text(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "uses.tsv").write_text("word\ttext\nbank\tShe sat on the bank.\n")
    datasets = [{"name": "own", "paths": ["uses.tsv"]}, {"name": "listed", "paths": ["uses.tsv"], "systems": ["mfs"]}]
    (tmp_path / "config.yaml").write_text(yaml.safe_dump({"datasets": datasets}))
    return {"datasets": datasets}


def scheduled(*targets):
    command = [sys.executable, "-m", "paraset", "run", *targets, "--dry-run"]
    output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    return set(re.findall(r"^(?:local)?rule (\w+):", output, re.M))


def test_a_figure_of_ones_own_text_needs_only_its_system(own_text):
    targets = ["own/figures/pca_bank.png", "own/figures/paraset-subsenses/pca_auto.svg", "listed/figures/pca_bank.pdf"]
    of_keys = {
        "prepare_own_dataset",
        "retrieve_model",
        "read_with_model",
        "induce_senses",
        "merge_keys",
        "write_baseline",
    }
    assert scheduled(*(f"results/{target}" for target in targets)) == of_keys | {"plot_own_pca", "plot_system_pca"}


def test_the_system_that_a_figure_shows(own_text):
    plan = Plan(load_config(own_text, []))
    assert [figure_system(plan[name], None) for name in ("own", "listed")] == ["paraset", "mfs"]
    assert figure_system(plan["listed"], "ctx-wn") == "ctx-wn"
    with pytest.raises(ParasetError, match="own has no system 'parset'; it has ctx"):
        figure_system(plan["own"], "parset")


@pytest.mark.parametrize("most", [4, 100])
def test_a_papers_system_is_drawn_by_its_similarities(tmp_path, most):
    vectors = Vectors([use.id for use in USES], np.random.default_rng(0).random((len(USES), 5), np.float32))
    bags = {use.id: [use.id] for use in USES}
    write_arrays(tmp_path / "0.npz", similarity_matrices(USES, bags, vectors, Similarity(max_instances=most)))
    shown, points = points_of_similarities(USES, tmp_path / "0.npz")
    own = embed([bags[use.id] for use in shown], vectors)
    assert len(shown) == min(most, len(USES))
    assert points @ points.T == pytest.approx(own @ own.T, abs=1e-5)


@pytest.mark.parametrize("has_gold", [False, True])
def test_gold_senses_stand_beside_the_systems_if_there_are_any(tmp_path, has_gold):
    found = {"bank.n": {use.id: {"bank.n.1": 0.5, "bank.n.2": 1.0} for use in USES}}
    gold = {"bank.n" if has_gold else "run.v": {"use0": {"river": 1.0}}}
    plot_system_pca(tmp_path / "bank.svg", USES, np.eye(len(USES)), "paraset", found, gold)
    texts = re.findall(r"<!-- (.*?) -->", (tmp_path / "bank.svg").read_text())
    of_gold = ["Gold senses", "unlabelled (8)", "river (1)"] if has_gold else []
    assert [text for text in texts if "PC" not in text] == ["Senses of paraset", "bank.n.2 (9)", *of_gold, "bank.n"]
