import os
import re
from dataclasses import fields
from pathlib import Path

import pytest
import yaml

from paraset import settings
from paraset.errors import ParasetError
from paraset.evaluation.datasets.registry import DATASETS
from paraset.locations import WORKFLOW
from paraset.pipeline.config_files import read_config_file, warn_of_repeated_keys
from paraset.pipeline.config_loading import load_config
from paraset.pipeline.plan import Plan
from paraset.pipeline.signature import signature
from paraset.plugins import module_file
from paraset.retrieval.sources import load_sources

OWN = "name: own, paths: [uses.tsv]"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("uses.tsv").write_text("text\nthe *bank*\n")
    Path("results/own").mkdir(parents=True)
    Path("results/own/assignments.tsv").touch()
    Path("my_parts.py").touch()


def config_with(text=""):
    return load_config(yaml.safe_load(text) or {})


def systems_of(dataset, text=""):
    return {system.name: system for system in Plan(config_with(text))[dataset].scored_systems}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("shard: 2", "shard: unknown key"),
        ("embeddings: {dims: 2}", "embeddings.dims: unknown key"),
        ("embeddings: {dim: many}", "embeddings.dim: Input should be a valid integer"),
        ("embeddings: {dim: yes}", "embeddings.dim: true and false"),
        ("embeddings: {learning_rate: .inf}", "embeddings.learning_rate: Input should be a finite number"),
        ("embeddings: {subsample: .nan}", "embeddings.subsample: Input should be"),
        ("senses: {sharpness: .inf}", "senses.sharpness: Input should be a finite number"),
        ("senses: {head: absent.safetensors}", "senses.head: choose auto, none or a file"),
        ("senses: {head: results/heads/absent.safetensors}", "senses.head: 'results/heads/absent.safetensors' is none"),
        ("affinity: {damping: 1}", "affinity.damping: Input should be less than 1"),
        ("corpus: {sources: [absent.txt]}", "corpus.sources: no such file or folder: absent.txt"),
        ("corpus: {sources: [.]}", "corpus.sources: . holds the workflow's own results"),
        ("vectors: {similarity: absent.bin}", "vectors.similarity: no such file"),
        ("datasets: [startre]", "datasets.0: unknown dataset 'startre'"),
        ("datasets: [{name: ../x, paths: [uses.tsv]}]", "datasets.0.name"),
        ("datasets: [{name: own, paths: [.]}]", "datasets.0.paths: . holds the workflow's own results"),
        ("datasets: [{name: own, paths: [..]}]", "datasets.0.paths: .. holds the workflow's own results"),
        (f"datasets: [{{{OWN}, corrections: results/own/assignments.tsv}}]", "datasets.0.corrections: results/own/"),
        (f"datasets: [{{{OWN}, systems: [parset]}}]", "datasets.0.systems: 'parset' is none of"),
        (f"datasets: [{{{OWN}, systems: [autols-typo-wn]}}]", "datasets.0.systems: 'autols-typo-wn' is none of"),
        (f"datasets: [{{{OWN}, systems: [goldls]}}]", "datasets.0.systems: 'goldls' needs gold substitutes"),
        ("datasets: [{name: ls-se, systems: [mfs]}]", "datasets.0.systems: 'mfs' is none of"),
        (f"datasets: [{{{OWN}, wrods: [bank]}}]", "datasets.0.wrods: unknown key"),
        (f"datasets: [{{{OWN}, language: no}}]", "datasets.0.language: true and false"),
        (f"datasets: [{{{OWN}, language: absent.module}}]", "datasets.0.language: there is no module"),
        (f"datasets: [{{{OWN}, columns: {{txet: Quote}}}}]", "datasets.0: unknown column role 'txet'"),
        (f"datasets: [{{{OWN}, by: {{column: year, bin: 5, cuts: [1]}}}}]", "datasets.0.by: give either a width"),
        (f"datasets: [{{{OWN}, export: [pdf]}}]", "datasets.0.export: 'pdf' is none of"),
        ("datasets: [{name: noad, exclude: [x]}]", "datasets.0.exclude: this is an option for reading files"),
        ("datasets: [{name: mine, kind: absent.loader}]", "datasets.0.kind: there is no module 'absent.loader'"),
        ("autols: [bal]", "autols: 'bal' is none of"),
        ("generators: {new: {kind: absent}}", "generators.new.kind"),
        ("generators: {add: {mesure: add}}", "generators.add.mesure: unknown key"),
        ("clusterers: {mfs: my_parts}", "clusterers.mfs: the name 'mfs' is taken"),
        ("presets: {unsupervised: [a/b]}", "presets: the name 'paraset-unsupervised' is taken"),
    ],
)
def test_a_bad_config_names_the_key(text, message):
    with pytest.raises(ParasetError, match=f"config key {re.escape(message)}"):
        config_with(text)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"shards: 2\ndatasets: [starter\nseed: 1\n", "mine.yaml, line 3: not valid YAML.*starts on line 2"),
        (b"senses:\n\tseed: 1\n", "mine.yaml, line 2: not valid YAML.*spaces, not tabs"),
        (b"seed: 1\n# caf\xe9\n", "mine.yaml, line 2: not UTF-8"),
        ("seed: 1".encode("utf-16"), "mine.yaml, line 1: not UTF-8"),
        (b"- starter\n", "mine.yaml, line 1: expected lines of `key: value`"),
        (b"seed: 1\nsenses:\n  seed: 1\n  sede: 2\n", "mine.yaml, line 4: config key senses.sede: unknown key"),
        (b"datasets:\n- starter\n- name: noad\n  systems: [x]\n", "mine.yaml, line 4: config key datasets.1.systems"),
    ],
)
def test_a_fault_in_a_file_names_its_line(content, message):
    Path("mine.yaml").write_bytes(content)
    with pytest.raises(ParasetError, match=message):
        load_config(read_config_file("mine.yaml"), ["mine.yaml"])


def test_a_value_from_the_command_line_is_not_blamed_on_the_file():
    Path("mine.yaml").write_text("shards: 2\n")
    with pytest.raises(ParasetError, match=r"^config key shards"):
        load_config({"shards": 0}, ["mine.yaml"])


def test_a_repeated_key_gets_a_note(capsys):
    Path("mine.yaml").write_text("datasets: [noad]\nseed: 1\ndatasets: [starter]\n")
    warn_of_repeated_keys("mine.yaml")
    assert "line 3: this 'datasets' replaces the one on line 1" in capsys.readouterr().err


def test_a_partial_config_keeps_the_other_defaults():
    config = config_with(
        "starter: {words: {n: 3}}\ngenerators: {mlm: {model: a/b}}\nembeddings: {subsample: 1e-5}\nsenses:"
    )
    assert (config.starter.words, config.starter.instances) == ({"n": 3, "v": 10}, 50)
    assert config.generators["mlm"] == {"kind": "masked_lm", "model": "a/b"}
    assert (config.embeddings.subsample, config.senses) == (1e-5, settings.Senses())
    assert [entry.name for entry in config.datasets] == ["starter"]


def test_the_first_releases_whole_config_still_loads():
    released = read_config_file(Path(__file__).parent / "stored/config-1.yaml")
    assert load_config(released).senses.agreement == released["senses"]["agreement"]


def test_a_datasets_options_reach_its_job_whole():
    options = "words: bank.n, skip_names: true, exclude: README*, columns: {text: Quote}, sample: 5"
    plan = Plan(config_with(f"datasets: [{{{OWN}, {options}, by: {{column: year, order: [1990, 2000]}}}}]"))
    entry = plan["own"].entry
    assert (entry.input_options.words, entry.input_options.skip_names) == (("bank.n",), True)
    again = type(entry)(**plan["own"].loading()["entry"])
    assert (again.input_options, again.by.by, list(again.by.order)) == (entry.input_options, "year", ["1990", "2000"])


def test_init_writes_every_setting_once(cli):
    cli("init")
    written = read_config_file("config.yaml")
    assert load_config(written) == config_with()
    assert list(written["senses"]) == [
        field.name for field in fields(settings.Senses)[len(fields(settings.HeadSettings)) :]
    ]
    assert "# For a training job; --cores caps it.\nthreads: 8" in Path("config.yaml").read_text()
    with pytest.raises(SystemExit, match="exists already"):
        cli("init")


def test_the_shipped_config_repeats_no_default():
    assert list(read_config_file(WORKFLOW / "config.yaml")) == ["datasets"]


def test_every_record_names_a_loader_and_known_sources():
    for name, record in DATASETS.items():
        assert f"def {record.loader.partition(':')[2]}(" in module_file(record.loader).read_text(), name
        assert record.sources.keys() <= load_sources().keys(), name


def test_the_systems_of_a_dataset_with_dictionary_senses():
    ours = ["paraset", "paraset-subsenses", "paraset-unsupervised", "paraset-unsupervised-subsenses"]
    Path("head.safetensors").touch()
    systems = systems_of("noad", "senses: {head: head.safetensors}")
    assert list(systems) == [*ours, "mfs", "1cl1inst", "random"]
    assert [systems[name].note for name in ours] == ["trained on other words' labels"] * 2 + [""] * 2
    assert systems["paraset-unsupervised"].head == "none"


def test_the_papers_method_is_also_run_with_a_masked_model():
    assert {"autols-mlm", "autols-mlm+ctx-wn", "paraset-best-subsenses"} <= systems_of("semeval2010").keys()


def test_another_language_gets_its_own_models_unless_the_preset_is_changed():
    assert systems_of("dwug-de")["paraset"].models == ["FacebookAI/xlm-roberta-base"]
    assert systems_of("dwug-de", "presets: {fast: [a/b]}")["paraset"].models == ["a/b"]


@pytest.mark.parametrize(
    ("change", "changed"),
    [
        ("embeddings: {dim: 50}", {"autols-add+ctx-wn"}),
        ("affinity: {damping: 0.6}", {"ctx", "autols-add+ctx-wn"}),
        ("senses: {granularity: 0.9}", {"paraset"}),
        ("starter: {seed: 3}", {"ctx", "autols-add+ctx-wn", "paraset", "mfs"}),
        ("shards: 7", set()),
    ],
)
def test_a_signature_follows_only_its_own_settings(change, changed):
    before, after = Plan(config_with())["starter"], Plan(config_with(change))["starter"]
    differing = {
        name
        for name in ("ctx", "autols-add+ctx-wn", "paraset", "mfs")
        if signature(before, before.sense_systems[name]) != signature(after, after.sense_systems[name])
    }
    assert differing == changed


def test_the_conda_environment_has_the_pinned_versions():
    pinned = (WORKFLOW / "envs/constraints.txt").read_text().lower().replace("_", "-").splitlines()
    assert set(yaml.safe_load((WORKFLOW / "envs/paraset.yaml").read_bytes())["dependencies"][-1]["pip"]) <= set(pinned)


@pytest.mark.parametrize(("arguments", "limit"), [([], None), (["--max-jobs-per-timespan", "3/1s"], 3)])
def test_a_local_run_limits_jobs_a_second_only_on_request(cli, monkeypatch, arguments, limit):
    limits = []

    def record_limit(options, parser):
        limits.append(options.max_jobs_per_timespan and options.max_jobs_per_timespan.max_jobs)
        return True

    monkeypatch.setenv("PATH", os.environ["PATH"])
    monkeypatch.setattr("snakemake.cli.args_to_api", record_limit)
    cli("run", *arguments)
    assert limits == [limit]
