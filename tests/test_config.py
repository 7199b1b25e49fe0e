import re
from pathlib import Path

import pytest
import yaml
from snakemake.utils import update_config

from paraset import settings
from paraset.errors import ParasetError
from paraset.locations import WORKFLOW
from paraset.pipeline.config import load_config
from paraset.pipeline.plan import Plan


def config_with(text=""):
    values = yaml.safe_load((WORKFLOW / "config.yaml").read_bytes())
    update_config(values, yaml.safe_load(text) or {})
    return load_config(values)


def test_the_library_and_the_config_have_the_same_defaults():
    config = config_with()
    for section in (
        config.embeddings,
        config.context2vec,
        config.affinity,
        config.similarity,
        config.reading,
        config.senses,
    ):
        assert section == type(section)()
    assert (config.presets, config.preset) == (settings.PRESETS, settings.DEFAULT_PRESET)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("shard: 2", "shard: unknown key"),
        ("embeddings: {dims: 2}", "embeddings.dims: unknown key"),
        ("embeddings: {dim: many}", "embeddings.dim: Input should be a valid integer"),
        ("embeddings: {dim: yes}", "embeddings.dim: true and false"),
        ("affinity: {damping: 1}", "affinity.damping: Input should be less than 1"),
        ("corpus: {sources: [absent.txt]}", "corpus.sources: no such file or folder: absent.txt"),
        ("vectors: {similarity: absent.bin}", "vectors.similarity: no such file"),
        ("datasets: [startre]", "datasets.0: unknown dataset 'startre'"),
        ("datasets: [{name: ../x, paths: [.]}]", "datasets.0.name"),
        ("autols: [bal]", "autols: 'bal' is none of"),
        ("generators: {new: {kind: absent}}", "generators.new.kind"),
        ("generators: {add: {mesure: add}}", "generators.add.mesure: unknown key"),
    ],
)
def test_a_bad_config_names_the_key(text, message):
    with pytest.raises(ParasetError, match=f"config key {re.escape(message)}"):
        config_with(text)


def test_a_number_that_yaml_takes_for_text():
    assert config_with("embeddings: {subsample: 1e-5}").embeddings.subsample == 1e-5


def test_a_signature_follows_only_its_own_settings():
    plans = Plan(config_with()), Plan(config_with("embeddings: {dim: 50}"))
    same = {
        system: len({plan.notes("starter", system)["signature"] for plan in plans}) == 1
        for system in ("ctx", "autols-add+ctx-wn")
    }
    assert same == {"ctx": True, "autols-add+ctx-wn": False}
    assert plans[0].notes("starter", "goldls")["note"] == "WordNet oracle"


def test_the_conda_environment_has_the_pinned_versions():
    pinned = (WORKFLOW / "envs/constraints.txt").read_text().lower().replace("_", "-").splitlines()
    assert set(yaml.safe_load((WORKFLOW / "envs/paraset.yaml").read_bytes())["dependencies"][-1]["pip"]) <= set(pinned)


def test_init_writes_the_config_once(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    cli("init")
    assert Path("config.yaml").read_bytes() == (WORKFLOW / "config.yaml").read_bytes()
    with pytest.raises(SystemExit, match="exists already"):
        cli("init")
